import { runKernel } from "@gridproof/grid-core/kernel";
import * as kernel from "./kernel.wasm";
import type { Board } from "./parse.ts";

/** What solve.ts gives, from the kernel. */
export function solveFast({ grid, mice, cats }: Board): number[] {
  const pairs = Array.from(mice, (mouse, pair) => [...grid.cell(mouse), ...grid.cell(cats[pair])]);
  return runKernel(kernel, [[grid.rows, grid.columns], grid, [pairs.length], ...pairs]);
}
