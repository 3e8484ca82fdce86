/** The fixed cases with their answers and subtasks. One suite serves marking and every export. */
import { createHash } from "node:crypto";
import { InputError } from "@gridproof/grid-core";
import { showProgress, warn } from "../output.ts";
import { count } from "@gridproof/grid-core/kit";
import { type Case, fixedCases, noCase, type Setting } from "./cases.ts";
import type { Pool } from "../run/process/pool.ts";
import { subtasksWith } from "../judge/score.ts";

export interface SuiteCase extends Case {
  /** Those whose limits it keeps, counted from 0. */
  subtasks: number[];
}

export type Answered = SuiteCase & { expected: string };

/** How long a slow reference gets for a case that is to be kept. */
const PATIENCE_SECONDS = 20;

export async function suiteOf(setting: Setting, pool: Pool): Promise<SuiteCase[]> {
  const left = new AbortController();
  const making = fixedCases(setting).flat().map(({ make, ...label }) =>
    pool.use(async (runner) => {
      showProgress(`making ${label.name}`);
      const test = await make(runner, PATIENCE_SECONDS);
      return test && { ...label, ...test, subtasks: subtasksWith(setting.problem, test.input) };
    }, { signal: left.signal })
  );
  try {
    const suite = (await Promise.all(making)).filter((one) => one !== undefined);
    if (suite.length === 0) throw noCase(setting);
    return suite;
  } finally {
    left.abort();
    await Promise.allSettled(making);
    showProgress("");
  }
}

/** The cases that can be stored: those with answers, each input once. */
export function storable({ programs, isFile }: Setting, suite: SuiteCase[]): Answered[] {
  const answered = suite.filter((one): one is Answered => one.expected !== undefined);
  const why = programs.reference
    ? "the reference is too slow for them"
    : "the problem file names no reference";
  if (isFile && answered.length === 0) throw new InputError(`no case has answers: ${why}`);
  if (answered.length < suite.length) {
    warn(`warning: ${count(suite.length - answered.length, "case")} left out: ${why}`);
  }
  const seen = new Set<string>();
  return answered.filter(({ input }) =>
    seen.size < seen.add(createHash("sha1").update(input).digest("hex")).size
  );
}
