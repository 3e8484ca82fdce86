import { runKernel } from "@gridproof/grid-core/kernel";
import * as kernel from "./kernel.wasm";
import type { Board } from "./parse.ts";

/** What solve.ts gives, from the kernel. */
export function solveFast({ grid, answered }: Board): number[] {
  return answered ? runKernel(kernel, [[1], [grid.rows], grid]) : [];
}
