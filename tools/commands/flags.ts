/** The flags that several subcommands take. Where their help differs, each adds its own. */
import { quote, usageError, type Values } from "@gridproof/grid-core/internal";
import { limitIn } from "../problem/units.ts";
import type { Limits } from "../run/limits.ts";

type NumberReader = (text: string, flag: string) => number;

export const MAX_SEED = 2 ** 32 - 1;

export const SEED = { value: "S", read: numberIn(0, MAX_SEED) };
export const COUNT = { value: "N", read: numberIn(0, 1_000_000) };
export const SHRINK_TIME = { value: "S", read: numberIn(0, 3600) };

export const LIMIT_FLAGS = {
  "time-limit": {
    value: "S",
    help: "seconds of CPU time for each case (default: the problem's)",
    read: limitOn("time"),
  },
  "memory-limit": {
    value: "MIB",
    help: "memory for each case, and the size of its stack (default: the problem's)",
    read: limitOn("memory"),
  },
  jobs: {
    value: "N",
    help: "how many programs run at once (default: one a core)",
    read: numberIn(1, 256),
  },
};

/** Reads a flag's value as a number. It may have a fraction if `min` has one. */
export function numberIn(min: number, max: number): NumberReader {
  const [kind, form] = Number.isInteger(min)
    ? ["whole number", /^\d+$/]
    : ["number", /^\d*\.?\d+$/];
  return (text, flag) => {
    if (form.test(text) && +text >= min && +text <= max) return +text;
    throw usageError(`${flag} needs a ${kind} from ${min} to ${max}, found ${quote(text)}`);
  };
}

function limitOn(kind: "time" | "memory"): NumberReader {
  return (text, flag) =>
    limitIn(text, kind, (why) => {
      throw usageError(`${flag} ${why}`);
    });
}

/** A flag's limit is for every language. None of the result counts as `guessed`. */
export function limitsFromFlags(
  limits: Limits,
  { "time-limit": seconds, "memory-limit": mebibytes }: Values<typeof LIMIT_FLAGS>,
): Limits {
  return {
    seconds: seconds ?? limits.seconds,
    mebibytes: mebibytes ?? limits.mebibytes,
    languages: {
      seconds: seconds ? {} : limits.languages?.seconds,
      mebibytes: mebibytes ? {} : limits.languages?.mebibytes,
    },
  };
}
