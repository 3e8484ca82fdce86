import { Buffer } from "node:buffer";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { printable, quote } from "@gridproof/grid-core/internal";
import { atTheEnd, temporaryFolder } from "../../cleanup.ts";
import { tryTo } from "../../files.ts";
import {
  cpuSeconds,
  Descendants,
  MARK,
  residentMebibytes,
  secondsKeptWaiting,
} from "./descendants.ts";
import { bytesIn, isNamed, moved, type NamedFiles, readWritten } from "./named_files.ts";
import { verbatim } from "./verbatim.ts";
import { type Measures, measuresIn, SETSID, startFault, wrapped } from "./wrapper.ts";

export interface Program {
  command: string[];
  env?: Record<string, string | undefined>;
  /** Where it runs. By default each run gets a new, empty folder. */
  folder?: string;
  /** The stack that it was linked with. */
  stackMebibytes?: number;
  /** Puts the user's name for its source in place of our copy's, in a message. */
  named?(text: string): string;
}

/** Where a run is stopped. */
export interface Cutoffs {
  cpuSeconds: number;
  clockSeconds: number;
  mebibytes: number;
  /** Without this the program is started bare, which is quickest and measures only the clock. */
  stackMebibytes?: number;
}

/** How a program's run went. */
export interface Run extends Measures {
  /** Its answer: what it wrote to its output file, or else to standard output. */
  stdout: Uint8Array;
  /** The end of standard error, its start, and its whole length. */
  stderr: string;
  stderrStart: string;
  stderrBytes: number;
  /** The cutoff at which it was stopped. */
  stopped?: "cpu" | "clock" | "memory" | "output";
  /** If it printed nothing: a file that it wrote in its folder. */
  wrote?: string;
}

export const MAX_OUTPUT_MIB = 16;
const STDERR_TAIL_BYTES = 2000;
const STDERR_START_BYTES = 1 << 16;
const POLL_MS = 25;
/** How long to wait for the pipes, which a process out of our sight may hold open. */
const DRAIN_MS = 500;
const SPAWN_FAULTS: Record<string, string> = {
  ENOENT: "No such file or directory",
  EACCES: "Permission denied",
};
const WINDOWS = Deno.build.os === "windows";

/** Runs programs one at a time, and leaves nothing of them behind. */
export class Runner {
  readonly #scratch = temporaryFolder();
  readonly #descendants = new Descendants();
  /** Reading it is slow. */
  readonly #environment = Deno.env.toObject();
  #leader: number | undefined;
  /** While this is aborted, a run ends at once and throws. */
  signal: AbortSignal | undefined;

  /** A scratch folder that lasts as long as the runner. */
  get folder(): string {
    return this.#scratch.path;
  }

  [Symbol.dispose](): void {
    this.#killAll();
    this.#scratch[Symbol.dispose]();
  }

  /** Gives `input` as a file, as judges do: on standard input, and as one of `files` too. */
  async run(
    program: Program,
    input: Uint8Array,
    cutoffs: Cutoffs,
    files?: NamedFiles,
  ): Promise<Run> {
    this.signal?.throwIfAborted();
    // Each run has files of its own, so nothing that one leaves behind can get in the next one's way.
    using scratch = tryTo("write", tmpdir(), () => temporaryFolder());
    // Being the last duty it is done first, so that no folder is removed while the program fills it.
    using _ = atTheEnd(() => this.#killAll());
    const [inputPath, report, fresh] = ["input", "report", "run"].map((name) =>
      join(scratch.path, name)
    );
    const { folder } = program;
    const cwd = folder && !files ? folder : fresh;
    tryTo("write", inputPath, () => {
      writeFileSync(inputPath, input);
      writeFileSync(report, "");
      if (cwd === fresh) mkdirSync(fresh);
      if (files) writeFileSync(join(fresh, files.input), input);
    });
    const command = files && folder
      ? tryTo("read", folder, () => moved(program.command, folder, fresh, files))
      : program.command;
    const outputPath = files && join(fresh, files.output);
    const stack = WINDOWS ? undefined : cutoffs.stackMebibytes;
    const [name, ...args] = verbatim(
      stack ? wrapped(command, inputPath, report, stack) : command,
    );
    // A descriptor that we pass stays open in the child under its own number too.
    const stdin = stack ? "ignore" : openSync(inputPath, "r");
    const [began, beganAt] = [performance.now(), Date.now()];
    let run: Run;
    try {
      const env = { ...this.#environment, ...program.env, [MARK]: this.#descendants.mark };
      const child = spawn(name, args, {
        stdio: [stdin, "pipe", "pipe"],
        detached: !!stack && !SETSID,
        env,
        cwd,
      });
      this.#leader = child.pid;
      run = await this.#watch(child, cutoffs, began, outputPath);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw cannotRun(program, SPAWN_FAULTS[code ?? ""] ?? message);
    } finally {
      if (stdin !== "ignore") closeSync(stdin);
    }
    this.signal?.throwIfAborted();
    const fault = startFault(run.stderrStart);
    if (fault) throw cannotRun(program, SPAWN_FAULTS[fault]);
    const { named = (text: string): string => text } = program;
    return {
      ...run,
      ...stack && measuresIn(Deno.readTextFileSync(report), run),
      ...program.stackMebibytes && { stackMebibytes: program.stackMebibytes },
      stderr: named(run.stderr),
      stderrStart: named(run.stderrStart),
      wrote: run.stdout.length === 0 ? fileWritten(cwd, beganAt, files) : undefined,
    };
  }

  async #watch(
    child: ChildProcess,
    cutoffs: Cutoffs,
    began: number,
    outputPath?: string,
  ): Promise<Run> {
    let stopped: Run["stopped"];
    const stop = (cutoff: Run["stopped"]): void => {
      stopped ??= cutoff;
      this.#killAll();
    };
    const [stdout, start]: Uint8Array[][] = [[], []];
    let [stdoutBytes, stderrBytes, tail] = [0, 0, Buffer.alloc(0)];
    child.stdout?.on("data", (chunk: Uint8Array) => {
      if ((stdoutBytes += chunk.length) > MAX_OUTPUT_MIB << 20) stop("output");
      else stdout.push(chunk);
    });
    child.stderr?.on("data", (chunk: Uint8Array) => {
      if (stderrBytes < STDERR_START_BYTES) start.push(chunk);
      stderrBytes += chunk.length;
      tail = Buffer.concat([tail, chunk.subarray(-STDERR_TAIL_BYTES)]).subarray(-STDERR_TAIL_BYTES);
    });
    const closed = Promise.withResolvers<void>();
    child.on("close", closed.resolve);

    let [mebibytes, cpu, watchedMs, polledAt] = [0, 0, 0, began];
    const isTimed = cutoffs.stackMebibytes !== undefined;
    const poll = setInterval(() => {
      if (this.signal?.aborted) return this.#killAll();
      const pids = isTimed ? this.#descendants.of(child.pid!) : [];
      const sizes = pids.map(residentMebibytes);
      mebibytes = Math.max(mebibytes, ...sizes.map(({ peak }) => peak));
      cpu = Math.max(cpu, sum(pids.map(cpuSeconds)));
      // The sum counts shared pages more than once, so it gets some slack.
      if (
        mebibytes > cutoffs.mebibytes || sum(sizes.map(({ now }) => now)) > 2 * cutoffs.mebibytes
      ) {
        stop("memory");
      }
      if (cpu > cutoffs.cpuSeconds) stop("cpu");
      if (bytesIn(outputPath) > MAX_OUTPUT_MIB << 20) stop("output");
      // While the judge is busy it empties no pipe, so that time does not count against the program.
      watchedMs += Math.min(performance.now() - polledAt, 2 * POLL_MS);
      polledAt = performance.now();
      // Nor does a busy machine.
      const late = watchedMs / 1000 - cutoffs.clockSeconds;
      if (late > 0 && late > Math.max(0, ...pids.map(secondsKeptWaiting))) stop("clock");
    }, POLL_MS);

    const [exitCode, signal] = await once(child, "exit").finally(() => clearInterval(poll));
    const seconds = (performance.now() - began) / 1000;
    this.#killAll(false);
    // Counted in turns of the event loop, since the judge may be busy for longer than the whole wait.
    let turns = DRAIN_MS / POLL_MS;
    const patience = setInterval(() => --turns > 0 || closed.resolve(), POLL_MS);
    await closed.promise;
    clearInterval(patience);
    child.stdout?.destroy();
    child.stderr?.destroy();
    const fileBytes = bytesIn(outputPath);
    if (fileBytes > MAX_OUTPUT_MIB << 20) stopped ??= "output";
    const isInFile = fileBytes > 0 && fileBytes <= MAX_OUTPUT_MIB << 20;
    return {
      stdout: isInFile ? readWritten(outputPath!) : Buffer.concat(stdout),
      stderr: tail.toString(),
      stderrStart: Buffer.concat(start).toString(),
      stderrBytes,
      exitCode,
      signal,
      seconds,
      cpuSeconds: stopped && Deno.build.os === "linux" ? cpu : null,
      mebibytes: stopped && mebibytes || null,
      stackMebibytes: null,
      stopped,
    };
  }

  #killAll(isRunning = true): void {
    const leader = this.#leader;
    if (leader === undefined) return;
    this.#leader = undefined;
    kill(WINDOWS ? leader : -leader);
    if (isRunning) kill(leader);
    // One that is killed may have forked meanwhile, so look again until none is new.
    const killed = new Set<number>();
    for (let before = -1; before < killed.size;) {
      before = killed.size;
      for (const pid of this.#descendants.of(leader)) {
        kill(pid);
        killed.add(pid);
      }
    }
  }
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function fileWritten(folder: string, since: number, files?: NamedFiles): string | undefined {
  try {
    // A file's clock is a few milliseconds behind.
    return [...Deno.readDirSync(folder)].find(({ name, isFile }) =>
      isFile && !isNamed(name, files) &&
      Deno.statSync(join(folder, name)).mtime!.getTime() >= since - 10
    )?.name;
  } catch {
    return undefined; // It is only for a hint.
  }
}

function cannotRun({ command: [program] }: Program, reason: string): InputError {
  const hint = /[\\/]/.test(program) ? "" : " (a program in this folder needs ./ before its name)";
  return new InputError(`cannot run ${quote(program)}: ${printable(reason)}${hint}`);
}

function kill(pid: number): void {
  try {
    Deno.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}
