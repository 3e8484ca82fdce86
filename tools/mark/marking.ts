/** Marks one student's solution, and finds out why it loses marks. */
import { decode, printable, quote } from "@gridproof/grid-core/internal";
import type { Case } from "../cases/case.ts";
import type { Context } from "../cases/context.ts";
import { type Entry, read } from "../files.ts";
import { exhibits, headline } from "../judge/failure_text.ts";
import { type Grade, grade, onSuite, type Terms, WITH_PYPY } from "../judge/grade.ts";
import { failureSteps, failureSvg } from "../judge/pictures.ts";
import { shrink } from "../judge/shrink.ts";
import { VERDICTS } from "../judge/verdict.ts";
import { excerpt } from "../output.ts";
import { Contradiction } from "../problem/problem.ts";
import { libraryHints } from "../run/build/libraries.ts";
import { Screen } from "../run/fork/screen.ts";
import type { Report } from "./report.ts";
import type { Student } from "./roster.ts";
import { type Slips, slipsOf } from "./slips.ts";

export interface Marking extends Terms {
  shrinkSeconds: number;
}

/** A page has more room than a screen. */
const ON_A_PAGE = { input: 60, output: 20, errors: 25 };
const SOURCE = { lines: 2000, columns: 1000 };

export async function marked(
  { source, rivals = [] }: Student,
  context: Context,
  suite: Case[],
  { shrinkSeconds, ...terms }: Marking,
): Promise<Partial<Report>> {
  if (!source) return {};
  const { problem } = context;
  try {
    const strict = await grade(context, source.path, terms, onSuite(context, suite));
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
    const slips = await slipsOf(context, suite, source.path, strict, terms).catch(
      rethrowContradiction,
    );
    const rival = await betterRival(context, suite, rivals, strict, terms);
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
    return {
      whyUnmarked: printable((error as Error).message.replaceAll(source.path, source.name)),
    };
  }
}

/** The choice among a student's programs goes by their names, so the teacher must hear if it has cost marks. */
async function betterRival(
  context: Context,
  suite: Case[],
  rivals: Entry[],
  strict: Grade,
  terms: Terms,
): Promise<string> {
  let [best, words] = [strict.score.total, ""];
  for (const { name, path } of rivals) {
    const rival = await grade(context, path, terms, onSuite(context, suite)).catch(
      rethrowContradiction,
    );
    const total = rival?.score.total ?? 0;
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
