/** Runs a program that a problem file names, and blames it for its own faults. */
import { printable, quote } from "@gridproof/grid-core/internal";
import { excerpt, Fault, shown } from "../../output.ts";
import { type Build, build, CompileError } from "../../run/build/build.ts";
import { setterCommand } from "../../run/build/languages.ts";
import { libraryHints } from "../../run/build/libraries.ts";
import type { NamedFiles, Run, Runner } from "../../run/process/runner.ts";
import { MAX_OUTPUT_MIB } from "../../run/process/runner.ts";
import { printed } from "../compare.ts";
import { errorsOf, hasDied, opinionOf } from "./opinion.ts";

const MEBIBYTES = 2048;
const MEMORY = { mebibytes: 2 * MEBIBYTES, stackMebibytes: MEBIBYTES / 2 };
const USUAL_SECONDS = 30;

/** Its `role` is reference, validator, checker or generator. */
export class NamedProgram {
  constructor(readonly role: string, readonly build: Build) {}

  run(
    input: Uint8Array,
    runner: Runner,
    how: { seconds?: number; args?: string[]; files?: NamedFiles } = {},
  ): Promise<Run> {
    const { role, build } = this;
    const { seconds = USUAL_SECONDS, args = [], files } = how;
    const start = setterCommand(build.command, { javaAsserts: role !== "reference" });
    const command = [...start, ...args];
    // A validator refuses inputs all the time. Whatever may end in blame needs an ordinary run.
    const isRoutine = (run: Run): boolean =>
      role === "validator" ? opinionOf(run) !== "crash" : opinionOf(run) === "yes";
    // One start serves only one list of arguments, and a generator's differ each time.
    const forkable = role === "generator" ? undefined : build.forkable;
    const cutoffs = { ...MEMORY, cpuSeconds: seconds, clockSeconds: 3 * seconds + 1 };
    return runner.run({ ...build, command, forkable, isRoutine }, input, cutoffs, files);
  }

  /** The same with PyPy, if it is in Python and PyPy takes it. */
  async faster(runner: Runner): Promise<NamedProgram | undefined> {
    const other = await this.build.faster?.(runner).catch((error) =>
      error instanceof CompileError ? undefined : Promise.reject(error)
    );
    return other && new NamedProgram(this.role, other);
  }

  /** Ends the command. Without a `fault` in words, it says how the run ended. */
  blame(run: Run, input: Uint8Array, fault: string = failureOf(run)): never {
    const name = `the ${this.role} ${quote(this.build.path)}`;
    const details = [...complaintOf(run), ...exhibitOf("Its input", input, this.role)];
    throw new Fault(`${name} ${fault}; your program is not to blame`, details);
  }
}

export async function buildNamed(
  role: string,
  path: string,
  runner: Runner,
  filesRead: Set<string>,
): Promise<NamedProgram> {
  const built = await build(path, { mebibytes: MEBIBYTES, filesRead }, runner).catch((error) => {
    if (!(error instanceof CompileError)) throw error;
    const details = [...excerpt(error.message, 20), ...libraryHints(error.message)];
    throw new Fault(`the ${role} ${quote(path)} does not compile`, details);
  });
  return new NamedProgram(role, built);
}

/** The end of what a run wrote to standard error. */
export function complaintOf({ stderr, stderrStart }: Run): string[] {
  return [...stderr ? excerpt(stderr, -8) : [], ...libraryHints(stderrStart)];
}

/** Saves a file that a program in some `role` is blamed for, and gives its start under a `title`. */
export function exhibitOf(title: string, file: Uint8Array, role: string, suffix = ".in"): string[] {
  const saved = Deno.makeTempFileSync({ prefix: `gridproof-${role}-`, suffix });
  Deno.writeFileSync(saved, file);
  return shown(`${title}, saved as ${printable(saved)}:`, printed(file.subarray(0, 4000)), 12);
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
