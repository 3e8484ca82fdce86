/** Makes cases in this process, for problems whose answers come from a function. */
import type { Input } from "../format/mod.ts";
import { fileOf } from "../format/testing.ts";
import { problemOf } from "../problem/testing.ts";
import type { Problem } from "../problem/problem.ts";
import { inOrder } from "../run/process/in_order.ts";
import type { Pool } from "../run/process/pool.ts";
import type { Runner } from "../run/process/runner.ts";
import type { Recipe } from "./case.ts";
import { type Context, contextOf } from "./context.ts";
import { caseOf } from "./make.ts";
import { type Progress, type Schedule, searching } from "./schedule.ts";
import { Search } from "./search.ts";

/** Its pool lends one `runner` to all. */
export function contextFor(problem: Problem, runner?: Pick<Runner, "run">) {
  const pool = { size: 1, use: (work) => Promise.resolve(work(runner as Runner)) } as Pool;
  return contextOf(problem, pool);
}

function making(context: Context, recipes: Iterable<Recipe>, atOnce?: number) {
  return inOrder(context.pool, recipes, async (recipe, runner) => {
    const one = await caseOf(context, recipe, runner);
    return one && { case: one };
  }, atOnce);
}

export function made(context: Context, recipes: Iterable<Recipe>) {
  return Array.fromAsync(making(context, recipes), (tried) => tried.case);
}

/** The cases of a search in which all pass. */
export function searched(context: Context, seed: number, schedule: Schedule, progress?: Progress) {
  const attempt = making.bind(null, context);
  const all = searching(new Search(context, seed), schedule, attempt, progress);
  return Array.fromAsync(all, (tried) => tried.case);
}

const isBlock = ({ days }: { days: number[][] }) =>
  days.every((week, row) => week.every((day, at) => day === days[0][0] + 7 * row + at)) &&
  (days[0][0] - 1) % 7 + days[0].length <= 7;
/** A problem whose Yes is rare. */
export const calendar = () =>
  problemOf(
    fileOf(
      "N M\ndays",
      "N: 2..300\nM: 2..7\ndays: { rows: N, columns: M, numbers: 1..1e9 }",
    ),
    (input: Input) => [isBlock(input as never) ? "Yes" : "No"],
  );
