/** Runs a program that a problem file names, and blames it for its own faults. */
import { printable, quote } from "@gridproof/grid-core/internal";
import { excerpt, Fault, shown } from "../../output.ts";
import { type Build, build, CompileError } from "../../run/build/build.ts";
import { setterCommand } from "../../run/build/languages.ts";
import { libraryHints } from "../../run/build/libraries.ts";
import {
  MAX_OUTPUT_MIB,
  type NamedFiles,
  type Run,
  type Runner,
} from "../../run/process/runner.ts";
import { printed } from "../compare.ts";
import { errorsOf, hasDied, opinionOf } from "./opinion.ts";

/** A reference, a validator, a checker or a generator. */
export interface NamedProgram {
  build: Build;
  run(
    input: Uint8Array,
    runner: Runner,
    how?: { seconds?: number; args?: string[]; files?: NamedFiles },
  ): Promise<Run>;
  /** The same with PyPy, if it is in Python and PyPy takes it. */
  faster(runner: Runner): Promise<NamedProgram | undefined>;
  /** Ends the command. Without a `fault` in words, it says how the run ended. */
  blame(run: Run, input: Uint8Array, fault?: string): never;
}

const MEBIBYTES = 2048;
const USUAL_SECONDS = 30;

export async function buildNamed(
  role: string,
  path: string,
  runner: Runner,
  filesRead: Set<string>,
): Promise<NamedProgram> {
  const name = `the ${role} ${quote(path)}`;
  const built = await build(path, { mebibytes: MEBIBYTES, filesRead }, runner).catch((error) => {
    if (!(error instanceof CompileError)) throw error;
    const details = [...excerpt(error.message, 20), ...libraryHints(error.message)];
    throw new Fault(`${name} does not compile`, details);
  });
  return namedOf(role, name, built);
}

function namedOf(role: string, name: string, built: Build): NamedProgram {
  const command = setterCommand(built.command, { javaAsserts: role !== "reference" });
  // A validator refuses inputs all the time. Whatever may end in blame needs an ordinary run.
  const isRoutine = (run: Run): boolean =>
    role === "validator" ? opinionOf(run) !== "crash" : opinionOf(run) === "yes";
  // One start serves only one list of arguments, and a generator's differ each time.
  const forkable = role === "generator" ? undefined : built.forkable;
  return {
    build: built,
    faster: async (runner) => {
      const other = await built.faster?.(runner).catch((error) =>
        error instanceof CompileError ? undefined : Promise.reject(error)
      );
      return other && namedOf(role, name, other);
    },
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

/** Saves a file that a program in some `role` is blamed for, and gives its start under a `title`. */
export function exhibitOf(
  title: string,
  input: Uint8Array,
  role: string,
  suffix = ".in",
): string[] {
  const saved = Deno.makeTempFileSync({ prefix: `gridproof-${role}-`, suffix });
  Deno.writeFileSync(saved, input);
  return shown(`${title}, saved as ${printable(saved)}:`, printed(input.subarray(0, 4000)), 12);
}

/** The reason that it gave: its last line, or that of a failed assertion. */
export function saidBy(run: Run): string {
  const assertion = hasDied(run) && errorsOf(run).match(/.*(Assertion|assertion .*failed).*/)?.[0];
  const said = assertion || run.stderr.trim() || printed(run.stdout.subarray(0, 4000)).trim();
  return excerpt(said || "no reason given", -1, 200)[0];
}

export function failureOf({ stopped, signal, exitCode }: Run): string {
  if (!stopped && exitCode === 0) return "failed (a thread crashed)";
  if (!stopped) return `failed (${signal ? `ended by ${signal}` : `exit status ${exitCode}`})`;
  if (stopped === "output") return `failed (it printed more than ${MAX_OUTPUT_MIB} MiB)`;
  const limit = stopped === "memory" ? stopped : "time";
  return `failed (it went past the limit on ${limit})`;
}
