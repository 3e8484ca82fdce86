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
import { Descendants } from "./descendants.ts";
import { answerIn, fileWritten, moved } from "./named_files.ts";
import {
  type Cutoffs,
  type NamedFiles,
  type Program,
  type Run,
  type Runner,
  STDERR_START_BYTES,
  STDERR_TAIL_BYTES,
} from "./runner.ts";
import { verbatim } from "./verbatim.ts";
import { POLL_MS, Watchdog } from "./watchdog.ts";
import { measuresIn, SETSID, startFault, wrapped } from "./wrapper.ts";

/** How long to wait for the pipes, which a process out of our sight may hold open. */
const DRAIN_MS = 500;
const SPAWN_FAULTS: Record<string, string> = {
  ENOENT: "No such file or directory",
  EACCES: "Permission denied",
};

/** Starts a program anew for each run, as online judges do, and leaves nothing of it behind. */
export class OrdinaryRunner implements Runner {
  readonly #scratch = temporaryFolder();
  readonly #processes = new Descendants();
  readonly folder: string = this.#scratch.path;
  signal: AbortSignal | undefined;

  [Symbol.dispose](): void {
    this.#processes.kill();
    this.#scratch[Symbol.dispose]();
  }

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
    using _ = atTheEnd(() => this.#processes.kill());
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
    const stack = Deno.build.os === "windows" ? undefined : cutoffs.stackMebibytes;
    const [name, ...args] = verbatim(
      stack ? wrapped(command, inputPath, report, stack) : command,
    );
    // A descriptor that we pass stays open in the child under its own number too.
    const stdin = stack ? "ignore" : openSync(inputPath, "r");
    const [began, beganAt] = [performance.now(), Date.now()];
    let run: Run;
    try {
      const child = spawn(name, args, {
        stdio: [stdin, "pipe", "pipe"],
        detached: !!stack && !SETSID,
        env: this.#processes.environment(program.env),
        cwd,
      });
      this.#processes.leader = child.pid;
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
    // The leader is our own wrapper.
    const watching = { outputPath, signal: this.signal, except: this.#processes.leader };
    const watchdog = new Watchdog(this.#processes, cutoffs, watching);
    const [stdout, start]: Uint8Array[][] = [[], []];
    let [stdoutBytes, stderrBytes, tail] = [0, 0, Buffer.alloc(0)];
    child.stdout?.on("data", (chunk: Uint8Array) => {
      if ((stdoutBytes += chunk.length) > watchdog.maxOutputBytes) watchdog.stop("output");
      else stdout.push(chunk);
    });
    child.stderr?.on("data", (chunk: Uint8Array) => {
      if (stderrBytes < STDERR_START_BYTES) start.push(chunk);
      stderrBytes += chunk.length;
      tail = Buffer.concat([tail, chunk.subarray(-STDERR_TAIL_BYTES)]).subarray(-STDERR_TAIL_BYTES);
    });
    const closed = Promise.withResolvers<void>();
    child.on("close", closed.resolve);

    const [exitCode, signal] = await once(child, "exit").finally(() => watchdog.end());
    const seconds = (performance.now() - began) / 1000;
    this.#processes.kill({ hasEnded: true });
    // Counted in turns of the event loop, since the judge may be busy for longer than the whole wait.
    let turns = DRAIN_MS / POLL_MS;
    const patience = setInterval(() => --turns > 0 || closed.resolve(), POLL_MS);
    await closed.promise;
    clearInterval(patience);
    child.stdout?.destroy();
    child.stderr?.destroy();
    const { stopped, cpuSeconds, mebibytes } = watchdog;
    return {
      stderr: tail.toString(),
      stderrStart: Buffer.concat(start).toString(),
      stderrBytes,
      exitCode,
      signal,
      seconds,
      cpuSeconds: stopped && Deno.build.os === "linux" ? cpuSeconds : null,
      mebibytes: mebibytes || null,
      stackMebibytes: null,
      ...answerIn(outputPath, Buffer.concat(stdout), stopped, watchdog.maxOutputBytes),
    };
  }
}

function cannotRun({ command: [program] }: Program, reason: string): InputError {
  const hint = program.startsWith(join(tmpdir(), "gridproof-"))
    ? " (set TMPDIR to a folder in which programs may run)"
    : /[\\/]/.test(program)
    ? ""
    : " (a program in this folder needs ./ before its name)";
  return new InputError(`cannot run ${quote(program)}: ${printable(reason)}${hint}`);
}
