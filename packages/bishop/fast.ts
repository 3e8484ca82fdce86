import { runKernel } from "@gridproof/grid-core/kernel";
import * as kernel from "./kernel.wasm";
import type { Board } from "./parse.ts";

/** What solve.ts gives, from the kernel. */
export function solveFast({ grid, start, goal }: Board): number[] {
  return runKernel(kernel, [[grid.rows], grid.cell(start), grid.cell(goal), grid]);
}
