import type { Case } from "../cases/case.ts";
import { firstWrongWord, printed } from "../problem/compare.ts";
import type { Problem } from "../problem/problem.ts";
import type { Screen } from "../run/fork/screen.ts";
import type { Limits } from "../run/limits.ts";
import type { Program, Run } from "../run/process/runner.ts";
import type { Ruling } from "./verdict.ts";

/** The program under test. */
export interface Trial {
  program: Program;
  limits: Limits;
  /** What a line of progress calls it. */
  label?: string;
  /** With this, the search and shrinking use forked runs. */
  screen?: Screen;
  /** Takes a slip out of a run before it is judged, to see what the program is worth without that. */
  excuse?(run: Run): Run;
}

/** How it did on one case. */
export interface Result {
  case: Case;
  run: Run;
  ruling: Ruling;
}

export function hasFailed({ ruling }: Result): boolean {
  return ruling.verdict !== "AC";
}

/** The number of the first word that a WA got wrong, from 0, where only one output is right. */
export function wrongWordOf(
  { programs, comparison }: Problem,
  { case: { expected }, run, ruling }: Result,
): number | undefined {
  if (ruling.verdict !== "WA" || programs.checker || expected === undefined) return undefined;
  return firstWrongWord(expected, printed(run.stdout), comparison)?.[0];
}
