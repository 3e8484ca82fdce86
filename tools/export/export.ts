import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { printable, quote } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import { type Case, isSearched } from "../cases/case.ts";
import type { Context } from "../cases/context.ts";
import { closingLines } from "../cases/evidence_text.ts";
import { casesToStore } from "../cases/stored.ts";
import { keptSuiteOf } from "../cases/kept_suite.ts";
import { refuseEmptySubtask, storable, worthOf } from "../cases/suite.ts";
import { filesUnder, isFile, replace } from "../files.ts";
import { breachOf, gradeAll, holds, solutionsOf } from "../judge/claims.ts";
import { regraded } from "../judge/grade.ts";
import { hasFailed } from "../judge/trial.ts";
import { Fault, print, warn } from "../output.ts";
import type { Problem, Solution } from "../problem/problem.ts";
import { languagesOf } from "../run/build/languages.ts";
import type { Limits } from "../run/limits.ts";
import { refuseChoice } from "../usage.ts";
import { hydro } from "./hydro.ts";
import { icpc } from "./icpc.ts";
import { luogu } from "./luogu.ts";
import type { Exporter, Material, Request } from "./package.ts";
import { zipOf } from "./zip.ts";

const EXPORTERS = new Map<string | undefined, Exporter>(Object.entries({ icpc, hydro, luogu }));

export async function exportProblem(context: Context, request: Request): Promise<void> {
  const { problem, oracle, pool } = context;
  const { format, isScored, out } = request;
  const exporter = EXPORTERS.get(format) ??
    refuseChoice("a --format", [...EXPORTERS.keys()] as string[], format);
  refuseTaken(request);
  if (problem.files) {
    throw new InputError(
      "these judges cannot take both files and the standard streams, so the package would reject right solutions; " +
        "leave out the key files, and have the solutions use the standard streams",
    );
  }
  const solutions = solutionsFor(problem, request, exporter);

  await oracle.prepare(pool);
  await exporter.check?.(context);
  const whole = await keptSuiteOf(context);
  refuseUnanswered(problem, whole);
  const all = storable(context, whole);
  const isScoreDeclared = solutions.some(({ claim }) => typeof claim === "number");
  if (isScored || exporter !== icpc || isScoreDeclared) refuseEmptySubtask(problem, all);
  const limits = packedLimits(exporter, request);
  // No judge runs twins.
  const judging = { ...context, problem: { ...problem, symmetry: undefined } };
  const doubted = solutions.filter((one) =>
    !one.isOurs && one.program !== problem.programs.reference
  );
  const searched = await gradeAll(judging, doubted, limits, all.filter(isSearched));
  const failures = searched.flatMap(({ grade }) => grade.marks.filter(hasFailed));
  const suite = await casesToStore(context, all, failures.map((failure) => failure.case));
  const graded = await gradeAll(judging, solutions, limits, suite, ["WA", "RE"]);
  // A built-in problem's declarations may fail under other limits, which its user cannot mend.
  for (const one of graded) if (one.isOurs && !holds(one)) one.claim = undefined;
  if (!graded.some(({ grade }) => grade.marks.some(({ ruling }) => ruling.verdict === "AC"))) {
    // Only an output that a checker accepts shows how the package must call it.
    const test = suite.find(({ expected }) => expected.trim()) ?? suite[0];
    await pool.use((runner) => oracle.fault(test, Buffer.from(test.expected), runner));
  }
  const notes = new Set<string>();
  const countsIn = new Map<Case, number[]>(suite.map((one) => [one, one.subtasks]));
  const material: Material = {
    ...{ ...request, problem, oracle, limits, suite, solutions: graded, countsIn },
    points: problem.subtasks.map(({ points }) => points),
    note: (message) => notes.add(message),
  };
  const files = exporter.files(material);
  const packed = new Set(Object.values(files));
  for (const one of suite) if (!packed.has(one.input)) countsIn.delete(one);
  const breaches = breachesOf(material);
  if (breaches.length > 0) {
    const fail = breaches.length === 1 ? "fails" : "fail";
    throw new Fault(`${count(breaches.length, "declaration")} ${fail}, so nothing is written`, [
      ...breaches.flat(),
      "`gridproof check` searches for the missing tests. If the verdict is right, change the declaration.",
    ]);
  }
  const zip = await zipOf(files);
  // The name may have been taken meanwhile.
  refuseTaken(request);
  replace(out, zip);
  for (const note of notes) warn(`note: ${note}`);
  const cases = Object.keys(files).filter((name) => name.endsWith(".in")).length;
  const { lines, weaknesses } = worthOf(context, whole, [...countsIn.keys()]);
  const wrote = `Wrote ${quote(out)}: ${cases} cases, ${(zip.length / 1e6).toFixed(1)} MB`;
  print([...lines, ...closingLines(wrote, weaknesses)].join("\n"));
}

/** The solutions must keep the limits that the package will have. */
function packedLimits({ hasLanguageLimits }: Exporter, { limits }: Request): Limits {
  const others = Object.keys({ ...limits.languages?.seconds, ...limits.languages?.mebibytes });
  if (hasLanguageLimits || others.length === 0) return limits;
  warn(`note: this format has only the default limits, also for ${others.join(" and ")}`);
  return { ...limits, languages: undefined };
}

/** The source files to judge: the problem's own, and those of --solutions that are not among them. */
function solutionsFor(
  problem: Problem,
  request: Request,
  { hasSubmissions }: Exporter,
): Solution[] {
  // A built-in problem's need a compiler, and its kept mistakes choose the cases without one.
  const own = hasSubmissions
    ? solutionsOf(problem)
    : problem.solutions.filter(({ isOurs }) => !isOurs);
  const more = solutionsIn(request.moreSolutions);
  const byFile = Map.groupBy(
    [...own, ...more].filter(({ program }) => typeof program === "string"),
    ({ program }) => resolve(program as string),
  );
  return Array.from(byFile.values(), ([first]) => first);
}

/** The cases that a reference is too slow for are the very ones that stop slow programs. */
function refuseUnanswered({ programs: { reference } }: Problem, suite: Case[]): void {
  const left = suite.filter((one) => one.expected === undefined && !one.isOutsideLimits);
  // A setter with no reference may pack the tests that they have answered themselves.
  const hasOwn = suite.some(({ group, expected }) => group === "test" && expected !== undefined);
  if (left.length === 0 || !reference && hasOwn) return;
  const cases = count(left.length, "case");
  throw new Fault(
    reference
      ? `the reference ${quote(reference)} is too slow for ${cases}`
      : `the problem file names no reference, so there is no answer for ${cases}`,
    [
      `The first is ${left[0].name}. A package without them would accept slow programs.`,
      "Name a fast solution first, as in reference: [model.cpp, brute.py], or narrow the limits.",
    ],
  );
}

/** A declaration must hold on all that could be packed, and also on what is. */
function breachesOf({ problem, solutions, countsIn }: Material): string[][] {
  return solutions.flatMap((solution) => {
    if (!holds(solution)) return [breachOf(solution)];
    const marks = solution.grade.marks.filter((mark) => countsIn.has(mark.case))
      .map((mark) => ({ ...mark, case: { ...mark.case, subtasks: countsIn.get(mark.case) } }));
    const kept = { ...solution, grade: regraded(problem, solution.grade, marks) };
    return holds(kept) ? [] : [[`On the cases that the package has room for, ${breachOf(kept)}`]];
  });
}

function solutionsIn(path: string | undefined): Solution[] {
  if (path === undefined) return [];
  if (isFile(path)) return [{ name: printable(path), program: path }];
  const files = filesUnder(path, warn).filter(({ name }) => languagesOf(name).length > 0);
  return files.flatMap(({ path }) => solutionsIn(path));
}

function refuseTaken({ out, isForced }: Request): void {
  if (isForced || !existsSync(out)) return;
  throw new InputError(
    `${quote(out)} is there already; --force replaces it, and --out names another`,
  );
}
