/** Runs a program that a problem file names, and blames it for its own faults. */
import { printable, quote } from "@gridproof/grid-core/internal";
import { excerpt, Fault, shown } from "../../output.ts";
import { type Build, build, CompileError } from "../../run/build/build.ts";
import { libraryHints } from "../../run/build/libraries.ts";
import type { NamedFiles } from "../../run/process/named_files.ts";
import type { Run, Runner } from "../../run/process/runner.ts";
import { printed } from "../compare.ts";

/** A reference, a validator, a checker or a generator. */
export interface NamedProgram {
  build: Build;
  run(
    input: Uint8Array,
    runner: Runner,
    how?: { seconds?: number; args?: string[]; files?: NamedFiles },
  ): Promise<Run>;
  /** Ends the command. Without a `fault` in words, it says how the run ended. */
  blame(run: Run, input: Uint8Array, fault?: string): never;
}

/** How Kattis's validators and checkers say yes and no. */
export const KATTIS = { yes: 42, no: 43 };

/** These are a script's own mistakes, not its opinion of what it read. */
const BROKEN =
  /^(error: Uncaught .*|Uncaught )?(NameError|UnboundLocalError|ImportError|ModuleNotFoundError|AttributeError|TypeError|RecursionError|MemoryError|ReferenceError)\b/m;
const MEBIBYTES = 2048;
const USUAL_SECONDS = 30;

export async function buildNamed(
  role: string,
  path: string,
  runner: Runner,
): Promise<NamedProgram> {
  const name = `the ${role} ${quote(path)}`;
  const built = await build(path, { mebibytes: MEBIBYTES }, runner).catch((error) => {
    if (!(error instanceof CompileError)) throw error;
    const details = [...excerpt(error.message, 20), ...libraryHints(error.message)];
    throw new Fault(`${name} does not compile`, details);
  });
  // Solutions in JavaScript get this argument, but here it would come before a checker's own.
  const command = built.command.filter((word) => word !== "ONLINE_JUDGE");
  // A validator refuses inputs all the time. Whatever may end in blame needs an ordinary run.
  const isRoutine = (run: Run): boolean => agrees(run) || role === "validator" && !isFailing(run);
  // One start serves only one list of arguments, and a generator's differ each time.
  const forkable = role === "generator" ? undefined : built.forkable;
  return {
    build: built,
    run: (input, runner, { seconds = USUAL_SECONDS, args = [], files } = {}) =>
      runner.run({ ...built, forkable, isRoutine, command: [...command, ...args] }, input, {
        cpuSeconds: seconds,
        clockSeconds: 3 * seconds + 1,
        mebibytes: 2 * MEBIBYTES,
        stackMebibytes: MEBIBYTES / 2,
      }, files),
    blame(run, input, fault = failureOf(run)) {
      throw new Fault(`${name} ${fault}; your program is not to blame`, [
        ...complaintOf(run),
        ...exhibitOf("Its input", input, role),
      ]);
    },
  };
}

/** The end of what a run wrote to standard error. */
export function complaintOf({ stderr, stderrStart }: Run): string[] {
  return [...stderr ? excerpt(stderr, -8) : [], ...libraryHints(stderrStart)];
}

/** Saves an input that a program in some `role` is blamed for, and gives its start under a `title`. */
export function exhibitOf(title: string, input: Uint8Array, role: string): string[] {
  const saved = Deno.makeTempFileSync({ prefix: `gridproof-${role}-`, suffix: ".in" });
  Deno.writeFileSync(saved, input);
  return shown(`${title}, saved as ${printable(saved)}:`, printed(input.subarray(0, 4000)), 12);
}

/** Whether a validator or a checker said yes. */
export function agrees({ exitCode, stopped }: Run): boolean {
  return !stopped && (exitCode === 0 || exitCode === KATTIS.yes);
}

export function isBroken({ stderr }: Run): boolean {
  return BROKEN.test(stderr);
}

/** Whether a validator broke down, and so said neither yes nor no. */
export function isFailing(run: Run): boolean {
  return !!run.stopped || !!run.signal || isBroken(run);
}

/** The reason that it gave. */
export function saidBy({ stderr, stdout }: Run): string {
  const said = stderr.trim() || printed(stdout.subarray(0, 4000)).trim();
  return excerpt(said || "no reason given", -1, 200)[0];
}

export function failureOf({ stopped, signal, exitCode }: Run): string {
  if (!stopped) return `failed (${signal ? `ended by ${signal}` : `exit status ${exitCode}`})`;
  const limit = stopped === "cpu" || stopped === "clock" ? "time" : stopped;
  return `failed (it went past the limit on ${limit})`;
}
