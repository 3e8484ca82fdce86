import { type Descendants, secondsKeptWaiting, usageOf } from "./descendants.ts";
import type { Output } from "./output.ts";
import type { Cutoffs, Measures } from "./runner.ts";

export const POLL_MS = 25;

/**
 * Looks at a run's processes now and then until its `ending`, and kills them at a cutoff. Gives the
 * most that it saw. The process `except` is not part of the run.
 */
export async function watch(
  ending: Promise<unknown>,
  processes: Descendants,
  cutoffs: Cutoffs,
  { output, signal, except }: { output: Output; signal?: AbortSignal; except?: number },
): Promise<Pick<Measures, "stopped" | "cpuSeconds" | "mebibytes">> {
  let stopped: Measures["stopped"];
  let [cpuSeconds, mebibytes, watchedMs, polledAt] = [0, 0, 0, performance.now()];
  /** A fork server has the time of its earlier runs too. */
  let cpuBefore: number | undefined;
  const isTimed = cutoffs.stackMebibytes !== undefined;
  const timer = setInterval(() => {
    const pids = isTimed ? processes.running().filter((pid) => pid !== except) : [];
    const usages = pids.map(usageOf);
    const total = (figure: "resident" | "cpuSeconds"): number =>
      usages.reduce((sum, usage) => sum + usage[figure], 0);
    mebibytes = Math.max(mebibytes, ...usages.map(({ peak }) => peak));
    cpuBefore ??= total("cpuSeconds");
    cpuSeconds = Math.max(cpuSeconds, total("cpuSeconds") - cpuBefore);
    if (output.isTooLong) stopped ??= "output";
    // The sum counts shared pages more than once, so it gets some slack.
    if (Math.max(mebibytes, total("resident") / 2) > cutoffs.mebibytes) stopped ??= "memory";
    if (cpuSeconds > cutoffs.cpuSeconds) stopped ??= "cpu";
    // While the judge is busy it empties no pipe, so that time does not count against the program.
    watchedMs += Math.min(performance.now() - polledAt, 2 * POLL_MS);
    polledAt = performance.now();
    // Nor does a busy machine.
    const late = watchedMs / 1000 - cutoffs.clockSeconds;
    if (late > 0 && late > Math.max(0, ...pids.map(secondsKeptWaiting))) stopped ??= "clock";
    if (stopped || signal?.aborted) processes.kill();
  }, POLL_MS);
  await ending.finally(() => clearInterval(timer));
  return {
    stopped,
    cpuSeconds: isTimed && Deno.build.os === "linux" ? cpuSeconds : null,
    mebibytes: mebibytes || null,
  };
}
