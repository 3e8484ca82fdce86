/** What is known of a problem before anything runs. Nothing changes it. */
import type { WrongSolutions } from "@gridproof/grid-core/kit";
import { type Family, type Format, isCapped, type Reach, type TurnName } from "../format/mod.ts";
import { Fault } from "../output.ts";
import type { Limits } from "../run/limits.ts";
import type { NamedFiles, Program } from "../run/process/runner.ts";
import type { Comparison } from "./compare.ts";
import type { AnySolver } from "./input.ts";

export interface Problem {
  name: string;
  format: Format;
  /** Its whole file. */
  text: string;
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
  /** A folder of samples, and of the traps that `isTrap` knows by name. */
  fixtures?: string;
  isTrap?(name: string): boolean;
  /** Families made for this problem, in place of those that any format has. */
  families?: Family[];
  /** The source files behind the oracle. */
  programs: { reference?: string; validator?: string; checker?: string; otherReferences: string[] };
  /** Throws if a file that it names is not there, or with `onlyValidates` if its validator is not. */
  refuseMissing(onlyValidates: boolean): void;
  /** What is doubtful in its file. */
  warnings: string[];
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
  /** Whether it comes with gridproof, so that the user cannot change it or its claim. */
  isOurs?: boolean;
}

export const DEFAULT_LIMITS = { seconds: 2, mebibytes: 256 };

/** An input with its answers, which are missing where the reference is too slow. */
export interface Test {
  input: Uint8Array;
  expected?: string;
  /** How long a reference program took for those, or Infinity if it was too slow. */
  referenceSeconds?: number;
  /** The input's sizes, if it keeps to the problem's format. */
  reach?: Reach;
  /** Only a sample may be, as when the limits were narrowed for a slow program. */
  isOutsideLimits?: boolean;
}

/** Tells the user something that does not end the command. */
export type Note = (message: string) => void;

/** Whether a reference or a solver of ours knows its answers. */
export function hasReference({ programs, solver }: Problem): boolean {
  return !!(programs.reference ?? solver);
}

/** Whether its ranges allow longer inputs than we make. Families of its own keep to its statement. */
export function hasCappedCases({ families, format }: Problem): boolean {
  return !families && isCapped(format);
}

/** A problem's own programs contradict each other or its file, so that no verdict can be trusted. */
export class Contradiction extends Fault {}
