/** Runs the programs that a problem file names, and blames them for their own faults. */
import { join } from "node:path";
import { printable, quote } from "@gridproof/grid-core/internal";
import { replace } from "../files.ts";
import { build, CompileError } from "../judge/build.ts";
import { difference, printed } from "../judge/compare.ts";
import type { Pool } from "../judge/process/pool.ts";
import type { Program, Run, Runner } from "../judge/process/runner.ts";
import { excerpt, Fault } from "../output.ts";
import type { Oracle, Subject } from "../subject.ts";

type Role = keyof Subject["programs"];

const MEBIBYTES = 2048;
const HELPER_SECONDS = 30;
/** A brute force that needs this long for a tiny input would use up the time for all the others. */
const TINY = { bytes: 1000, seconds: 0.5 };
/** These are a script's own mistakes, not its opinion of an input. */
const BROKEN =
  /^(error: Uncaught .*|Uncaught )?(NameError|ImportError|ModuleNotFoundError|AttributeError|TypeError|RecursionError|ReferenceError)\b/m;

export async function oracleOf(
  { programs: paths, limits, comparison }: Subject,
  pool: Pool,
): Promise<Oracle> {
  const roles = (["reference", "validator", "checker"] as const).filter((role) => paths[role]);
  const built = await Promise.allSettled(
    roles.map((role) =>
      pool.use((runner) => build(paths[role]!, { mebibytes: MEBIBYTES }, runner))
    ),
  );
  const programs: { [Name in Role]?: Program } = {};
  built.forEach((result, at) => {
    if (result.status === "fulfilled") return programs[roles[at]] = result.value;
    if (!(result.reason instanceof CompileError)) throw result.reason;
    throw new Fault(
      `the ${roles[at]} ${quote(paths[roles[at]]!)} does not compile`,
      excerpt(result.reason.message, 20),
    );
  });

  const execute = (
    role: Role,
    input: Uint8Array,
    runner: Runner,
    seconds = HELPER_SECONDS,
    args: string[] = [],
  ): Promise<Run> => {
    const caps = {
      cpuSeconds: seconds,
      clockSeconds: 3 * seconds + 1,
      mebibytes: 2 * MEBIBYTES,
      stackMebibytes: MEBIBYTES / 2,
    };
    return runner.run(
      { ...programs[role]!, command: [...programs[role]!.command, ...args] },
      input,
      caps,
    );
  };
  const blame = (role: Role, run: Run, input: Uint8Array, fault?: string): never => {
    const how = run.stopped
      ? `it went past the limit on ${
        run.stopped === "memory" || run.stopped === "output" ? run.stopped : "time"
      }`
      : run.signal
      ? `ended by ${run.signal}`
      : `exit status ${run.exitCode}`;
    const saved = Deno.makeTempFileSync({ prefix: `gridproof-${role}-`, suffix: ".in" });
    Deno.writeFileSync(saved, input);
    throw new Fault(
      `the ${role} ${quote(paths[role]!)} ${
        fault ?? `failed (${how})`
      }; your program is not to blame`,
      [
        ...run.stderr ? excerpt(run.stderr, -8) : [],
        `Its input, saved as ${printable(saved)}:`,
        ...excerpt(printed(input.subarray(0, 4000)), 12).map((line) => `  ${line}`),
      ],
    );
  };
  const saidBy = ({ stderr, stdout }: Run): string =>
    excerpt(
      stderr.trim() || printed(stdout.subarray(0, 4000)).trim() || "no reason given",
      -1,
      200,
    )[0];

  const check = async (
    input: Uint8Array,
    output: Uint8Array | string,
    expected: string,
    runner: Runner,
  ): Promise<Run> => {
    const files = Object.entries({ "case.in": input, "case.got": output, "case.ans": expected })
      .map(([name, content]) => {
        replace(join(runner.folder, name), content);
        return join(runner.folder, name);
      });
    const run = await execute("checker", new Uint8Array(), runner, HELPER_SECONDS, files);
    return run.stopped || ![0, 1, 2].includes(run.exitCode!) ? blame("checker", run, input) : run;
  };

  /** The inputs on which the reference was too slow, and its quickest run. */
  const tooHard: { bytes: number; digits: number }[] = [];
  let quickest = Infinity;

  return {
    async refusal(input, runner) {
      if (!programs.validator) return undefined;
      const run = await execute("validator", input, runner);
      if (run.stopped || run.signal || run.exitCode !== 0 && BROKEN.test(run.stderr)) {
        blame("validator", run, input);
      }
      return run.exitCode === 0 ? undefined : `the validator refuses it: ${saidBy(run)}`;
    },
    async answers(input, runner, patience) {
      if (!programs.reference) return undefined;
      const digits = printed(input.subarray(0, TINY.bytes)).match(/\d+/g)?.reduce(
        (most, { length }) => Math.max(most, length),
        0,
      ) ?? 0;
      // Two easier failures, or one that was far easier, show that it is no use to try.
      const easier = tooHard.filter((hard) =>
        hard.bytes <= input.length && hard.digits <= digits + 1
      );
      if (
        easier.length >= 2 ||
        easier.some(({ bytes }) => bytes > TINY.bytes && 4 * bytes <= input.length)
      ) return undefined;
      const usual = Math.max(2, limits.seconds);
      const seconds = patience ??
        (input.length <= TINY.bytes
          ? Math.min(5 * usual, TINY.seconds + 4 * quickest)
          : usual + 2 * Math.min(quickest, usual));
      const run = await execute("reference", input, runner, seconds);
      if (
        run.stopped ||
        run.exitCode !== 0 && /MemoryError|bad_alloc|out of memory/.test(run.stderrStart)
      ) {
        return void tooHard.push({ bytes: input.length, digits });
      }
      quickest = Math.min(quickest, run.cpuSeconds ?? run.seconds);
      if (run.wrote) {
        blame("reference", run, input, `printed nothing, but wrote the file ${quote(run.wrote)}`);
      }
      return run.exitCode === 0
        ? new TextDecoder().decode(run.stdout)
        : blame("reference", run, input);
    },
    async fault({ input, expected }, output, runner) {
      if (!programs.checker) return difference(expected, printed(output), comparison);
      const run = await check(input, output, expected, runner);
      if (run.exitCode === 0) return undefined;
      // A script that crashes exits with 1 too, so its word counts only if it takes the right answer.
      const control = await check(input, expected, expected, runner);
      if (control.exitCode !== 0) {
        blame("checker", control, input, "rejects the reference's own answer");
      }
      return `the checker says: ${saidBy(run)}`;
    },
  };
}
