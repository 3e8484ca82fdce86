/** What the subcommands' command lines share. */
import { existsSync } from "node:fs";
import { type GeneralFamily, quote, usageError } from "@gridproof/grid-core/internal";
import { familiesOf } from "./cases/families.ts";
import { PROBLEMS } from "./problem/built_in.ts";
import type { Problem } from "./problem/problem.ts";
import { limitIn } from "./problem/units.ts";
import type { Limits } from "./run/limits.ts";

export const MAX_SEED = 2 ** 32 - 1;

/** One of the `gridproof` command's subcommands. */
export interface Subcommand {
  summary: string;
  help: string;
  /** Takes the arguments before `--` and the program after it. Returns the exit status. */
  run(args: string[], program: string[]): number | Promise<number>;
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

export const LIMIT_FLAGS = {
  "time-limit": { type: "string" },
  "memory-limit": { type: "string" },
  "jobs": { type: "string" },
} as const;

export const LIMITS_HELP =
  `  --time-limit S      seconds of CPU time for each case (default: the problem's)
  --memory-limit MIB  memory for each case, and the size of its stack (default: the problem's)
  --jobs N            how many programs run at once (default: one a core)`;

type LimitFlags = { [Flag in keyof typeof LIMIT_FLAGS]?: string };

/** The limits that the flags give, or else the problem's times `slack`. */
export function limitsOf(
  { limits }: Problem,
  flags: LimitFlags,
  slack = { seconds: 1, mebibytes: 1 },
): Limits {
  const [seconds, mebibytes] = (["time", "memory"] as const).map((kind) => {
    const text = flags[`${kind}-limit`];
    return text === undefined ? undefined : limitIn(text, kind, (why) => {
      throw usageError(`--${kind}-limit ${why}`);
    });
  });
  return {
    seconds: seconds ?? limits.seconds * slack.seconds,
    mebibytes: mebibytes ?? limits.mebibytes * slack.mebibytes,
    guessed: {
      seconds: !seconds && !!limits.guessed?.seconds,
      mebibytes: !mebibytes && !!limits.guessed?.mebibytes,
    },
  };
}

export function poolSize(flags: LimitFlags): number | undefined {
  return numberFlag("jobs", flags.jobs, 1, 256);
}
