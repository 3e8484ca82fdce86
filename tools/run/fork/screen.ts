import { Buffer } from "node:buffer";
import { quote } from "@gridproof/grid-core/internal";
import { excerpt } from "../../output.ts";
import { timeOf } from "../limits.ts";
import type { Forkable, Program, Run, Runner } from "../process/runner.ts";
import { ForkServer } from "./fork_server.ts";

/** What is known of a program's forked runs. */
class History {
  isForkable = true;
  /** The endings of those that an ordinary run has confirmed, and the most that they used. */
  readonly endings = new Set<string>();
  /** A report shows no shorter time. */
  seconds = 0.01;
  mebibytes = 0;
}

type Arguments = Parameters<Runner["run"]>;

/**
 * Runs programs by forking where that is known to be safe. A forked run stands only if it is like
 * one that an ordinary run has confirmed. Any other is repeated, and a program on which the two ways
 * disagree is not forked again.
 */
export class Screen {
  /** The disagreements, in words. */
  readonly notes: string[] = [];
  #hasGivenUp = false;
  readonly #histories = new Map<Forkable, History>();
  /** By their programs' commands. */
  readonly #idle = new Map<string, ForkServer[]>();

  /** No run may be under way. */
  async [Symbol.asyncDispose](): Promise<void> {
    for (const server of [...this.#idle.values()].flat()) await server[Symbol.asyncDispose]();
  }

  /** A runner whose runs may be forked ones. */
  forking(ordinary: Runner): Runner {
    const run = async (...args: Arguments): Promise<Run> => {
      const forked = await this.#fork(ordinary, args);
      if (forked && this.#stands(forked, args[0])) return forked;
      return this.#compare(await ordinary.run(...args), forked, args);
    };
    return { folder: ordinary.folder, run };
  }

  /** A runner that runs each program in both ways, and gives the ordinary run. */
  comparing(ordinary: Runner): Runner {
    const run = async (...args: Arguments): Promise<Run> => {
      const run = await ordinary.run(...args);
      return run.stopped ? run : this.#compare(run, await this.#fork(ordinary, args), args);
    };
    return { folder: ordinary.folder, run };
  }

  /** Ends all forking, after a disagreement for which any of the programs may be to blame. */
  giveUp(what: string, input: Uint8Array): void {
    if (!this.#hasGivenUp) this.#note(what, input);
    this.#hasGivenUp = true;
  }

  mayFork(program: Program): boolean {
    return !!program.forkable && !this.#hasGivenUp && this.#historyOf(program).isForkable;
  }

  #historyOf({ forkable }: Program): History {
    return this.#histories.getOrInsertComputed(forkable!, () => new History());
  }

  async #fork(ordinary: Runner, args: Arguments): Promise<Run | undefined> {
    const [program, input, cutoffs, files] = args;
    const { forkable, command } = program;
    if (!forkable || !this.mayFork(program)) return undefined;
    const idle = this.#idle.getOrInsert(command.join("\0"), []);
    let server = idle.pop();
    if (!server) {
      const serving = await forkable.asServer(program, ordinary);
      server = serving && new ForkServer(serving, (start) => runsOfStart(program, start));
    }
    try {
      const run = await server?.run(input, cutoffs, files, ordinary.signal);
      ordinary.signal?.throwIfAborted();
      if (!run) this.#historyOf(program).isForkable = false;
      return run;
    } finally {
      if (server) idle.push(server);
    }
  }

  #stands(forked: Run, program: Program): boolean {
    const { endings, seconds, mebibytes } = this.#historyOf(program);
    if (!endings.has(endingOf(forked))) return false;
    // So the slowest case and the largest are always measured by ordinary runs.
    return program.isRoutine?.(forked) ??
      (forked.exitCode === 0 && timeOf(forked) <= seconds && forked.mebibytes! <= mebibytes);
  }

  #compare(run: Run, forked: Run | undefined, [program, input, cutoffs]: Arguments): Run {
    // Near a cutoff, two ordinary runs would differ too.
    const isNearCutoff = forked?.stopped === "cpu" && timeOf(run) > cutoffs.cpuSeconds / 2;
    // Java's server holds the garbage of earlier runs, and optimises less.
    const isHandicapped = forked?.stopped && program.forkable!.runtime === "java";
    if (!forked || run.stopped || isNearCutoff || isHandicapped) return run;
    const history = this.#historyOf(program);
    const printsOtherwise = run.exitCode === 0 && Buffer.compare(run.stdout, forked.stdout) !== 0;
    if (printsOtherwise || endingOf(forked) !== endingOf(run)) {
      const name = quote(program.forkable!.name);
      if (history.isForkable) this.#note(`${name} gave two different results`, input);
      history.isForkable = false;
      return { ...run, isDisputed: true };
    }
    history.endings.add(endingOf(forked));
    history.seconds = Math.max(history.seconds, timeOf(forked));
    history.mebibytes = Math.max(history.mebibytes, Math.ceil(forked.mebibytes!));
    return { ...run, forkedSeconds: timeOf(forked) };
  }

  #note(what: string, input: Uint8Array): void {
    const lines = excerpt(new TextDecoder().decode(input.subarray(0, 4000)), 12, 40);
    this.notes.push(
      `${what} on the input ${lines.join(" / ")}. ` +
        "Does a program use random numbers, the clock, or memory that it never set?",
    );
  }
}

/** Forks share their addresses and Python's hash seed, and a mistake may depend on those. */
function runsOfStart({ forkable, isRoutine }: Program, start: number): number {
  // A JVM is quick only after some hundred runs.
  if (forkable!.runtime === "java") return Infinity;
  // Only the program under test is searched for such mistakes.
  return Math.min(512, forkable!.runtime === "python" && !isRoutine ? 8 * start : Infinity);
}

function endingOf({ stopped, signal, exitCode, wrote }: Run): string {
  return [stopped, signal, exitCode, wrote].join();
}
