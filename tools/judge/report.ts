/** What a run of the judge has found, and that as text and as JSON. */
import { printable, VERSION } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import { isSearched, lookOf } from "../cases/case.ts";
import type { Evidence } from "../cases/evidence.ts";
import { asWarning, closingLines } from "../cases/evidence_text.ts";
import { excerpt, table } from "../output.ts";
import { boardSize } from "../problem/input.ts";
import type { Problem } from "../problem/problem.ts";
import { libraryHints } from "../run/build/libraries.ts";
import { timeOf } from "../run/limits.ts";
import type { Run } from "../run/process/runner.ts";
import { whyMemoryIsUnknown } from "../run/process/wrapper.ts";
import { describeFailure } from "./failure_text.ts";
import type { Grade } from "./grade.ts";
import { hintsOn, placeLines, placeOf } from "./hints.ts";
import type { Outcome } from "./outcome.ts";
import type { HiddenFault } from "./sanitizers.ts";
import type { Score } from "./score.ts";
import { hasFailed, type Result } from "./trial.ts";
import { VERDICTS } from "./verdict.ts";

export interface Report {
  problem: Problem;
  /** Its failure is shrunk. */
  grade: Grade;
  /** For an AC. */
  hiddenFault?: HiddenFault;
  isScored: boolean;
  outcome: Outcome;
  evidence: Evidence;
  evidenceLines: string[];
  /** What makes an AC weak. */
  weaknesses: string[];
  /** The flags that repeat its search. */
  seed?: number;
  count?: number;
  /** The files that hold its failure, or whether those of an earlier one were retired. */
  saved?: string[];
  hasRetired?: boolean;
}

const MAX_COMPILER_LINES = 30;
const NEAR_LIMIT = 0.75;

export function reportText(report: Report): string {
  const { problem, grade, isScored, saved = [], hasRetired, hiddenFault, seed, count } = report;
  const { failure, trial, compilerMessage } = grade;
  if (compilerMessage !== undefined) {
    const said = excerpt(compilerMessage, MAX_COMPILER_LINES, 300);
    return [...said, ...libraryHints(compilerMessage), `CE: ${VERDICTS.CE}.`].join("\n");
  }
  const repeat = `--seed ${seed}${count === undefined ? "" : ` --count ${count}`}`;
  const isRepeatable = seed !== undefined && failure?.case.group !== "hunt";
  return [
    ...failure ? [...isScored ? [""] : [], ...describeFailure(problem, failure, trial!), ""] : [],
    ...placeLines(hiddenFault).map(printable),
    ...saved.length > 0 ? [printable(`Wrote ${saved.join(", ")}.`)] : [],
    ...hasRetired ? ["The files of the earlier failure now end in .old."] : [],
    ...isScored ? scoreLines(grade.score) : [],
    ...failure ? [] : report.evidenceLines,
    ...slowestLines(report.outcome),
    ...isRepeatable ? [`Repeat this run with ${repeat} (gridproof ${VERSION}).`] : [],
    ...closingLines(verdictLine(report), report.weaknesses, risksOf(report)),
  ].join("\n");
}

/** A list of a score's cases leaves out the thousands of searched ones that pass. */
export function isListed(result: Result): boolean {
  return !isSearched(result.case) || hasFailed(result);
}

export function caseLine({ case: { name, expected }, run, ruling }: Result): string {
  const { verdict, checkedBy } = ruling;
  const figures = [
    run.cpuSeconds?.toFixed(2) ?? "?",
    run.seconds.toFixed(2),
    run.mebibytes?.toFixed(0) ?? "?",
  ];
  const [cpu, clock, memory] = figures.map((figure) => figure.padStart(5));
  const caveat = expected !== undefined || verdict === "WA"
    ? ""
    : checkedBy === "symmetry"
    ? " (checked by symmetry)"
    : " (answers not compared)";
  return `${verdict.padEnd(3)} ${cpu} s CPU ${clock} s clock ${memory} MiB  ${name}${caveat}`;
}

function scoreLines({ total, subtasks }: Score): string[] {
  const rows = subtasks.map(({ points, earned, cases, verdict }, at) => [
    `Subtask ${at + 1}:`,
    `${earned} of ${points}`,
    count(cases, "case"),
    cases > 0 ? verdict : "",
  ]);
  return [...rows.length > 1 ? table(rows) : [], `Score: ${total} of 100.`];
}

function slowestLines({ slowest, peakMebibytes, isPeakPartial }: Outcome): string[] {
  if (!slowest) return [];
  const { cpuSeconds, seconds } = slowest.run;
  const cpu = cpuSeconds === null
    ? "CPU time not measured"
    : `${cpuSeconds.toFixed(2)} s of CPU time`;
  const times = `${cpu}, ${seconds.toFixed(2)} s by the clock`;
  const memory = peakMebibytes === null
    ? `not measured; ${whyMemoryIsUnknown() ?? "the program was stopped"}`
    : `${isPeakPartial ? "at least " : ""}${peakMebibytes.toFixed(0)} MiB`;
  const { group, name } = slowest.case;
  const which = group === "hunt" ? printable(`${name}: ${lookOf(slowest.case)}`) : name;
  return [`Slowest case: ${times} (${which}). Peak memory: ${memory}.`];
}

function verdictLine({ grade, isScored, outcome: { passed, unchecked } }: Report): string {
  const { verdict, failure, isPyPy } = grade;
  const lead = `${verdict}: ${VERDICTS[verdict]}`;
  const cases = `${count(passed, "case")} passed${isPyPy ? " with PyPy" : ""}`;
  if (failure) return `${lead} (${failure.ruling.detail}), ${isScored ? "" : "after "}${cases}`;
  const caveat = `, ${unchecked.toLocaleString("en")} of them with no answers compared`;
  return `${lead}, ${cases}${unchecked > 0 ? caveat : ""}`;
}

/** Why an accepted program may still fail on a real judge. Each is a clause. */
function risksOf(
  { grade: { verdict, trial }, outcome, hiddenFault, saved = [] }: Report,
): string[] {
  if (verdict !== "AC") return [];
  const { slowest, peakMebibytes } = outcome;
  const near = (used: number, limit: number, what: string): string[] =>
    used >= NEAR_LIMIT * limit
      ? [`it needs ${Math.floor(100 * used / limit)}% of the ${what}`]
      : [];
  const [seconds, { limits }] = [slowest ? timeOf(slowest.run) : 0, trial!];
  const input = saved.length > 0 ? ` on the input ${saved[0]}` : "";
  return [
    ...hiddenFault
      ? [`the sanitizers find a fault at ${hiddenFault.file}:${hiddenFault.line}${input}`]
      : [],
    ...seconds > limits.seconds
      ? ["it went over the time limit while the machine was busy, so judge it again on a quiet one"]
      : near(seconds, limits.seconds, "time limit"),
    ...near(peakMebibytes ?? 0, limits.mebibytes, "memory limit"),
  ].map(printable);
}

export function reportJson(report: Report): object {
  const { problem, grade, outcome, seed = null, count = null } = report;
  const { slowest, peakMebibytes, longestCompared } = outcome;
  const listed = grade.marks.filter(isListed);
  const place = grade.failure ? placeOf(grade.failure, grade.trial!) : report.hiddenFault;
  return {
    problem: problem.name,
    verdict: grade.verdict,
    pypy: !!grade.isPyPy,
    seed,
    passed: outcome.passed,
    unchecked: outcome.unchecked,
    comparedUpTo: longestCompared ? boardSize(problem, longestCompared) : null,
    evidence: report.evidence,
    warnings: report.weaknesses.map(asWarning),
    slowest: { case: slowest?.case.name ?? "", ...figuresOf(slowest?.run) },
    peakMebibytes: peakMebibytes && +peakMebibytes.toFixed(1),
    failure: grade.verdict === "AC" ? null : failureJson(report),
    fault: place ? { ...place, input: report.saved?.[0] ?? null } : null,
    risks: risksOf(report),
    count,
    ...report.isScored && {
      score: grade.score.total,
      subtasks: grade.trial && grade.score.subtasks,
      cases: grade.trial && listed.map(({ case: { name, subtasks }, run, ruling }) => ({
        case: name,
        verdict: ruling.verdict,
        ...figuresOf(run),
        subtasks: subtasks!.map((at) => at + 1),
      })),
    },
  };
}

/** A CE has no failing case. */
function failureJson({ grade: { failure, trial, compilerMessage }, saved = [] }: Report): object {
  return {
    case: failure?.case.name ?? "",
    detail: failure?.ruling.detail ?? VERDICTS.CE,
    hints: failure ? hintsOn(failure, trial!) : libraryHints(compilerMessage!),
    exitCode: failure?.run.exitCode ?? null,
    signal: failure?.run.signal ?? null,
    stderr: failure?.run.stderr ?? compilerMessage,
    shrunk: failure?.case.shrunk ?? "no",
    turn: failure?.ruling.twin?.turn ?? null,
    files: saved,
  };
}

function figuresOf(run: Run | undefined): { seconds: number; cpuSeconds: number | null } {
  const cpu = run?.cpuSeconds ?? null;
  return { seconds: +(run?.seconds ?? 0).toFixed(4), cpuSeconds: cpu && +cpu.toFixed(4) };
}
