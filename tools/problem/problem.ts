/** The one problem that every command sees. A built-in one only fills it more fully than a file. */
import type { WrongSolutions } from "@gridproof/grid-core/kit";
import type { Family, Format, TurnName } from "../format/mod.ts";
import { Fault } from "../output.ts";
import type { Build } from "../run/build/build.ts";
import type { Limits } from "../run/limits.ts";
import type { NamedFiles } from "../run/process/named_files.ts";
import type { Pool } from "../run/process/pool.ts";
import type { Program, Runner } from "../run/process/runner.ts";
import type { Comparison } from "./compare.ts";
import type { AnySolver } from "./input.ts";

export interface Problem {
  name: string;
  format: Format;
  /** What its file says of the input, in one spelling. */
  description: string;
  /** The longest side of a board in the statement. */
  size: number;
  limits: Limits;
  comparison: Comparison;
  /** What solutions and the reference may use in place of the standard streams. */
  files?: NamedFiles;
  /** The turns of an input that leave its answers as they are. */
  symmetry?: TurnName[];
  /** At least one. */
  subtasks: Subtask[];
  /** Whether this stands for one subtask of another problem. */
  isSubtask?: boolean;
  /** A folder of samples, and of the traps that `isTrap` knows by name. */
  fixtures?: string;
  isTrap?(name: string): boolean;
  /** Families made for this problem, in place of those that any format has. */
  families?: Family[];
  /** Where the cases that were made so far fall short of the format, in words. */
  shortfalls?: Set<string>;
  oracle: Oracle;
  /** The source files behind the oracle. */
  programs: { reference?: string; validator?: string; checker?: string; otherReferences: string[] };
  /** A folder of the setter's own inputs. */
  tests?: string;
  generators: Generator[];
  solutions: Solution[];
  /** Our own code for it, and its package's folder in a clone. */
  solver?: AnySolver;
  home?: string;
  /** The paths of its problem file and its statement. */
  file?: string;
  statement?: string;
  author?: string;
  licence?: string;
  /** Kept mistakes, which show how strong a case is. */
  wrong?: WrongSolutions;
}

export interface Subtask {
  points: number;
  /** With no limits of its own, this is the problem's very format. */
  format: Format;
  /** The source file of a validator that its cases must pass too. */
  validator?: string;
}

/** A program of the setter's that prints one input. */
export interface Generator {
  /** As it is written: a source file and its arguments, which may have `{seed}` and `{size}`. */
  command: string;
  path: string;
}

export const CLAIMS = ["AC", "WA", "TLE", "MLE", "RE", "OLE", "rejected"] as const;

/** What a solution is declared to get: a verdict, any verdict but AC, or a score. */
export type Claim = typeof CLAIMS[number] | number;

/** A right or wrong program that is kept to test the tests. */
export interface Solution {
  name: string;
  /** A source file's path, or what needs no building. */
  program: string | Program;
  claim?: Claim;
}

export const DEFAULT_LIMITS = { seconds: 2, mebibytes: 256 };

/** An input with its answers, which are missing where the reference is too slow. */
export interface Test {
  input: Uint8Array;
  expected?: string;
  /** Only a sample may be, as when the limits were narrowed for a slow program. */
  isOutsideLimits?: boolean;
}

/** A test that has its answers. */
export type Solved = Test & { expected: string };

/** A checker is given INPUT OUTPUT ANSWER; or, by Kattis, INPUT ANSWER FOLDER with the output to read. */
export type CheckerStyle = "testlib" | "kattis";

/** The inputs on which another reference gave the first one's answers. */
export interface Agreement {
  path: string;
  inputs: number;
  /** The length of the longest. */
  bytes: number;
  /** What it said when it last failed to answer. */
  complaint?: string;
}

/** A problem's own programs contradict each other or its file, so that no verdict can be trusted. */
export class Contradiction extends Fault {}

/** Another reference has given an `output` that conflicts with the first one's answers. */
export class Disagreement extends Contradiction {
  /** The `problem` knows only the first reference, so that the `other` can be judged on it. */
  constructor(
    message: string,
    readonly problem: Problem,
    readonly other: Build,
    readonly test: Solved & { output: Uint8Array },
  ) {
    super(message, []);
  }
}

/** A checker has said neither yes nor no to an output. */
export class CheckerFault extends Fault {
  constructor(
    message: string,
    details: string[],
    readonly input: Uint8Array,
    readonly output: Uint8Array,
  ) {
    super(message, details);
  }
}

/** Who knows a problem's answers: our own solver, or the programs that a problem file names. */
export interface Oracle {
  /** Builds its programs, or just the problem's validator. This comes before any other call. */
  prepare(pool: Pool, onlyValidates?: boolean): Promise<void>;
  /** Whether its programs can all have forked runs. */
  isForkable(): boolean;
  /** How many generated inputs it has seen, and refused, and why it refused the first. */
  validation: { offered: number; refused: number; reason?: string };
  /** Why the problem's validator, or else a subtask's own, refuses an input that keeps to the format. */
  refusal(input: Uint8Array, runner: Runner, subtask?: Subtask): Promise<string | undefined>;
  /** Nothing if the reference is too slow. It gets at least `patience` seconds; with none, it is hurried on a tiny input. */
  answers(input: Uint8Array, runner: Runner, patience?: number): Promise<string | undefined>;
  /** What is wrong with an output. With no answers, only a checker can tell. */
  fault(test: Test, output: Uint8Array, runner: Runner): Promise<string | undefined>;
  /** Whether an output that it finds no fault with is valid, even with no answers. */
  needsNoAnswers?(): boolean;
  /** How long a reference program took for an input's answers, or Infinity if it was too slow. */
  referenceSeconds?(input: Uint8Array): number | undefined;
  /** How far each of the other references has checked the first. */
  agreements?(): Agreement[];
  /** The programs that a package carries. */
  builds?(): {
    validator?: Build;
    ofSubtasks: (Build | undefined)[];
    checker?: Build & { style: CheckerStyle };
  };
}
