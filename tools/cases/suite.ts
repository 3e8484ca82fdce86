/** The fixed cases with their answers and subtasks. One suite serves marking and every export. */
import { createHash } from "node:crypto";
import { InputError } from "@gridproof/grid-core";
import { fits, quote } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import { showProgress, warn } from "../output.ts";
import type { Problem, Test } from "../problem/problem.ts";
import type { Pool } from "../run/process/pool.ts";
import type { Runner } from "../run/process/runner.ts";
import type { Case } from "./case.ts";
import { fixedCases } from "./fixed.ts";
import { noCase } from "./generated.ts";

export interface SuiteCase extends Case {
  /** Those whose limits it keeps, counted from 0. */
  subtasks: number[];
}

export type Answered = SuiteCase & { expected: string };

/** How long a slow reference gets for a case that is to be kept. */
const PATIENCE_SECONDS = 20;

export async function suiteOf(problem: Problem, pool: Pool): Promise<SuiteCase[]> {
  const left = new AbortController();
  const making = fixedCases(problem).flat().map(({ make, ...label }) =>
    pool.use(async (runner) => {
      showProgress(`making ${label.name}`);
      const test = await make(runner, PATIENCE_SECONDS);
      return test && { ...label, ...test, subtasks: await subtasksWith(problem, test, runner) };
    }, { signal: left.signal })
  );
  try {
    const suite = (await Promise.all(making)).filter((one) => one !== undefined);
    if (suite.length === 0) throw noCase(problem);
    return suite;
  } finally {
    left.abort();
    await Promise.allSettled(making);
    showProgress("");
  }
}

/** The cases that can be stored: those within the limits and with answers, each input once. */
export function storable({ programs }: Problem, all: SuiteCase[]): Answered[] {
  for (const { name } of all.filter(({ isOutsideLimits }) => isOutsideLimits)) {
    warn(`note: the sample ${quote(name)} is left out, as it is outside the limits`);
  }
  const suite = all.filter(({ isOutsideLimits }) => !isOutsideLimits);
  const answered = suite.filter((one): one is Answered => one.expected !== undefined);
  const why = programs.reference
    ? "the reference is too slow for them"
    : "the problem file names no reference";
  if (answered.length === 0) throw new InputError(`no case has answers: ${why}`);
  if (answered.length < suite.length) {
    warn(`warning: ${count(suite.length - answered.length, "case")} left out: ${why}`);
  }
  const seen = new Set<string>();
  return answered.filter(({ input }) => {
    const hash = createHash("sha1").update(input).digest("hex");
    return !seen.has(hash) && seen.add(hash);
  });
}

/** The subtasks whose limits a case keeps and whose validators take it, counted from 0. */
export async function subtasksWith(
  problem: Problem,
  { input, isOutsideLimits }: Test,
  runner: Runner,
): Promise<number[]> {
  if (isOutsideLimits) return [];
  const found: number[] = [];
  for (const [at, subtask] of problem.subtasks.entries()) {
    const isWithin = subtask.format === problem.format || fits(subtask.format, input);
    if (isWithin && !await problem.oracle.refusal(input, runner, subtask)) found.push(at);
  }
  return found;
}

/** Nobody could earn the points of a subtask that has no case. */
export function refuseEmptySubtask(problem: Problem, cases: { subtasks: number[] }[]): void {
  const empty = problem.subtasks.findIndex((_, at) =>
    !cases.some(({ subtasks }) => subtasks.includes(at))
  );
  if (empty < 0) return;
  throw new InputError(
    `subtask ${empty + 1} has no case, so nobody could earn its points; ` +
      "its values must lie within the problem's, and pass the problem's validator and its own, where there are any",
  );
}
