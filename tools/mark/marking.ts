/** Marks one student's solution, and finds out why it loses marks. */
import { decode, printable, quote } from "@gridproof/grid-core/internal";
import { type Case, GROUPS } from "../cases/case.ts";
import { withSubtasks } from "../cases/suite.ts";
import { type Entry, read } from "../files.ts";
import { exhibits } from "../judge/failure_text.ts";
import { type Grade, WITH_PYPY } from "../judge/grade.ts";
import { hasFailed, type Result } from "../judge/trial.ts";
import { VERDICTS } from "../judge/verdict.ts";
import { excerpt } from "../output.ts";
import { libraryHints } from "../run/build/libraries.ts";
import { counterexampleOf, openFailure, shrunkOpenly } from "./counterexample.ts";
import {
  type Exam,
  gradeOn,
  isSecret,
  refuseBrokenToolchain,
  rethrowContradiction,
} from "./exam.ts";
import type { Report } from "./report.ts";
import type { Student } from "./roster.ts";
import { type Slips, slipsOf } from "./slips.ts";

const SOURCE = { lines: 2000, columns: 1000 };

export async function marked(student: Student, exam: Exam): Promise<Partial<Report>> {
  const { source, rivals = [] } = student;
  if (!source) return {};
  try {
    const strict = await gradeOn(exam, source.path);
    const { verdict, score, compilerMessage, isPyPy, failure: first, marks } = strict;
    const report = {
      grade: { verdict, score, compilerMessage, isPyPy },
      listing: excerpt(decode(read(source.path)), SOURCE.lines, SOURCE.columns),
      missing: libraryHints(compilerMessage ?? first?.run.stderrStart ?? ""),
    };
    if (verdict === "AC") return { ...report, reason: isPyPy ? WITH_PYPY : undefined };
    if (marks.every(hasFailed)) await refuseBrokenToolchain(exam, source.path);
    const open = await openFailure(exam, strict).catch(rethrowContradiction);
    // A slip quotes the output.
    const seen = { ...strict, failure: open, verdict: open?.ruling.verdict ?? verdict };
    const slips = first && !open
      ? undefined
      : await slipsOf(exam, source.path, seen).catch(rethrowContradiction);
    const rival = await betterRival(exam, rivals, strict);
    const shown = open && await shrunkOpenly(exam, strict.trial!, open);
    const doubts = rival + (shown ? await missedBy(exam, strict, shown.case) : "");
    const reason = slips ? slipReason(slips) : reasonOf(strict, shown);
    return {
      ...report,
      reason: printable(reason + (isPyPy ? `; ${WITH_PYPY}` : "") + doubts),
      needsLook: !!slips || !!doubts,
      scoreWithoutSlips: slips?.mended.verdict === "CE" ? undefined : slips?.mended.score.total,
      failures: first && {
        lines: marks.filter(hasFailed).map(failureLine),
        exhibits: exhibits(exam.context.problem, first),
      },
      counterexample: shown && await counterexampleOf(exam, shown, strict.trial!, student.page),
      failsSecret: first && isSecret(exam, first.case),
    };
  } catch (error) {
    rethrowContradiction(error);
    const message = (error as Error).message.replaceAll(source.path, source.name);
    return { whyUnmarked: printable(message) };
  }
}

/** The choice among a student's programs goes by their names, so the teacher must hear if it has cost marks. */
async function betterRival(exam: Exam, rivals: Entry[], strict: Grade): Promise<string> {
  let [best, words] = [strict.score.total, ""];
  for (const { name, path } of rivals) {
    const total = (await gradeOn(exam, path).catch(rethrowContradiction))?.score.total ?? 0;
    if (total > best) [best, words] = [total, `; but the file ${quote(name)} would score ${total}`];
  }
  return words;
}

/** Shrinking may lead into a subtask that was passed. The score stands, as all must face the same cases. */
async function missedBy({ context }: Exam, { score }: Grade, shown: Case): Promise<string> {
  const { subtasks } = await context.pool.use((runner) => withSubtasks(context, shown, runner));
  const passed = subtasks.find((at) => score.subtasks[at].verdict === "AC");
  if (passed === undefined) return "";
  return `; the counterexample also fits subtask ${passed + 1}, whose tests lack it`;
}

function failureLine({ case: { name, group }, ruling: { verdict, detail } }: Result): string {
  return printable(`${verdict} on ${name} (${GROUPS[group]}): ${detail}`);
}

/** It quotes the `failure` that the student is shown. */
function reasonOf(grade: Grade, failure: Result | undefined): string {
  if (grade.failure && !failure) return `${VERDICTS[grade.verdict]} on a secret test`;
  const { verdict } = failure?.ruling ?? grade;
  const said = verdict === "RE" ? failure!.run.stderr : grade.compilerMessage ?? "";
  const lines = said.split("\n").filter((line) => /error|exception/i.test(line));
  const cause = lines.at(verdict === "RE" ? -1 : 0)?.trim().slice(0, 120) ?? failure?.ruling.detail;
  return VERDICTS[verdict] + (cause ? `: ${cause}` : "");
}

function slipReason({ words, mended: { verdict, score } }: Slips): string {
  const without = `without ${words.length === 1 ? "that" : "those"} it would`;
  const outcome = verdict === "CE"
    ? "still not compile"
    : `score ${score.total}${verdict === "AC" ? "" : ` (${VERDICTS[verdict]})`}`;
  return `slip: it ${words.join(", and ")}; ${without} ${outcome}`;
}
