/** What `check` says. */
import { printable, quote } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import { lookOf } from "../cases/case.ts";
import { type Context, within } from "../cases/context.ts";
import { Tally } from "../cases/evidence.ts";
import { lineOnCases } from "../cases/evidence_text.ts";
import { type Answered, FEWEST_TESTS } from "../cases/suite.ts";
import { weaknessesOf } from "../cases/weaknesses.ts";
import { type Graded, holds } from "../judge/claims.ts";
import { asAnothers, exhibits } from "../judge/failure_text.ts";
import { table } from "../output.ts";
import { reachIn } from "../problem/input.ts";
import type { Problem } from "../problem/problem.ts";
import { timeOf } from "../run/limits.ts";
import type { Finding } from "./survivors.ts";

/** A right solution should leave this share of the time limit for a slower judge. */
const MARGIN = 0.5;

/** The solutions against the subtasks. */
export function tableOf({ subtasks }: Problem, solutions: Graded[]): string[] {
  const ifScored = (cells: string[]): string[] => subtasks.length > 1 ? cells : [];
  const titles = subtasks.map(({ points }, at) => `Subtask ${at + 1} (${points})`);
  const head = ifScored([...titles, "Score"]);
  const rows = solutions.map((solution) => {
    const { name, claim, grade: { verdict, score, marks, trial } } = solution;
    const isOver = marks.some(({ ruling }) => ruling.verdict === "TLE");
    const slowest = verdict === "CE" ? "-" : `${slowestOf(solution)} s`;
    return [
      name,
      claim === undefined ? "-" : typeof claim === "number" ? `${claim} points` : claim,
      verdict,
      ...ifScored([...score.subtasks.map(({ verdict }) => verdict), `${score.total}`]),
      isOver ? `over ${trial!.limits.seconds} s` : slowest,
      claim === undefined ? "-" : holds(solution) ? "yes" : "NO",
    ];
  });
  return table([["Solution", "Declared", "Actual", ...head, "Slowest", "Holds"], ...rows]);
}

function slowestOf({ grade: { marks } }: Graded): string {
  return Math.max(0, ...marks.map(({ run }) => timeOf(run))).toFixed(2);
}

/** What the cases of each subtask test, and the weaknesses that are its own and not among the `known`. */
export function evidenceBySubtask(
  whole: Context,
  suite: Answered[],
  known: string[],
): { lines: string[]; weaknesses: string[] } {
  const { subtasks } = whole.problem;
  const [lines, weaknesses]: string[][] = [[], []];
  for (const [at, subtask] of subtasks.entries()) {
    const context = within(whole, subtask);
    const own = suite.filter(({ subtasks }) => subtasks.includes(at))
      .map((one) => ({ ...one, reach: reachIn(subtask.format, one.input) }));
    const { evidence } = new Tally(context, own);
    const title = `Subtask ${at + 1} (${count(subtask.points, "point")}) has `;
    lines.push((subtasks.length > 1 ? title : "") + lineOnCases(evidence));
    if (subtasks.length === 1) continue;
    for (const weakness of weaknessesOf(context, evidence, { fewest: FEWEST_TESTS })) {
      if (!known.includes(weakness)) weaknesses.push(`in subtask ${at + 1}, ${weakness}`);
    }
  }
  return { lines, weaknesses };
}

/** Where the solutions show too little about the tests and the limits. */
export function weaknessesOfSolutions(solutions: Graded[]): string[] {
  const right = solutions.filter(({ grade }) => grade.verdict === "AC");
  return [
    !solutions.some(({ claim = "AC" }) => claim !== "AC" && claim !== 100) &&
    "no wrong solution is declared, so nothing shows that the tests reject one. Add some to solutions.",
    right.length === 0 &&
    "no solution passes every case, so nothing shows that the limits can be kept. Add a right one to solutions.",
    right.length > 0 &&
    right.every((one) => +slowestOf(one) > MARGIN * one.grade.trial!.limits.seconds) &&
    "every right solution needs over half the time limit, so it may fail on a slower judge. Raise time-limit.",
  ].filter((weakness) => typeof weakness === "string");
}

export function findingLines(problem: Problem, finding: Finding): string[] {
  const { solution: { name, claim }, subtask, passed, failure, test } = finding;
  const isScored = problem.subtasks.length > 1;
  const survives = `${quote(name)} passes ${isScored ? `subtask ${subtask + 1}` : "the tests"}`;
  if (!failure) {
    const passes = `${survives}, and ${count(passed, "more case")} too.`;
    const isUndeclared = isScored && typeof claim !== "number";
    return [isUndeclared ? `${passes} If it is meant to, declare its score.` : passes];
  }
  const { verdict, detail, growth } = failure.ruling;
  return [
    `${survives}, but gets ${verdict} on a new case (${printable(detail)}).`,
    ...failure.case.shrunk ? [] : [`  The case: ${printable(lookOf(failure.case))}.`],
    ...growth ? [`  ${growth}`] : [],
    ...exhibits(problem, failure).map(asAnothers).flatMap(([title, lines]) => [
      `  ${title}:`,
      ...lines.map((line) => `    ${line}`),
    ]),
    ...test ? [] : ["  The reference is too slow for this case, so it cannot be a test."],
  ];
}
