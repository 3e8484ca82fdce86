import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { quote, type Values } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import type { Context } from "../cases/context.ts";
import { asWarning, closingLines, linesOnPrograms } from "../cases/evidence_text.ts";
import { keptSuiteOf } from "../cases/kept_suite.ts";
import { refuseEmptySubtask, storable, worthOf } from "../cases/suite.ts";
import {
  evidenceBySubtask,
  findingLines,
  tableOf,
  weaknessesOfSolutions,
} from "../check/report.ts";
import { searchSurvivors, USUAL_COUNT } from "../check/survivors.ts";
import { isFile, tryTo } from "../files.ts";
import { breachOf, gradeAll, holds, solutionsOf } from "../judge/claims.ts";
import { withContext } from "../judge/with_context.ts";
import { print, warn } from "../output.ts";
import { problemNamed, refuseExtra, type Subcommand } from "../usage.ts";
import { COUNT, LIMIT_FLAGS, limitsFromFlags, SEED } from "./flags.ts";

/** Not the suite's. It is fixed, so that --add saves the small cases that the run before it showed. */
const DEFAULT_SEED = 2;
const DEFAULT_COUNT = `${USUAL_COUNT.forked}, or ${USUAL_COUNT.ordinary} with no forked runs`;

const FLAGS = {
  add: { help: "save those cases into the folder that tests names; it replaces no file" },
  seed: { ...SEED, help: `search differently (default: ${DEFAULT_SEED})` },
  count: { ...COUNT, help: `small cases for each search (default: ${DEFAULT_COUNT})` },
  ...LIMIT_FLAGS,
};

type Given = Values<typeof FLAGS>;

export const check: Subcommand<typeof FLAGS> = {
  summary: "try a problem's tests on its declared solutions, and find the missing ones",
  usage: `Usage: gridproof check PROBLEM [FLAGS]

Judges each of the problem file's solutions on the cases that mark and export use, and compares what
it gets with what is declared. Where a wrong solution passes a subtask, it searches within that
subtask for a small case that it fails, and hunts for a large one.`,
  flags: FLAGS,
  notes: "Exit status: 0 every declaration holds, 1 one does not, 2 it could not run.",

  async run(flags, words, more) {
    let problem = problemNamed(words[0]);
    refuseExtra(words[1] ?? more[0]);
    const { tests } = problem;
    if (flags.add && (!tests || isFile(tests))) {
      throw new InputError("--add needs a problem file that names a folder, as in tests: secret");
    }
    if (tests && !existsSync(tests)) {
      warn(`note: there is no ${quote(tests)} for tests yet; other commands need that folder`);
      problem = { ...problem, tests: undefined };
    }
    return await withContext(problem, flags, (context) => checked(context, flags, tests));
  },
};

/** New cases go into the folder of `tests`. Returns the exit status. */
async function checked(context: Context, flags: Given, tests?: string): Promise<number> {
  const { problem, oracle, pool } = context;
  const limits = limitsFromFlags(problem.limits, flags);
  await oracle.prepare(pool);
  const whole = await keptSuiteOf(context);
  const suite = storable(context, whole);
  refuseEmptySubtask(problem, suite);
  const before = await gradeAll(context, solutionsOf(problem), limits, suite);
  const { weaknesses } = worthOf(context, whole, suite);
  const bySubtask = evidenceBySubtask(context, suite, weaknesses);
  const evidence = [...bySubtask.lines, ...linesOnPrograms(context)];
  print([...tableOf(problem, before), "", ...evidence].join("\n").trimEnd());

  let found = 0;
  const after = before.map((solution) => ({ ...solution }));
  const options = { suite, seed: flags.seed ?? DEFAULT_SEED, count: flags.count };
  for await (const finding of searchSurvivors(context, after, options)) {
    print(["", ...findingLines(problem, finding)].join("\n"));
    if (!finding.test) continue;
    found++;
    if (!flags.add) continue;
    print(`  Saved as ${quote(addTest(tests!, finding.solution.name, finding.test.input))}.`);
  }
  const cases = count(found, "new case");
  if (found > 0) print(["", `With the ${cases}:`, ...tableOf(problem, after)].join("\n"));

  const solutions = flags.add ? after : before;
  const broken = solutions.filter((solution) => !holds(solution));
  const remedy = `${tests ? "Run" : "Name a folder with the key tests, and run"} again with --add.`;
  const warnings = [
    ...found > 0 && !flags.add ? [`the tests lack the ${cases} above. ${remedy}`] : [],
    ...weaknessesOfSolutions(solutions),
    ...weaknesses,
    ...bySubtask.weaknesses,
  ];
  const declared = count(problem.solutions.length, "declaration");
  const closing = broken.length === 0
    ? closingLines(`Checked ${declared}: none fails`, warnings)
    : [
      ...warnings.map(asWarning),
      ...broken.flatMap(breachOf),
      `Checked ${declared}: ${broken.length} ${broken.length === 1 ? "fails" : "fail"}.`,
    ];
  print(["", ...closing].join("\n"));
  return broken.length === 0 ? 0 : 1;
}

/** Saves an input among the setter's tests, under a new name that tells whom it convicts. Returns its path. */
function addTest(folder: string, solution: string, input: Uint8Array): string {
  const name = parse(solution).name.replace(/[^\p{L}\p{N}_-]/gu, "-");
  for (let number = 1;; number++) {
    const stem = join(folder, `against-${name}-${number}`);
    // An answer file that is left over would be taken for this test's.
    if ([".in", ".out", ".ans"].some((ending) => existsSync(stem + ending))) continue;
    tryTo("write", `${stem}.in`, () => {
      mkdirSync(folder, { recursive: true });
      writeFileSync(`${stem}.in`, input, { flag: "wx" });
    });
    return `${stem}.in`;
  }
}
