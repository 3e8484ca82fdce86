/** Marks one student's solution, and finds out why it loses marks. */
import { decode, printable, quote } from "@gridproof/grid-core/internal";
import { type Entry, read } from "../files.ts";
import { exhibits, headline } from "../judge/failure_text.ts";
import { type Grade, WITH_PYPY } from "../judge/grade.ts";
import { failureSteps, failureSvg } from "../judge/pictures.ts";
import { shrink } from "../judge/shrink.ts";
import { VERDICTS } from "../judge/verdict.ts";
import { excerpt } from "../output.ts";
import { Contradiction } from "../problem/problem.ts";
import { libraryHints } from "../run/build/libraries.ts";
import { Screen } from "../run/fork/screen.ts";
import { type Exam, gradeOn } from "./exam.ts";
import type { Report } from "./report.ts";
import type { Student } from "./roster.ts";
import { type Slips, slipsOf } from "./slips.ts";

/** A page has more room than a screen. */
const ON_A_PAGE = { input: 60, output: 20, errors: 25 };
const SOURCE = { lines: 2000, columns: 1000 };

export async function marked(
  { source, rivals = [] }: Student,
  exam: Exam,
  shrinkSeconds: number,
): Promise<Partial<Report>> {
  if (!source) return {};
  const { context, context: { problem } } = exam;
  try {
    const strict = await gradeOn(exam, source.path);
    const { failure: first, ...graded } = strict;
    const report = {
      grade: graded,
      listing: excerpt(decode(read(source.path)), SOURCE.lines, SOURCE.columns),
      missing: libraryHints(graded.compilerMessage ?? first?.run.stderrStart ?? ""),
    };
    if (strict.verdict === "AC") {
      return { ...report, reason: strict.isPyPy ? WITH_PYPY : undefined };
    }
    const pypy = strict.isPyPy ? `; ${WITH_PYPY}` : "";
    const slips = await slipsOf(exam, source.path, strict).catch(rethrowContradiction);
    const rival = await betterRival(exam, rivals, strict);
    const lost = {
      reason: printable((slips ? slipReason(slips) : reasonOf(strict)) + pypy + rival),
      needsLook: !!slips || !!rival,
      scoreWithoutSlips: slips?.mended.verdict === "CE" ? undefined : slips?.mended.score.total,
    };
    if (!first) return { ...report, ...lost };
    await using screen = new Screen();
    const trial = { ...strict.trial!, screen };
    const failure =
      await shrink(context, trial, first, shrinkSeconds).catch(rethrowContradiction) ?? first;
    const counterexample = {
      lines: headline(failure, trial),
      exhibits: exhibits(problem, failure, ON_A_PAGE),
      svg: await failureSvg(problem, failure),
      steps: failureSteps(problem, failure),
    };
    return { ...report, ...lost, counterexample };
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

/** A mark stands even if its explanation fails. But every student's may rest on a contradiction. */
function rethrowContradiction(error: unknown): undefined {
  if (error instanceof Contradiction) throw error;
}

function reasonOf({ verdict, failure, compilerMessage = "" }: Grade): string {
  const said = verdict === "RE" ? failure!.run.stderr : compilerMessage;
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
