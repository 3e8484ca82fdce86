import { join } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { printable } from "@gridproof/grid-core/internal";
import { answersTo, boardsIn, Random } from "@gridproof/grid-core/kit";
import type { Context } from "../cases/context.ts";
import { FIXED_SEED } from "../cases/fixed.ts";
import { type TestFiles, testsIn } from "../cases/folder.ts";
import { savedCases } from "../cases/saved.ts";
import { list, read, solverCommand } from "../files.ts";
import { limitOrCrash, VERDICTS } from "../judge/verdict.ts";
import { withContext } from "../judge/with_context.ts";
import { print } from "../output.ts";
import { BUILT_IN_NAMES, type BuiltIn } from "../problem/built_in.ts";
import { difference, lines, savedAnswers } from "../problem/compare.ts";
import type { AnySolver } from "../problem/input.ts";
import type { Problem } from "../problem/problem.ts";
import type { Runner } from "../run/process/runner.ts";
import { problemNamed, refuseExtra, type Subcommand } from "../usage.ts";
import { COUNT, MAX_SEED, SEED } from "./flags.ts";

type Report = (name: string, fault: string | undefined) => void;

const LIMITS = { seconds: 60, mebibytes: 4096 };
const CUTOFFS = { cpuSeconds: Infinity, clockSeconds: LIMITS.seconds, mebibytes: Infinity };
/** The larger ones lie round the edges of words, tiles and vectors. */
const SIZES = {
  small: [2, 3, 4, 4, 5, 5, 5, 6],
  larger: [7, 8, 9, 11, 15, 16, 17, 24, 31, 32, 33, 63, 64, 65, 129],
};
const DEFAULT_COUNT = 24;
const USUAL_REFERENCE_SIZE = 6;
const MAX_EXPLAINED_SIZE = 39;

const FLAGS = {
  fixtures: {
    value: "DIR",
    help: "holds a folder for each problem, with NAME.in and NAME.out files; only they run",
  },
  seed: { ...SEED, help: `for the generated inputs (default: ${FIXED_SEED})` },
  count: {
    ...COUNT,
    help:
      `small inputs of each family, besides larger ones; 0 for none at all (default: ${DEFAULT_COUNT})`,
  },
};

export const crosscheck: Subcommand<typeof FLAGS> = {
  summary: "check the solvers against the fixtures, each other and the rules",
  usage: `Usage: gridproof crosscheck [PROBLEM] [FLAGS] [-- PROGRAM...]

Runs each problem's main.ts on each fixture, as a process. The .out file must agree with it, with
the plain solver, the reference and the explanation, and the explanation must replay. Then compares
the kernel with all of those on generated inputs. A problem file's reference is run on its samples.`,
  flags: FLAGS,
  notes:
    `PROGRAM runs in place of main.ts, on the fixtures alone; {problem} in it is the problem's name.

Exit status: 0 all agree, 1 a mismatch, a file without its partner or no fixtures, 2 usage.`,

  async run(flags, [name, extra], program) {
    refuseExtra(extra);
    const names = name === undefined ? BUILT_IN_NAMES : [name];
    const seed = flags.seed ?? FIXED_SEED;
    const count = flags.count ?? (flags.fixtures || program.length > 0 ? 0 : DEFAULT_COUNT);
    const totals = { passed: 0, failed: 0 };
    const report: Report = (name, fault) => {
      totals[fault ? "failed" : "passed"]++;
      print(printable(fault ? `FAIL ${name}: ${fault}` : `ok   ${name}`));
    };
    const given = flags.fixtures
      ? list(flags.fixtures).filter((entry) => !/^\.|\.md$|^examples$/.test(entry))
      : [];
    for (const problem of names.map(problemNamed)) {
      const folder = flags.fixtures ? join(flags.fixtures, problem.name) : problem.fixtures;
      const hasFixtures = folder && (!flags.fixtures || given.includes(problem.name));
      const check = (context: Context): Promise<void> =>
        checkFixtures(context, folder!, program, report);
      if (hasFixtures) await withContext(problem, { jobs: 1 }, check);
      if (count > 0 && problem.solver) checkGenerated(problem, seed, count, report);
    }
    for (const entry of name === undefined ? given : []) {
      if (!names.includes(entry)) report(entry, "no problem has this name");
    }
    if (totals.passed + totals.failed === 0) report(flags.fixtures ?? name, "no fixtures");
    print(`${totals.passed} passed, ${totals.failed} failed`);
    return totals.failed > 0 ? 1 : 0;
  },
};

async function checkFixtures(
  context: Context,
  folder: string,
  given: string[],
  report: Report,
): Promise<void> {
  const { problem: { name, home }, oracle, pool } = context;
  const command = home && given.length === 0
    ? solverCommand({ home })
    : given.map((word) => word.replaceAll("{problem}", () => name));
  await oracle.prepare(pool);
  const fail = (message: string): void => report(name, message.replace(/^warning: /, ""));
  for (const files of await testsIn(folder, fail).catch((error) => fail(messageOf(error))) ?? []) {
    const fault = await pool.use((runner) => faultOn(context, files, command, runner))
      .catch(messageOf);
    report(`${name}/${files.name}`, fault);
  }
}

/** A bad fixture is a failure, and does not stop the check. */
function messageOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}

async function faultOn(
  context: Context,
  files: TestFiles,
  command: string[],
  runner: Runner,
): Promise<string | undefined> {
  const { problem, problem: { solver }, oracle } = context;
  if (!files.answer) return "it has no file of answers";
  // A solver must take an untidy file as it is. Making a sample holds the reference to it.
  const test = solver
    ? { input: read(files.input.path), expected: savedAnswers(read(files.answer.path), "0") }
    : (await savedCases(context, [files], "sample")[0].make(runner))!;
  if (command.length > 0) {
    const run = await runner.run({ command, folder: "." }, test.input, CUTOFFS, problem.files);
    const { verdict, detail } = limitOrCrash(run, LIMITS) ??
      { verdict: "WA" as const, detail: await oracle.fault(test, run.stdout, runner) };
    if (detail) return `solver: ${VERDICTS[verdict]}, ${detail} ${run.stderr}`.trim();
  }
  return solver && disagreement(solver, () => test.input, test);
}

export function checkGenerated(
  problem: Problem,
  seed: number,
  count: number,
  report: Report,
): void {
  const { solver, families = [], size: full } = problem as BuiltIn;
  const { referenceSize = USUAL_REFERENCE_SIZE } = solver;
  // Tiny boards have only small answers, so every other one is as large as the reference can take.
  const sizeAt = (at: number): number =>
    at % 2 ? referenceSize - at % (referenceSize >> 1) : SIZES.small[at / 2 % SIZES.small.length];
  const small = Array.from({ length: count }, (_, at) => sizeAt(at));
  const sizes = [...small, ...SIZES.larger.filter((size) => size < full), full];
  for (const { name, text } of families.filter(({ kind }) => kind !== "bulk")) {
    const faults = sizes.values().map((size, at) => {
      const own = (seed + at) % (MAX_SEED + 1);
      const fault = disagreement(solver, () => text(new Random(own), size), { size });
      return fault && `size ${size}, seed ${own}: ${fault}`;
    });
    report(`${problem.name}, family ${name}`, faults.find(Boolean));
  }
}

/**
 * Holds each of a problem's ways to get answers to what is `expected`, or else to the first of them.
 * The slow ways are left out where the input's `size` is too much for them.
 */
export function disagreement(
  solver: AnySolver,
  inputOf: () => string | Uint8Array,
  { expected, size = 0 }: { expected?: string; size?: number } = {},
): string | undefined {
  try {
    const { plain, explain, reference, replay, referenceSize = USUAL_REFERENCE_SIZE } = solver;
    const input = inputOf();
    const puzzle = solver.toPuzzle?.(boardsIn(solver, input));
    const explanations = size <= MAX_EXPLAINED_SIZE && explain &&
      [...boardsIn(solver, input).flatMap((board) => explain(board)).map((one) => one.explanation)];
    const ways = Object.entries({
      "reference": size <= referenceSize && reference?.(puzzle),
      "plain solver": plain && answersTo({ ...solver, solve: plain }, input),
      "kernel": answersTo(solver, input),
      "explanation": explanations && explanations.map(({ answer }) => answer),
    });
    for (const [name, answers] of ways) {
      const fault = answers && difference(expected ??= lines(answers), lines(answers));
      if (fault) return `${name}: ${fault}`;
    }
    if (explanations) replay?.(puzzle, explanations);
  } catch (error) {
    return String(error);
  }
}
