/**
 * The `gridproof` command. Run it with `--help` for its subcommands.
 * @module
 */
import { bench } from "./commands/bench.ts";
import { crosscheck } from "./commands/crosscheck.ts";
import { gen } from "./commands/gen.ts";
import { judge } from "./commands/judge.ts";
import { print, table, warn } from "./output.ts";
import { printable, PROBLEMS, quote, type Subcommand, usageError, VERSION } from "./usage.ts";

const SUBCOMMANDS = new Map<string, Subcommand>(Object.entries({ judge, gen, crosscheck, bench }));

const HELP = `Usage: gridproof COMMAND [--help]

${table([...SUBCOMMANDS].map(([name, { summary }]) => [`  ${name}`, summary])).join("\n")}

Problems: ${PROBLEMS.map(({ name }) => name).join(", ")}.`;

async function main(all: string[]): Promise<number> {
  const dashes = all.includes("--") ? all.indexOf("--") : all.length;
  const [name, ...args] = all.slice(0, dashes);
  const subcommand = SUBCOMMANDS.get(name);
  const given = (...flags: string[]): boolean => [name, ...args].some((arg) => flags.includes(arg));
  if (given("--help", "-h")) print(subcommand?.help ?? HELP);
  else if (given("--version", "-V")) print(`gridproof ${VERSION}`);
  else if (subcommand) return await subcommand.run(args, all.slice(dashes + 1));
  else {
    const names = [...SUBCOMMANDS.keys()].join(", ");
    throw usageError(
      `expected a command (${names}), found ${name === undefined ? "none" : quote(name)}`,
    );
  }
  return 0;
}

Deno.exit(
  await main(Deno.args).catch((error) => {
    // A reader that has had enough is no fault, but nor is it a verdict.
    if (error.code === "EPIPE") return 141;
    warn(`error: ${printable(error.message)}`);
    return 2;
  }),
);
