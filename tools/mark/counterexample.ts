/** Finds a failure that a student may see, and puts it in the student's terms. */
import { printable } from "@gridproof/grid-core/internal";
import { exhibits } from "../judge/failure_text.ts";
import { type Grade, onSuite } from "../judge/grade.ts";
import { causesOf } from "../judge/hints.ts";
import { failureSteps, failureSvg } from "../judge/pictures.ts";
import { shrink } from "../judge/shrink.ts";
import { hasFailed, type Result, type Trial } from "../judge/trial.ts";
import { VERDICTS } from "../judge/verdict.ts";
import { printed } from "../problem/compare.ts";
import { Screen } from "../run/fork/screen.ts";
import { type Exam, isSecret, rethrowContradiction } from "./exam.ts";
import type { Report } from "./report.ts";

/** A page has more room than a screen. */
const ON_A_PAGE = { input: 60, output: 20, errors: 25 };

/** The first failure on a case that is no secret. */
export async function openFailure(exam: Exam, grade: Grade): Promise<Result | undefined> {
  const { failure, marks, trial } = grade;
  if (!failure || !isSecret(exam, failure.case)) return failure;
  // Marking has skipped the cases of a subtask after its secret test.
  const passed = new Set(marks.filter((mark) => !hasFailed(mark)).map((mark) => mark.case));
  const rest = exam.suite.filter((one) => !passed.has(one) && !isSecret(exam, one));
  for await (const result of onSuite(exam.context, rest)(trial!)) {
    if (hasFailed(result)) return result;
  }
}

/** The same failure, shrunk, unless that arrives at a secret: `check --add` saves shrunk failures. */
export async function shrunkOpenly(exam: Exam, given: Trial, first: Result): Promise<Result> {
  await using screen = new Screen();
  const [{ context, shrinkSeconds }, trial] = [exam, { ...given, screen }];
  const shrunk = await shrink(context, trial, first, shrinkSeconds).catch(rethrowContradiction);
  return !shrunk || isSecret(exam, shrunk.case) ? first : shrunk;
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
    svg: await failureSvg(problem, failure) ?? "",
    steps: failureSteps(problem, failure),
    files: isWhole ? {} : { [`${stem}in`]: input, ...expected && { [`${stem}out`]: expected } },
  };
}
