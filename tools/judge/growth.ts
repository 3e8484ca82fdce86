/** Measures how a slow program's time grows, on smaller inputs of the kind that it failed. */
import type { Context } from "../cases/context.ts";
import { timeOf } from "../run/limits.ts";
import { results } from "./results.ts";
import { hasFailed, type Result, type Trial } from "./trial.ts";

/** The first is so small that it shows what starting the program takes. */
const EXPONENTS = [0.3, 0.6, 0.7, 0.8, 0.9];
/** CPU time is counted in steps of up to 0.01 s. */
const MEASURABLE_SECONDS = 0.03;

/** The same failure, and for a TLE on a large case of ours with its `growth`. */
export async function withGrowth(context: Context, trial: Trial, failure: Result): Promise<Result> {
  const { case: { scaled, input }, ruling } = failure;
  if (ruling.verdict !== "TLE" || !scaled) return failure;
  const smaller = EXPONENTS.map((exponent) => ({ ...scaled(exponent), hasAnswers: true }));
  const points: { share: number; seconds: number }[] = [];
  for await (const result of results(context, trial, smaller, 1)) {
    const share = result.case.input.length / input.length;
    if (result.run.stopped || share > 0.8) break;
    if (share > 1.2 * (points.at(-1)?.share ?? 0)) {
      points.push({ share, seconds: timeOf(result.run) });
    }
    if (hasFailed(result)) break;
  }
  if (points.length < 2) return failure;
  if (!failure.run.stopped) points.push({ share: 1, seconds: timeOf(failure.run) });
  const [start, [one, other]] = [points[0].seconds, points.slice(-2)];
  // Chance can make the smaller inputs unlike each other, and then their times say nothing.
  if (other.seconds < one.seconds) return failure;
  const at = ({ share, seconds }: typeof one): string =>
    `${seconds.toFixed(2)} s at ${+(100 * share).toPrecision(2)}%`;
  const times = `${at(one)} and ${at(other)} of this input's length`;
  const power = Math.log((other.seconds - start) / (one.seconds - start)) /
    Math.log(other.share / one.share);
  const growth = one.seconds - start >= MEASURABLE_SECONDS && power > 0
    ? `${times}, so twice the length takes about ${+(2 ** power).toPrecision(2)} times as long`
    : times;
  return { ...failure, ruling: { ...ruling, growth: `On inputs of this kind it took ${growth}.` } };
}
