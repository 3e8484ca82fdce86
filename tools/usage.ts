/** What the subcommands' command lines share. */
import { existsSync } from "node:fs";
import {
  type Flags,
  type GeneralFamily,
  quote,
  usageError,
  type Values,
} from "@gridproof/grid-core/internal";
import { familiesOf } from "./cases/families.ts";
import { PROBLEMS } from "./problem/built_in.ts";
import type { Problem } from "./problem/problem.ts";

/** One of the `gridproof` command's subcommands. */
export interface Subcommand<Known extends Flags = Flags> {
  summary: string;
  /** What `--help` says above the flags. */
  usage: string;
  flags: Known;
  /** What `--help` says below them. */
  notes?: string;
  /** Takes the words before `--` and the program after it. Returns the exit status. */
  run(flags: Values<Known>, words: string[], program: string[]): number | Promise<number>;
}

/** A built-in problem by its name, or a problem file by its path. */
export async function problemNamed(word: string | undefined): Promise<Problem> {
  const known = PROBLEMS.find(({ name }) => name === word);
  if (known) return known;
  if (word && (/\.ya?ml$/i.test(word) || /\.ya?ml\./i.test(word) && existsSync(word))) {
    // Only a problem file needs the YAML library, which a clone fetches when it is first used.
    return (await import("./problem/file/load.ts")).load(word);
  }
  return refuseChoice("a problem", [
    ...PROBLEMS.map(({ name }) => name),
    "or a .yaml file",
  ], word);
}

export function familyNamed(problem: Problem, name: string): GeneralFamily {
  const families = familiesOf(problem);
  return families.find((family) => family.name === name) ??
    refuseChoice("a family", families.map(({ name }) => name), name);
}

export function refuseChoice(what: string, choices: string[], word: string | undefined): never {
  throw usageError(
    `expected ${what} (${choices.join(", ")}), found ${word === undefined ? "none" : quote(word)}`,
  );
}

export function refuseExtra(word: string | undefined): void {
  if (word !== undefined) throw usageError(`unexpected ${quote(word)}`);
}
