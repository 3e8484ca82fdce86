/**
 * Starts a program once, and has it fork for each run. server.c and server.py are the other side,
 * and so is Server.java, which loads the program's classes afresh in place of forking.
 *
 * The server's standard streams are files, which its children share and which we rewrite between
 * runs. For each byte on descriptor 3 it rewinds its input, enters the folder $GRIDPROOF_FOLDER and
 * forks. Then it writes the child's wait status, CPU microseconds and `ru_maxrss` to descriptor 4.
 */
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { removeTree, temporaryFolder } from "../../cleanup.ts";
import { attempt } from "../../attempt.ts";
import { namesIfAny } from "../../files.ts";
import { Descendants } from "../process/descendants.ts";
import { Output } from "../process/output.ts";
import type { Cutoffs, NamedFiles, Program, Run } from "../process/runner.ts";
import { confined, widened } from "../process/sandbox.ts";
import { watch } from "../process/watchdog.ts";
import { inShell, SETSID, signalNamed } from "../process/wrapper.ts";

/** The most that any file may hold. More is left to ordinary runs. */
const MAX_MIB = 16;
/** Files may grow just past that. The shell's blocks have at least 512 bytes. */
const START = `ulimit -f ${(MAX_MIB << 20) / 512 + 1}
scratch=$1
shift
exec "$@" 3<&0 4>&1 <"$scratch/input" >>"$scratch/output" 2>>"$scratch/errors"`;
const MAXRSS_A_MIB = Deno.build.os === "darwin" ? 1 << 20 : 1 << 10;
const MAX_REPLY_BYTES = 64;
const REQUEST = new Uint8Array(1);

interface Started {
  requests: WritableStreamDefaultWriter<Uint8Array>;
  replies: ReadableStreamBYOBReader;
  ended: Promise<unknown>;
  runsLeft: number;
  /** Looking for processes takes as long as a run, so it ends with the first run that leaves none. */
  mayLeaveProcesses: boolean;
}

export class ForkServer {
  readonly #scratch = temporaryFolder(() => this.#processes.kill());
  readonly #folder = join(this.#scratch.path, "run");
  readonly #processes = new Descendants();
  readonly #input = this.#open("input");
  readonly #output = this.#open("output");
  readonly #errors = this.#open("errors");
  #started: Started | undefined;
  #starts = 0;

  /** `runsOf` says how many runs the first start serves, the second, and so on. */
  constructor(private program: Program, private runsOf = (_start: number): number => Infinity) {
    Deno.mkdirSync(this.#folder);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#stop();
    for (const file of [this.#input, this.#output, this.#errors]) file.close();
    this.#scratch[Symbol.dispose]();
  }

  /**
   * Gives nothing if the program cannot be run in this way: if it never answers, as a statically
   * linked one does not, or writes more than a file may hold.
   */
  async run(
    input: Uint8Array,
    cutoffs: Cutoffs,
    files?: NamedFiles,
    signal?: AbortSignal,
  ): Promise<Run | undefined> {
    rewrite(this.#input, input);
    if (files) Deno.writeFileSync(join(this.#folder, files.input), input);
    const { sandbox } = this.program;
    if (files && sandbox) Deno.writeTextFileSync(join(this.#folder, files.output), "");
    const output = new Output(this.#folder, files, MAX_MIB);
    const began = performance.now();
    const started = this.#started ??= this.#start(cutoffs, files);
    // A server that has ended shows by the end of its replies.
    started.requests.write(REQUEST).catch(() => {});
    const replying = started.replies.read(new Uint8Array(MAX_REPLY_BYTES));
    const { stopped } = await watch(replying, this.#processes, cutoffs, { output, signal });
    const { value } = await replying;
    const reply = value?.length ? Buffer.from(value).toString() : undefined;
    const seconds = (performance.now() - began) / 1000;

    // A sandbox has a process of its own, beside the server.
    started.mayLeaveProcesses &&= this.#processes.running().length > (sandbox ? 2 : 1);
    if (!reply || stopped || started.mayLeaveProcesses || --started.runsLeft === 0) {
      await this.#stop();
    }
    output.addStdout(taken(this.#output));
    output.addStderr(taken(this.#errors));

    const [status, microseconds, maxrss] = reply?.split(" ") ?? [];
    // The low bits of a wait status hold the signal, and the next byte the exit code.
    const signalNumber = +status & 0x7f;
    const run = output.toRun({
      stopped,
      exitCode: reply && signalNumber === 0 ? +status >> 8 : null,
      signal: signalNamed(signalNumber) ?? null,
      seconds,
      cpuSeconds: reply ? +microseconds / 1e6 : null,
      mebibytes: reply ? +maxrss / MAXRSS_A_MIB : null,
      stackMebibytes: null,
    });
    const isFull = output.isTooLong || run.stderrBytes > MAX_MIB << 20;
    if (!sandbox) await this.#emptyFolder();
    return isFull || !reply && !stopped ? undefined : { ...run, isForked: true };
  }

  #open(name: string): Deno.FsFile {
    return Deno.openSync(join(this.#scratch.path, name), { create: true, read: true, write: true });
  }

  #start({ stackMebibytes = 8 }: Cutoffs, files?: NamedFiles): Started {
    const { sandbox, folder = this.#folder } = this.program;
    const server = {
      ...this.program,
      env: { ...this.program.env, GRIDPROOF_FOLDER: this.#folder },
    };
    // We could not safely empty a folder that a confined program can change, so it gets one to read.
    const writable = files ? [join(this.#folder, files.output)] : [];
    const view = sandbox && widened(sandbox, [folder, this.#folder], writable);
    const command = view ? confined(server, view, folder) : server.command;
    const [name, ...args] = inShell(START, stackMebibytes, [this.#scratch.path, ...command]);
    const child = new Deno.Command(name, {
      args,
      cwd: folder,
      clearEnv: true,
      env: this.#processes.environment(server.env),
      detached: !SETSID,
      stdin: "piped",
      stdout: "piped",
      stderr: "null",
    }).spawn();
    this.#processes.leader = child.pid;
    const replies = child.stdout.getReader({ mode: "byob" });
    // A process that outlives the server may hold the pipe open.
    const ended = child.status.then(() => replies.cancel());
    const runsLeft = this.runsOf(++this.#starts);
    return { requests: child.stdin.getWriter(), replies, ended, runsLeft, mayLeaveProcesses: true };
  }

  async #stop(): Promise<void> {
    this.#processes.kill();
    await Promise.allSettled([this.#started?.requests.close(), this.#started?.ended]);
    this.#started = undefined;
  }

  /** The folder itself stays if it can, since Java cannot enter a new one. */
  async #emptyFolder(): Promise<void> {
    const isEmpty = (): unknown => attempt(() => Deno.readDirSync(this.#folder).next().done);
    if (isEmpty()) return;
    for (const name of namesIfAny(this.#folder)) removeTree(join(this.#folder, name));
    if (isEmpty()) return;
    // The program has locked or removed it.
    await this.#stop();
    removeTree(this.#folder);
    Deno.mkdirSync(this.#folder, { recursive: true });
  }
}

function rewrite(file: Deno.FsFile, bytes: Uint8Array): void {
  file.seekSync(0, Deno.SeekMode.Start);
  for (let at = 0; at < bytes.length;) at += file.writeSync(bytes.subarray(at));
  file.truncateSync(bytes.length);
}

/** Gives what a file holds, and empties it. */
function taken(file: Deno.FsFile): Buffer {
  const bytes = Buffer.alloc(file.seekSync(0, Deno.SeekMode.End));
  if (bytes.length === 0) return bytes;
  file.seekSync(0, Deno.SeekMode.Start);
  const length = file.readSync(bytes) ?? 0;
  file.truncateSync();
  return bytes.subarray(0, length);
}
