/** Finds a failure that a student may see, and puts it in the student's terms. */
import { Buffer } from "node:buffer";
import { printable } from "@gridproof/grid-core/internal";
import type { Case } from "../cases/case.ts";
import { exhibits } from "../judge/failure_text.ts";
import { type Grade, onSuite } from "../judge/grade.ts";
import { causesOf } from "../judge/hints.ts";
import { failureSteps, failureSvg } from "../judge/pictures.ts";
import { shrink } from "../judge/shrink.ts";
import { hasFailed, type Result, type Trial } from "../judge/trial.ts";
import { VERDICTS } from "../judge/verdict.ts";
import { printed } from "../problem/compare.ts";
import { Screen } from "../run/fork/screen.ts";
import { type Exam, rethrowContradiction } from "./exam.ts";
import type { Report } from "./report.ts";

/** A page has more room than a screen. */
const ON_A_PAGE = { input: 60, output: 20, errors: 25 };

export function isSecret({ group }: Case): boolean {
  return group === "test";
}

/** The first failure on a case that is no secret, shrunk. */
export async function openFailure(
  exam: Exam,
  grade: Grade,
  shrinkSeconds: number,
): Promise<Result | undefined> {
  if (!grade.failure) return undefined;
  await using screen = new Screen();
  const trial = { ...grade.trial!, screen };
  const first = isSecret(grade.failure.case)
    ? await laterFailure(exam, grade, trial).catch(rethrowContradiction)
    : grade.failure;
  const shrunk = first &&
    await shrink(exam.context, trial, first, shrinkSeconds).catch(rethrowContradiction);
  // `check --add` saves shrunk failures as tests, so shrinking may well arrive at one.
  const isKept = shrunk &&
    !exam.suite.some((one) => isSecret(one) && Buffer.compare(one.input, shrunk.case.input) === 0);
  return isKept ? shrunk : first;
}

/** Marking has skipped the cases of a subtask after its secret test. */
async function laterFailure(
  { context, suite }: Exam,
  { marks }: Grade,
  trial: Trial,
): Promise<Result | undefined> {
  const passed = new Set(marks.filter((mark) => !hasFailed(mark)).map((mark) => mark.case));
  const rest = suite.filter((one) => !isSecret(one) && !passed.has(one));
  for await (const result of onSuite(context, rest)(trial)) if (hasFailed(result)) return result;
}

/** Its files are named after the student's `page`. */
export async function counterexampleOf(
  { context: { problem } }: Exam,
  failure: Result,
  trial: Trial,
  page: string,
): Promise<Report["counterexample"]> {
  const { case: { input, expected }, ruling: { verdict, detail } } = failure;
  const plain = { ...failure, case: { ...failure.case, shrunk: undefined } };
  const shown = exhibits(problem, plain, ON_A_PAGE);
  const isWhole = shown.some(([, lines]) => `${lines.join("\n")}\n` === printed(input));
  const stem = page.replace(/html$/, "");
  return {
    lines: [`On this input: ${VERDICTS[verdict]}, ${detail}.`, ...causesOf(failure, trial)]
      .map(printable),
    exhibits: shown,
    svg: await failureSvg(problem, failure),
    steps: failureSteps(problem, failure),
    files: isWhole ? {} : { [`${stem}in`]: input, ...expected && { [`${stem}out`]: expected } },
  };
}
