import type { Answer, GridProblem } from "@gridproof/grid-core/kit";
import { type Input, readInput } from "../format/mod.ts";
import { BUILT_IN_NAMES, type BuiltIn, builtIn, withSolver } from "./built_in.ts";
import { loaded } from "./file/testing.ts";

export const PROBLEMS = BUILT_IN_NAMES.map(
  builtIn,
) as (BuiltIn & { solver: GridProblem<unknown, unknown> })[];

/** A problem file's text, with a function in place of a reference. */
export function problemOf<Data>(file: string, solve: (input: Data) => Answer[]) {
  // With no path its suite is not kept, since the key could not tell one function from another.
  const problem = { ...loaded(file), file: undefined };
  return withSolver(problem, {
    name: problem.name,
    read: (reader) => [readInput(problem.format, reader)],
    solve: solve as (input: Input) => Answer[],
  });
}
