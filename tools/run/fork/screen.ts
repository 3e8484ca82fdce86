import { Buffer } from "node:buffer";
import { quote } from "@gridproof/grid-core/internal";
import { excerpt } from "../../output.ts";
import { timeOf } from "../limits.ts";
import type { Forkable, Run, Runner } from "../process/runner.ts";
import { ForkServer } from "./fork_server.ts";

/** What a program's forked runs did, among those that an ordinary run has repeated. */
interface Confirmed {
  endings: Set<string>;
  /** The most of each. */
  seconds: number;
  mebibytes: number;
}

type Arguments = Parameters<Runner["run"]>;

/** A report shows no shorter time. */
const NEGLIGIBLE_SECONDS = 0.01;

/**
 * Runs programs by forking where that is known to be safe. A forked run stands only if it is like
 * one that an ordinary run has confirmed. Any other is repeated, and a program on which the two ways
 * disagree is not forked again.
 */
export class Screen {
  /** The disagreements, in words. */
  readonly notes: string[] = [];
  #hasGivenUp = false;
  readonly #confirmed = new Map<Forkable, Confirmed>();
  readonly #unforkable = new Set<Forkable>();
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
      if (forked && this.#stands(forked, args)) return forked;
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

  async #fork(
    ordinary: Runner,
    [program, input, cutoffs, files]: Arguments,
  ): Promise<Run | undefined> {
    const { forkable, command } = program;
    if (!forkable || this.#hasGivenUp || this.#unforkable.has(forkable)) return undefined;
    const idle = this.#idle.getOrInsert(command.join("\0"), []);
    let server = idle.pop();
    if (!server) {
      const serving = await forkable.asServer(program, ordinary);
      // Only the program under test is searched for mistakes that depend on how it started.
      const startsOften = forkable.hasSeed && !program.isRoutine;
      server = serving && new ForkServer(serving, { startsOften });
    }
    try {
      const run = await server?.run(input, cutoffs, files, ordinary.signal);
      ordinary.signal?.throwIfAborted();
      if (!run) this.#unforkable.add(forkable);
      return run;
    } finally {
      if (server) idle.push(server);
    }
  }

  #stands(forked: Run, [{ forkable, isRoutine }]: Arguments): boolean {
    const confirmed = this.#confirmed.get(forkable!);
    if (!confirmed?.endings.has(endingOf(forked))) return false;
    // So the slowest case and the largest are always measured by ordinary runs.
    return isRoutine?.(forked) ?? (forked.exitCode === 0 && timeOf(forked) <= confirmed.seconds &&
      forked.mebibytes! <= confirmed.mebibytes);
  }

  #compare(run: Run, forked: Run | undefined, [program, input, cutoffs]: Arguments): Run {
    // Near a cutoff, two ordinary runs would differ too.
    const isNearCutoff = forked?.stopped === "cpu" && timeOf(run) > cutoffs.cpuSeconds / 2;
    if (!forked || run.stopped || isNearCutoff) return run;
    const forkable = program.forkable!;
    const ending = endingOf(forked);
    if (ending !== endingOf(run) || run.exitCode === 0 && !isSame(run.stdout, forked.stdout)) {
      if (!this.#unforkable.has(forkable)) {
        this.#note(`${quote(forkable.name)} gave two different results`, input);
      }
      this.#unforkable.add(forkable);
      return { ...run, isDisputed: true };
    }
    const confirmed = this.#confirmed.getOrInsert(forkable, {
      endings: new Set(),
      seconds: NEGLIGIBLE_SECONDS,
      mebibytes: 0,
    });
    confirmed.endings.add(ending);
    confirmed.seconds = Math.max(confirmed.seconds, timeOf(forked));
    confirmed.mebibytes = Math.max(confirmed.mebibytes, Math.ceil(forked.mebibytes!));
    return run;
  }

  #note(what: string, input: Uint8Array): void {
    const lines = excerpt(new TextDecoder().decode(input.subarray(0, 4000)), 12, 40);
    this.notes.push(
      `${what} on the input ${lines.join(" / ")}. ` +
        "Does a program use random numbers, the clock, or memory that it never set?",
    );
  }
}

function endingOf({ stopped, signal, exitCode, wrote }: Run): string {
  return [stopped, signal, exitCode, wrote].join();
}

function isSame(one: Uint8Array, other: Uint8Array): boolean {
  return Buffer.compare(one, other) === 0;
}
