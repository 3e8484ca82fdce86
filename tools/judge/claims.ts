/** Holds a problem's solutions to what is declared of them. */
import { basename, join } from "node:path";
import { printable, quote } from "@gridproof/grid-core/internal";
import { type Case, isSearched } from "../cases/case.ts";
import type { Context } from "../cases/context.ts";
import { temporaryFolder } from "../cleanup.ts";
import { read, replace } from "../files.ts";
import { excerpt, showProgress } from "../output.ts";
import type { Problem, Solution } from "../problem/problem.ts";
import type { Limits } from "../run/limits.ts";
import { allEnded } from "../run/process/in_order.ts";
import { type Grade, grade, onSuite, WITH_PYPY } from "./grade.ts";
import type { Verdict } from "./verdict.ts";

export interface Graded extends Solution {
  grade: Grade;
}

/** The declared solutions, and before them the first reference if it is not among them. */
export function solutionsOf({ solutions, programs: { reference } }: Problem): Solution[] {
  const isListed = !reference || solutions.some(({ program }) => program === reference);
  const first = isListed ? [] : [{ name: printable(reference), program: reference }];
  return [...first, ...solutions.map(copiedOut)];
}

/** A standalone binary holds the built-in solutions in a folder that no compiler can see. */
function copiedOut(solution: Solution): Solution {
  if (!solution.isOurs || typeof solution.program !== "string") return solution;
  const program = join(temporaryFolder().path, basename(solution.program));
  replace(program, read(solution.program));
  return { ...solution, program };
}

export async function gradeAll(
  context: Context,
  solutions: Solution[],
  limits: Limits,
  suite: Case[],
  goesOnAfter?: Verdict[],
): Promise<Graded[]> {
  showProgress("building the solutions");
  const graded = await allEnded(solutions.map(async (solution) => {
    const { name: label, program } = solution;
    // A built-in problem's mistakes cannot be forked, and its fixed cases are there to catch them.
    const cases = typeof program === "string" ? suite : suite.filter((one) => !isSearched(one));
    const examination = onSuite(context, cases, goesOnAfter);
    return { ...solution, grade: await grade(context, program, { limits, label }, examination) };
  }));
  showProgress("");
  for (const { name, grade } of graded) {
    if (grade.isPyPy) context.note(`note: ${quote(name)} is ${WITH_PYPY}`);
  }
  return graded;
}

/** A source that does not compile tests nothing, so no claim holds for it. */
export function holds({ claim, grade: { verdict, score } }: Graded): boolean {
  if (claim === undefined) return true;
  if (verdict === "CE") return false;
  if (typeof claim === "number") return score.total === claim;
  return claim === "rejected" ? verdict !== "AC" : verdict === claim;
}

/** What a solution gets in place of its claim, in words. */
export function breachOf({ name, claim, grade }: Graded): string[] {
  const { verdict, score, marks, compilerMessage } = grade;
  const isScore = typeof claim === "number";
  const but = `${quote(name)} is declared ${isScore ? "to score " : ""}${claim}, but`;
  if (compilerMessage !== undefined) {
    const said = excerpt(compilerMessage, 8, 200).map((line) => `  ${line}`);
    return [`${but} does not compile:`, ...said];
  }
  const failure = marks.find(({ ruling }) => ruling.verdict !== "AC");
  if (!failure) return [`${but} passes the tests.`];
  const how = printable(`${verdict} on ${failure.case.name} (${failure.ruling.detail})`);
  return [
    isScore ? `${but} scores ${score.total}; its first failure is ${how}.` : `${but} gets ${how}.`,
  ];
}
