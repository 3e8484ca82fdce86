import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { printable, quote } from "@gridproof/grid-core/internal";
import { temporaryFolder } from "../../cleanup.ts";
import { replace, tryTo } from "../../files.ts";
import { Descendants } from "./descendants.ts";
import { moved } from "./named_files.ts";
import { Output } from "./output.ts";
import type { Cutoffs, NamedFiles, Program, Run, Runner } from "./runner.ts";
import { confined, ownRun, underShell, widened } from "./sandbox.ts";
import { verbatim } from "./verbatim.ts";
import { POLL_MS, watch } from "./watchdog.ts";
import { measuresIn, SETSID, STARTER, wrapped } from "./wrapper.ts";

/** How long to wait for the pipes, which a process out of our sight may hold open. */
const DRAIN_MS = 500;

/** Starts a program anew for each run, as online judges do, and leaves nothing of it behind. */
export class OrdinaryRunner implements Runner {
  readonly #processes = new Descendants();
  readonly #scratch = temporaryFolder(() => this.#processes.kill());
  readonly folder: string = this.#scratch.path;
  signal: AbortSignal | undefined;

  [Symbol.dispose](): void {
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
    using scratch = tryTo("write", tmpdir(), () => temporaryFolder(() => this.#processes.kill()));
    const [inputPath, report, fresh] = ["input", "report", "run"].map((name) =>
      join(scratch.path, name)
    );
    const { folder, sandbox, named = String } = program;
    const cwd = folder && !files ? folder : fresh;
    // Nothing comes out of a sandbox's folder but a copy of the answer, in another.
    const outputFolder = sandbox ? join(scratch.path, "output") : cwd;
    const namedPaths = files ? [join(fresh, files.input), join(outputFolder, files.output)] : [];
    tryTo("write", inputPath, () => {
      writeFileSync(inputPath, input);
      writeFileSync(report, "");
      if (cwd === fresh) mkdirSync(fresh);
      if (files) writeFileSync(namedPaths[0], input);
      if (files && sandbox) replace(namedPaths[1], "");
    });
    const command = sandbox
      ? confined(underShell(program, namedPaths[1]), widened(sandbox, [], namedPaths), cwd)
      : files && folder
      ? tryTo("read", folder, () => moved(program.command, folder, fresh, files))
      : program.command;
    const output = new Output(outputFolder, files, cutoffs.outputMebibytes);
    const stack = Deno.build.os === "windows" ? undefined : cutoffs.stackMebibytes;
    const [name, ...args] = verbatim(stack ? wrapped(command, inputPath, report, stack) : command);
    // A descriptor that we pass stays open in the child under its own number too.
    const stdin = stack ? "ignore" : openSync(inputPath, "r");
    const began = performance.now();
    let run: Run;
    try {
      const child = spawn(name, args, {
        stdio: [stdin, "pipe", "pipe"],
        detached: !!stack && !SETSID,
        env: this.#processes.environment(program.env),
        cwd,
      });
      this.#processes.leader = child.pid;
      run = await this.#follow(child, cutoffs, output, began);
    } catch (error) {
      throw cannotRun(program, (error as Error).message);
    } finally {
      if (stdin !== "ignore") closeSync(stdin);
    }
    this.signal?.throwIfAborted();
    if (run.stderrStart.startsWith(`${STARTER}: `)) throw cannotRun(program, run.stderrStart);
    if (sandbox) run = ownRun(run);
    return {
      ...run,
      ...stack && measuresIn(Deno.readTextFileSync(report), run, !!sandbox),
      ...program.stackMebibytes && { stackMebibytes: program.stackMebibytes },
      stderr: named(run.stderr),
      stderrStart: named(run.stderrStart),
    };
  }

  async #follow(
    child: ChildProcess,
    cutoffs: Cutoffs,
    output: Output,
    began: number,
  ): Promise<Run> {
    child.stdout?.on("data", (chunk) => output.addStdout(chunk));
    child.stderr?.on("data", (chunk) => output.addStderr(chunk));
    const closed = Promise.withResolvers<void>();
    child.on("close", closed.resolve);

    // The leader is our own wrapper.
    const watching = { output, signal: this.signal, except: child.pid };
    const seen = await watch(once(child, "exit"), this.#processes, cutoffs, watching);
    const seconds = (performance.now() - began) / 1000;
    this.#processes.kill({ hasEnded: true });
    // Counted in turns of the event loop, since the judge may be busy for longer than the whole wait.
    let turns = DRAIN_MS / POLL_MS;
    const patience = setInterval(() => --turns > 0 || closed.resolve(), POLL_MS);
    await closed.promise;
    clearInterval(patience);
    child.stdout?.destroy();
    child.stderr?.destroy();
    const { exitCode, signalCode: signal } = child;
    return output.toRun({ ...seen, exitCode, signal, seconds, stackMebibytes: null });
  }
}

/** `said` is the complaint of the shell or of `spawn`, which ends with the reason or its code. */
function cannotRun({ command: [program] }: Program, said: string): InputError {
  const reason = said.trim().split(": ").at(-1)!.replace(/.*EACCES$/, "Permission denied")
    .replace(/.*ENOENT$|^not found$/, "No such file or directory");
  const hint = program.startsWith(join(tmpdir(), "gridproof-"))
    ? " (set TMPDIR to a folder in which programs may run)"
    : /[\\/]/.test(program)
    ? ""
    : " (a program in this folder needs ./ before its name)";
  return new InputError(`cannot run ${quote(program)}: ${printable(reason)}${hint}`);
}
