import { flagsHelp, parseArguments, VERSION } from "@gridproof/grid-core/internal";
import { print, table, warnOf } from "../output.ts";
import { BUILT_IN_NAMES } from "../problem/built_in.ts";
import { refuseChoice, type Subcommand } from "../usage.ts";
import { bench } from "./bench.ts";
import { check } from "./check.ts";
import { crosscheck } from "./crosscheck.ts";
import { exportCommand } from "./export.ts";
import { gen } from "./gen.ts";
import { init } from "./init.ts";
import { judge } from "./judge.ts";
import { mark } from "./mark.ts";
import { play } from "./play.ts";
import { validate } from "./validate.ts";

const SUBCOMMANDS = new Map<string, Subcommand>(
  Object.entries({
    judge,
    init,
    validate,
    gen,
    check,
    mark,
    export: exportCommand,
    play,
    crosscheck,
    bench,
  }),
);

const HELP = `Usage: gridproof COMMAND [--help]

${table([...SUBCOMMANDS].map(([name, { summary }]) => [`  ${name}`, summary])).join("\n")}

A PROBLEM is ${BUILT_IN_NAMES.join(", ")}, or the path of a problem file, NAME.yaml.`;

function helpOf({ usage, flags, notes }: Subcommand): string {
  return [usage, flagsHelp(flags), notes].filter(Boolean).join("\n\n");
}

async function dispatch(all: string[]): Promise<number> {
  const dashes = all.includes("--") ? all.indexOf("--") : all.length;
  const [name, ...args] = all.slice(0, dashes);
  const subcommand = SUBCOMMANDS.get(name);
  const given = (...flags: string[]): boolean => [name, ...args].some((arg) => flags.includes(arg));
  if (given("--help", "-h")) print(subcommand ? helpOf(subcommand) : HELP);
  else if (given("--version", "-V")) print(`gridproof ${VERSION}`);
  else if (subcommand) {
    const { flags, words } = parseArguments(args, subcommand.flags);
    return await subcommand.run(flags, words, all.slice(dashes + 1));
  } else refuseChoice("a command", [...SUBCOMMANDS.keys()], name);
  return 0;
}

/** Carries out a command line, and gives its exit status. */
export function statusOf(args: string[]): Promise<number> {
  return dispatch(args).catch((error) => {
    // A reader that has had enough is no fault, but nor is it a verdict.
    if (error.code === "EPIPE") return 141;
    warnOf(error);
    return 2;
  });
}
