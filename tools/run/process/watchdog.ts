import {
  cpuSeconds,
  type Descendants,
  residentMebibytes,
  secondsKeptWaiting,
} from "./descendants.ts";
import { bytesIn } from "./named_files.ts";
import { type Cutoffs, MAX_OUTPUT_MIB, type Run } from "./runner.ts";

export const POLL_MS = 25;

interface Watching {
  /** The file that takes the program's answer. */
  outputPath?: string;
  signal?: AbortSignal;
  /** A process that is not part of the run. */
  except?: number;
}

/** Looks at a run's processes now and then, until its `end`, and kills them at a cutoff. */
export class Watchdog {
  stopped: Run["stopped"];
  /** The most that it has seen. */
  cpuSeconds = 0;
  mebibytes = 0;
  readonly maxOutputBytes: number;
  readonly #processes: Descendants;
  readonly #timer: ReturnType<typeof setInterval>;

  constructor(processes: Descendants, cutoffs: Cutoffs, { outputPath, signal, except }: Watching) {
    this.#processes = processes;
    this.maxOutputBytes = (cutoffs.outputMebibytes ?? MAX_OUTPUT_MIB) << 20;
    let [watchedMs, polledAt] = [0, performance.now()];
    const isTimed = cutoffs.stackMebibytes !== undefined;
    this.#timer = setInterval(() => {
      if (signal?.aborted) return processes.kill();
      const pids = isTimed ? processes.running().filter((pid) => pid !== except) : [];
      const sizes = pids.map(residentMebibytes);
      this.mebibytes = Math.max(this.mebibytes, ...sizes.map(({ peak }) => peak));
      this.cpuSeconds = Math.max(this.cpuSeconds, sum(pids.map(cpuSeconds)));
      // The sum counts shared pages more than once, so it gets some slack.
      const together = sum(sizes.map(({ now }) => now));
      if (Math.max(this.mebibytes, together / 2) > cutoffs.mebibytes) this.stop("memory");
      if (this.cpuSeconds > cutoffs.cpuSeconds) this.stop("cpu");
      if (bytesIn(outputPath) > this.maxOutputBytes) this.stop("output");
      // While the judge is busy it empties no pipe, so that time does not count against the program.
      watchedMs += Math.min(performance.now() - polledAt, 2 * POLL_MS);
      polledAt = performance.now();
      // Nor does a busy machine.
      const late = watchedMs / 1000 - cutoffs.clockSeconds;
      if (late > 0 && late > Math.max(0, ...pids.map(secondsKeptWaiting))) this.stop("clock");
    }, POLL_MS);
  }

  stop(cutoff: Run["stopped"]): void {
    this.stopped ??= cutoff;
    this.#processes.kill();
  }

  end(): void {
    clearInterval(this.#timer);
  }
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
