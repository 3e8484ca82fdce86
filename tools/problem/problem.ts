import { largestSide } from "@gridproof/grid-core/internal";
import { libraryOf, type WrongSolutions } from "@gridproof/grid-core/kit";
import type { AnyProblem } from "./input.ts";
import type { Build } from "../run/build/build.ts";
import { type Comparison, difference, lines, printed } from "./compare.ts";
import type { Pool } from "../run/process/pool.ts";
import type { Runner } from "../run/process/runner.ts";
import type { Limits } from "../judge/verdict.ts";

/** An input with its answers, which are missing where the reference is too slow. */
export interface Test {
  input: Uint8Array;
  expected?: string;
}

/** A checker is given INPUT OUTPUT ANSWER; or, by Kattis, INPUT ANSWER FOLDER with the output to read. */
export type CheckerStyle = "testlib" | "kattis";

/** Who knows a problem's answers: our own solver, or the programs that a problem file names. */
export interface Oracle {
  /** Why an input that keeps to the format is still not valid. */
  refusal(input: Uint8Array, runner: Runner): Promise<string | undefined>;
  /** Nothing if the reference is too slow. `patience` gives it more seconds than usual. */
  answers(input: Uint8Array, runner: Runner, patience?: number): Promise<string | undefined>;
  /** What is wrong with an output. */
  fault(test: Required<Test>, output: Uint8Array, runner: Runner): Promise<string | undefined>;
  /** How long a reference program took for an input's answers, or Infinity if it was too slow. */
  referenceSeconds?(input: Uint8Array): number | undefined;
  /** The programs that a package carries. */
  builds?(): { validator?: Build; checker?: Build & { style: CheckerStyle } };
}

/** A built-in problem or a problem file, as every command sees it. */
export interface Subject {
  problem: AnyProblem;
  /** Whether the answers come from a program of the user's. */
  isFile: boolean;
  limits: Limits;
  comparison: Comparison;
  /** The longest side of a board in the statement. */
  size: number;
  /** Paths, where it has them: folders of tests and of kept solutions, and a statement. */
  fixtures?: string;
  solutions?: string;
  statement?: string;
  /** Kept mistakes, which show how strong a case is. */
  wrong?: WrongSolutions;
  /** The paths of its source files. */
  programs: { reference?: string; validator?: string; checker?: string };
  /** Builds those, or just the validator. */
  oracle(pool: Pool, onlyValidates?: boolean): Promise<Oracle>;
}

export const DEFAULT_LIMITS = { seconds: 2, mebibytes: 256 };

export function builtIn(
  problem: AnyProblem,
  paths: Pick<Subject, "fixtures" | "solutions" | "statement">,
): Subject {
  const library = libraryOf(problem);
  const comparison = { by: problem.comparison };
  const isGuess = !problem.limits;
  const oracle: Oracle = {
    refusal: () => Promise.resolve(undefined),
    answers: (input) => Promise.resolve(lines(library.answer(input))),
    fault: ({ expected }, output) =>
      Promise.resolve(difference(expected, printed(output), comparison)),
  };
  return {
    problem,
    isFile: false,
    limits: {
      ...problem.limits ?? DEFAULT_LIMITS,
      guessed: { seconds: isGuess, mebibytes: isGuess },
    },
    comparison,
    size: largestSide(problem.format),
    ...paths,
    programs: {},
    oracle: () => Promise.resolve(oracle),
  };
}
