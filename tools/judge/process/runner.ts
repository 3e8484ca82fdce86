import { Buffer } from "node:buffer";
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, rmSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { InputError, printable, quote } from "../../usage.ts";
import { Descendants, MARK, residentMebibytes } from "./descendants.ts";
import { verbatim } from "./verbatim.ts";

export interface Limits {
  seconds: number;
  mebibytes: number;
}

/** How a program's run went. */
export interface Run {
  stdout: Uint8Array;
  /** The end of standard error. */
  stderr: string;
  /** Null if a signal ended it. */
  exitCode: number | null;
  signal: string | null;
  /** By the clock, from start to exit. */
  seconds: number;
  /** The largest resident size of any of its processes; null where that cannot be measured. */
  mebibytes: number | null;
  /** The limit at which it was stopped. */
  stopped?: "time" | "memory" | "output";
}

export const MAX_OUTPUT_MIB = 16;
const STDERR_TAIL_BYTES = 2000;
const POLL_MS = 25;
/** How long to wait for the pipes, which a process out of our sight may hold open. */
const DRAIN_MS = 500;
const SPAWN_FAULTS: Record<string, string> = {
  ENOENT: "No such file or directory",
  EACCES: "Permission denied",
};
const WINDOWS = Deno.build.os === "windows";
const SIGNALS = WINDOWS ? ["SIGINT"] as const : ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Runs programs one at a time, with no shell, and leaves nothing of them behind. */
export class Runner {
  /** A scratch folder that lasts as long as the runner. */
  readonly folder: string = Deno.makeTempDirSync({ prefix: "gridproof-" });
  readonly #gnuTime = ["/usr/bin/time", "gtime", "time"].find(isGnuTime);
  readonly #descendants = new Descendants();
  readonly #listeners = SIGNALS.map((signal) => {
    const listener = (): never => {
      this.#cleanUp();
      Deno.exit(128 + constants.signals[signal]);
    };
    Deno.addSignalListener(signal, listener);
    return { signal, listener };
  });
  #leader: number | undefined;

  [Symbol.dispose](): void {
    this.#cleanUp();
    for (const { signal, listener } of this.#listeners) Deno.removeSignalListener(signal, listener);
  }

  /** Gives `input` as a file, as judges do. Measuring memory adds about a millisecond. */
  async run(
    command: string[],
    input: Uint8Array,
    limits: Limits,
    measureMemory = true,
  ): Promise<Run> {
    const time = measureMemory ? this.#gnuTime : undefined;
    const [inputPath, reportPath] = ["input", "report"].map((name) => join(this.folder, name));
    Deno.writeFileSync(inputPath, input);
    Deno.writeTextFileSync(reportPath, "");
    const [program, ...args] = verbatim(
      time ? [time, "-f", "%M", "-o", reportPath, "--", ...command] : command,
    );
    const stdin = openSync(inputPath, "r");
    const began = performance.now();
    let run: Run;
    try {
      const child = spawn(program, args, {
        stdio: [stdin, "pipe", "pipe"],
        detached: !WINDOWS,
        env: { ...process.env, [MARK]: this.#descendants.mark },
      });
      this.#leader = child.pid;
      run = await this.#watch(child, limits, began);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw cannotRun(command[0], SPAWN_FAULTS[code ?? ""] ?? message);
    } finally {
      closeSync(stdin);
    }
    if (!time) return { ...run, mebibytes: run.stopped === "memory" ? run.mebibytes : null };
    if (run.stderr.startsWith(`${time}: cannot run `)) {
      throw cannotRun(command[0], run.stderr.trim().split(": ").at(-1)!);
    }
    return withReport(run, Deno.readTextFileSync(reportPath));
  }

  async #watch(child: ChildProcess, limits: Limits, began: number): Promise<Run> {
    let stopped: Run["stopped"];
    const stop = (limit: Run["stopped"]): void => {
      stopped ??= limit;
      this.#killAll();
    };
    const stdout: Uint8Array[] = [];
    let [stdoutBytes, stderr, mebibytes] = [0, Buffer.alloc(0), 0];
    child.stdout?.on("data", (chunk: Uint8Array) => {
      if ((stdoutBytes += chunk.length) > MAX_OUTPUT_MIB << 20) stop("output");
      else stdout.push(chunk);
    });
    child.stderr?.on("data", (chunk: Uint8Array) => {
      stderr = Buffer.concat([stderr, chunk.subarray(-STDERR_TAIL_BYTES)]).subarray(
        -STDERR_TAIL_BYTES,
      );
    });
    const closed = Promise.withResolvers<void>();
    child.on("close", closed.resolve);
    const deadline = setTimeout(() => stop("time"), 1000 * limits.seconds);
    const poll = limits.mebibytes === Infinity ? undefined : setInterval(() => {
      const sizes = this.#descendants.of(child.pid!).map(residentMebibytes);
      mebibytes = Math.max(mebibytes, ...sizes);
      // The sum counts shared pages more than once, so it gets some slack.
      const total = sizes.reduce((sum, size) => sum + size, 0);
      if (mebibytes > limits.mebibytes || total > 2 * limits.mebibytes) stop("memory");
    }, POLL_MS);

    const [exitCode, signal] = await once(child, "exit").finally(() => {
      clearTimeout(deadline);
      clearInterval(poll);
    });
    const seconds = (performance.now() - began) / 1000;
    this.#killAll();
    const patience = setTimeout(closed.resolve, DRAIN_MS);
    await closed.promise;
    clearTimeout(patience);
    child.stdout?.destroy();
    child.stderr?.destroy();
    return {
      stdout: Buffer.concat(stdout),
      stderr: stderr.toString(),
      exitCode,
      signal,
      seconds,
      mebibytes,
      stopped,
    };
  }

  #cleanUp(): void {
    this.#killAll();
    rmSync(this.folder, { recursive: true, force: true });
  }

  #killAll(): void {
    const leader = this.#leader;
    if (leader === undefined) return;
    this.#leader = undefined;
    kill(WINDOWS ? leader : -leader);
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

/** Adds what GNU time wrote, which is nothing if it was stopped along with the program. */
function withReport(run: Run, report: string): Run {
  const mebibytes = Math.max(run.mebibytes ?? 0, Number(/^\d+$/m.exec(report)?.[0] ?? 0) / 1024);
  const number = Number(/signal (\d+)/.exec(report)?.[1]);
  if (!number) return { ...run, mebibytes };
  const name = Object.entries(constants.signals).find(([, known]) => known === number)?.[0];
  return { ...run, mebibytes, exitCode: null, signal: name ?? `signal ${number}` };
}

function isGnuTime(program: string): boolean {
  const { stdout, stderr } = spawnSync(program, ["--version"], { encoding: "utf8" });
  return /GNU time/i.test(`${stdout}${stderr}`);
}

function cannotRun(program: string, reason: string): InputError {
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
