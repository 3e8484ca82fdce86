import { load as loadProblem } from "../problem/file/load.ts";

/** A problem file in the shape that validator_test.ts takes apart. */
export const load = (path: string) => ({ problem: loadProblem(path) });
