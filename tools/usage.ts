import type { Family, Problem } from "@gridproof/grid-core/kit";
import { usageError } from "../packages/grid-core/command/arguments.ts";
import { quote } from "../packages/grid-core/input/errors.ts";
import * as known from "./problems.ts";

export {
  parseArguments,
  reasonOf,
  usageError,
  VERSION,
} from "../packages/grid-core/command/arguments.ts";
export { InputError, printable, quote } from "../packages/grid-core/input/errors.ts";

export const PROBLEMS: Problem[] = Object.values(known);
export const MAX_SEED = 2 ** 32 - 1;

/** One of the `gridproof` command's subcommands. */
export interface Subcommand {
  summary: string;
  help: string;
  /** Takes the arguments before `--` and the program after it. Returns the exit status. */
  run(args: string[], program: string[]): number | Promise<number>;
}

/** The problem that is a command line's only word. */
export function problemNamed([name, extra]: string[]): Problem {
  const problem = named("a problem", PROBLEMS, name);
  refuseExtra(extra);
  return problem;
}

export function familyNamed(problem: Problem, name: string | undefined): Family {
  return named("a family", problem.families, name);
}

export function refuseExtra(word: string | undefined): void {
  if (word !== undefined) throw usageError(`unexpected ${quote(word)}; a program goes after --`);
}

/** A flag's value as a number, if the flag was given. It may have a fraction if `min` has one. */
export function numberFlag(
  flag: string,
  text: string | undefined,
  min: number,
  max: number,
): number | undefined {
  if (text === undefined) return undefined;
  const whole = Number.isInteger(min);
  if ((whole ? /^\d+$/ : /^\d*\.?\d+$/).test(text) && +text >= min && +text <= max) return +text;
  throw usageError(
    `--${flag} needs a ${whole ? "whole " : ""}number from ${min} to ${max}, found ${quote(text)}`,
  );
}

function named<Item extends { name: string }>(
  what: string,
  items: readonly Item[],
  name: string | undefined,
): Item {
  const item = items.find((item) => item.name === name);
  if (item) return item;
  const choices = items.map(({ name }) => name).join(", ");
  throw usageError(
    `expected ${what} (${choices}), found ${name === undefined ? "none" : quote(name)}`,
  );
}
