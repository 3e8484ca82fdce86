/** What the subcommands' command lines share. */
import { existsSync } from "node:fs";
import { type Flags, quote, usageError, type Values } from "@gridproof/grid-core/internal";
import type { Context } from "./cases/context.ts";
import { familiesOf } from "./cases/families.ts";
import type { Family } from "./format/mod.ts";
import { warn } from "./output.ts";
import { BUILT_IN_NAMES, builtIn } from "./problem/built_in.ts";
import { load } from "./problem/file/load.ts";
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
export function problemNamed(word: string | undefined): Problem {
  if (word && BUILT_IN_NAMES.includes(word)) return builtIn(word);
  if (word && (/\.ya?ml$/i.test(word) || /\.ya?ml\./i.test(word) && existsSync(word))) {
    const problem = load(word);
    for (const warning of problem.warnings) warn(`warning: ${quote(word)}: ${warning}`);
    return problem;
  }
  return refuseChoice("a problem", [...BUILT_IN_NAMES, "or a .yaml file"], word);
}

export function familyNamed(context: Context, name: string): Family {
  const families = familiesOf(context).all;
  return families.find((family) => family.name === name) ??
    refuseChoice("a family", families.map(({ name }) => name), name);
}

export function refuseChoice(what: string, choices: string[], word: string | undefined): never {
  const found = word === undefined ? "none" : quote(word);
  throw usageError(`expected ${what} (${choices.join(", ")}), found ${found}`);
}

export function refuseExtra(word: string | undefined): void {
  if (word !== undefined) throw usageError(`unexpected ${quote(word)}`);
}
