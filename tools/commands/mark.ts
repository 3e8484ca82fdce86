import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { parseArguments, printable, quote, usageError } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import { closingLines } from "../cases/evidence_text.ts";
import { refuseEmptySubtask, type SuiteCase, suiteOf, worthOf } from "../cases/suite.ts";
import { Asymmetry } from "../cases/symmetry.ts";
import { identityOf, tryTo } from "../files.ts";
import { grade, type Terms } from "../judge/grade.ts";
import { failureSteps, failureSvg } from "../judge/pictures.ts";
import { exhibits, headline } from "../judge/report.ts";
import { shrink } from "../judge/shrink.ts";
import { OutFolder } from "../mark/out_folder.ts";
import type { Course } from "../mark/pages.ts";
import type { Report } from "../mark/report.ts";
import { rosterOf } from "../mark/roster.ts";
import { print, showProgress, warn } from "../output.ts";
import type { Problem } from "../problem/problem.ts";
import { libraryHints } from "../run/build/libraries.ts";
import { Screen } from "../run/fork/screen.ts";
import { Pool } from "../run/process/pool.ts";
import { whyMemoryIsUnknown } from "../run/process/wrapper.ts";
import {
  LIMIT_FLAGS,
  LIMITS_HELP,
  limitsOf,
  numberFlag,
  poolSize,
  problemNamed,
  refuseExtra,
  type Subcommand,
} from "../usage.ts";

const DEFAULT_SHRINK_SECONDS = 6;
/** A page has more room than a screen. */
const ON_A_PAGE = { input: 60, output: 20, errors: 25 };

export const mark: Subcommand = {
  summary: "score a class's solutions, with a page for each student",
  help: `Usage: gridproof mark PROBLEM FOLDER [FLAGS]

FOLDER holds a source file, or a subfolder, for each student. Writes marks.csv, index.html, and a
page for each student in students/. They are kept up to date, so Ctrl-C loses nothing finished.
The files of earlier runs are kept in earlier/.

This runs other people's code and is NOT A SANDBOX: a solution can read and change all that you
can, the marks too. Run it in a container or virtual machine with no network, or as a spare user.

  --out DIR           where the files go (default: marks)
${LIMITS_HELP}
  --shrink-time S     seconds for shrinking each counterexample (default: ${DEFAULT_SHRINK_SECONDS})

Exit status: 0 every student is marked, 1 one could not be, 2 it could not run.`,

  async run(args, more) {
    const { flags, words } = parseArguments(args, {
      ...LIMIT_FLAGS,
      "out": { type: "string" },
      "shrink-time": { type: "string" },
    });
    const [name, folder, extra] = [...words, ...more];
    const problem = await problemNamed(name);
    if (folder === undefined) throw usageError("expected a folder of solutions");
    refuseExtra(extra);
    const { out = "marks" } = flags;
    const limits = limitsOf(problem, flags);
    const shrinkSeconds = numberFlag("shrink-time", flags["shrink-time"], 0, 3600) ??
      DEFAULT_SHRINK_SECONDS;
    if (!problem.solver && !problem.programs.reference) {
      throw new InputError("marking needs answers, so name a reference in the problem file");
    }
    const outside = existsSync(out) ? tryTo("read", out, () => identityOf(out)) : undefined;
    const { students, unplaced } = rosterOf(folder, problem.name, outside);
    for (const line of unplaced) warn(`not marked: ${printable(line)}`);
    if (students.length === 0) {
      throw new InputError(`${quote(folder)} has no source files and no subfolders`);
    }
    const files = new OutFolder(out);

    using pool = new Pool(poolSize(flags));
    await problem.oracle.prepare(pool);
    // Small cases first, so that a counterexample is quick to shrink and a slow program seldom runs long.
    const suite = (await suiteOf(problem, pool)).sort((one, other) =>
      one.input.length - other.input.length
    );
    refuseEmptySubtask(problem, suite);
    const whyNoMemory = whyMemoryIsUnknown();
    const unchecked = suite.filter(({ expected }) => expected === undefined).length;
    const { lines, weaknesses } = worthOf(problem, suite);
    const caveats = [
      unchecked > 0 &&
      `On ${count(unchecked, "case")} the reference is too slow, so no answers were compared.`,
      whyNoMemory &&
      `Memory was not measured, so a solution that uses too much may pass; ${whyNoMemory}.`,
    ].filter((caveat) => typeof caveat === "string");
    const course: Course = {
      problem: problem.name,
      limits,
      points: problem.subtasks.map(({ points }) => points),
      isMemoryMeasured: !whyNoMemory,
      caveats: [...caveats, ...weaknesses.map((weakness) => `The tests are weak: ${weakness}`)],
    };
    caveats.forEach((caveat) => warn(`warning: ${caveat}`));

    const reports: Report[] = students.map((student) => ({ ...student }));
    const othersSources = new Set(
      students.flatMap(({ source }) => source ? resolve(source.path) : []),
    );
    const waiting = reports.values();
    let done = 0;
    await Promise.all(Array.from({ length: pool.size }, async () => {
      for (const report of waiting) {
        showProgress(`${done} of ${reports.length} marked; now ${printable(report.name)}`);
        Object.assign(
          report,
          await marked(report, problem, suite, { limits, pool, shrinkSeconds, othersSources }),
        );
        files.save(course, reports, report, unplaced);
        showProgress("");
        const result = report.grade
          ? `${report.grade.score.total}, ${report.grade.verdict}`
          : `not marked: ${report.whyUnmarked}`;
        print(printable(`[${++done}/${reports.length}] ${report.name}: ${result}`));
        for (const hint of report.missing ?? []) {
          warn(`warning: ${printable(report.name)}: ${hint}`);
        }
      }
    }));
    if (files.earlier) print(`The run before is now in ${quote(files.earlier)}.`);
    const wrote = `Wrote marks.csv, index.html and students/ to ${quote(out)}`;
    print([...lines, ...closingLines(wrote, weaknesses)].join("\n"));
    return reports.every(({ grade }) => grade) ? 0 : 1;
  },
};

async function marked(
  { source }: Report,
  problem: Problem,
  suite: SuiteCase[],
  { limits, shrinkSeconds, ...terms }: Terms & { shrinkSeconds: number },
): Promise<Partial<Report>> {
  if (!source) return { whyUnmarked: "no single source file in the folder" };
  try {
    // The coach has chosen the limits, so nothing is run on to see by how much it misses them.
    const firm = { ...limits, guessed: undefined };
    const { failure: first, ...graded } = await grade(problem, suite, source.path, {
      ...terms,
      limits: firm,
    });
    const missing = libraryHints(graded.compilerMessage ?? first?.run.stderrStart ?? "");
    if (!first) return { grade: graded, missing };
    await using screen = new Screen();
    const trial = { program: graded.program!, limits: firm, screen };
    // The mark stands even if the problem's own programs fail on a smaller input.
    const failure = await shrink(problem, trial, first, { ...terms, seconds: shrinkSeconds }).catch(
      (error) => {
        if (error instanceof Asymmetry) throw error;
        return { ...first, shrunk: "no" as const };
      },
    );
    return {
      grade: graded,
      missing,
      counterexample: {
        lines: headline(failure, firm),
        exhibits: exhibits(problem, failure, ON_A_PAGE),
        svg: await failureSvg(problem, failure),
        steps: failureSteps(problem, failure),
      },
    };
  } catch (error) {
    // Every student's mark may rest on the false claim.
    if (error instanceof Asymmetry) throw error;
    return { whyUnmarked: printable((error as Error).message) };
  }
}
