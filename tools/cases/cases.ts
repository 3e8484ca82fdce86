/** Which cases a run has, and in what order. Each is made only when its turn comes. */
import { InputError } from "@gridproof/grid-core";
import {
  type Fields,
  fits,
  type GeneralFamily,
  keepText,
  largestSide,
  namesIn,
  printable,
  quote,
  symmetries,
  write,
} from "@gridproof/grid-core/internal";
import { type Format, type Input, libraryOf, Random } from "@gridproof/grid-core/kit";
import { read } from "../files.ts";
import { inputOf, unlessInvalid } from "../problem/input.ts";
import { Fault, warn } from "../output.ts";
import { type Oracle, type Subject, type Test } from "../problem/problem.ts";
import { difference, lines, savedAnswers, wordsOf } from "../problem/compare.ts";
import { familiesOf, subtasksOf } from "./families.ts";
import { type TestFiles, testsIn } from "./folder.ts";
import type { Pool } from "../run/process/pool.ts";
import type { Runner } from "../run/process/runner.ts";

export interface Label {
  /** The part of the run that it belongs to. */
  group: string;
  name: string;
  /** What it looks like, then after "; catches" what it is for. */
  about: string;
}

export interface Case extends Label, Test {}

export interface Recipe extends Label {
  /** Gives nothing if the input turns out not to be valid. */
  make(runner: Runner, patience?: number): Promise<Test | undefined>;
}

/** A problem, ready to have cases made. */
export interface Setting extends Subject {
  judge: Oracle;
  /** How many generated inputs its validator has seen, and refused, and why it refused the first. */
  validation: { offered: number; refused: number; reason?: string };
}

export const FIXED_SEED = 1;
/** After so many inputs that were all refused, the user should not wait without a word. */
const REFUSALS_TO_WARN = 30;
/** At a small size, a fixed set has each tricky family this many times. */
const SMALL = { size: 20, seeds: 4 };
/** For a problem with no traps of its own. */
const SMALL_FIXED_SIZES = [4, 9];
const SAMPLE_PATIENCE = 60;
/** A run does not wait for blind tries at full size, as `gen` must to keep its bytes. */
const MAX_WASTED_BYTES = 2 << 20;
const MAX_REFUSALS = { tricky: 3, extreme: 12 };

const encoder = new TextEncoder();

export async function settingOf(
  subject: Subject,
  pool: Pool,
  onlyValidates = false,
): Promise<Setting> {
  return {
    ...subject,
    judge: await subject.oracle(pool, onlyValidates),
    validation: { offered: 0, refused: 0 },
  };
}

/** The cases that no seed changes: those that are quick to run, and those at the limits. */
export function fixedCases(setting: Setting): [quick: Recipe[], atLimits: Recipe[]] {
  const { problem, size } = setting;
  const atLimitsOf = (format: Format, group: string, size: number): Recipe[] =>
    familiesOf(problem, format).flatMap((family) => {
      const isSmall = family.kind === "tricky" && size <= SMALL.size;
      const isJudged = family.kind !== "bulk" && (problem.families || family.kind === "extreme");
      const seeds = isSmall ? SMALL.seeds : isJudged ? 1 : 0;
      return Array.from(
        { length: seeds },
        (_, at) => generated(setting, group, family, size, FIXED_SEED + at),
      );
    });
  const ofSubtasks = subtasksOf(problem).flatMap(({ format }, at) =>
    format === problem.format ? [] : atLimitsOf(format, "subtask limits", largestSide(format))
      .map((recipe) => ({ ...recipe, name: `subtask ${at + 1}: ${recipe.name}` }))
  );
  const small = (problem.families ? [] : SMALL_FIXED_SIZES.filter((some) => some < size)).flatMap((
    size,
  ) =>
    familiesOf(problem).filter(({ kind }) => kind === "tricky").map((family) =>
      generated(setting, "small cases", family, size, FIXED_SEED)
    )
  );
  return [[...fixtureCases(setting), ...small], [
    ...atLimitsOf(problem.format, "full-size cases", size),
    ...ofSubtasks,
  ]];
}

export function generated(
  setting: Setting,
  group: string,
  family: GeneralFamily,
  size: number,
  seed: number,
): Recipe {
  const name = `${family.name}, size ${size}, seed ${seed}`;
  const make = async (runner: Runner, patience?: number): Promise<Test | undefined> => {
    const input = await validInput(setting, family, size, seed, runner);
    return input && { input, expected: await setting.judge.answers(input, runner, patience) };
  };
  return { group, name, about: family.about, make };
}

/** A family's first input that the problem's validator takes, if one soon comes. */
export async function validInput(
  setting: Setting,
  family: GeneralFamily,
  size: number,
  seed: number,
  runner: Runner,
  { tries, maxWaste } = {
    tries: MAX_REFUSALS[family.kind === "extreme" ? "extreme" : "tricky"],
    maxWaste: MAX_WASTED_BYTES,
  },
): Promise<Uint8Array | undefined> {
  const random = new Random(seed);
  for (let refused = 0; refused < tries; refused++) {
    const input = encoder.encode(
      family.text(random, size, refused % MAX_REFUSALS.extreme, maxWaste),
    );
    if (await isValid(setting, input, runner)) return input;
  }
}

/** An input with its answers, unless the problem does not allow it. */
export async function testOf(
  setting: Setting,
  data: Input,
  runner: Runner,
): Promise<Test | undefined> {
  const input = bytesOf(setting.problem.format, data);
  return await isValid(setting, input, runner)
    ? { input, expected: await setting.judge.answers(input, runner) }
    : undefined;
}

async function isValid(
  { problem, judge, validation }: Setting,
  input: Uint8Array,
  runner: Runner,
): Promise<boolean> {
  if (!fits(problem.format, input)) return false;
  const refusal = await judge.refusal(input, runner);
  validation.offered++;
  validation.refused += +!!refusal;
  validation.reason ??= refusal;
  if (validation.refused === REFUSALS_TO_WARN && validation.offered === validation.refused) {
    warn(`warning: no input has been valid so far; of the first, ${validation.reason}`);
  }
  return !refusal;
}

export function noCase({ programs, validation }: Setting): Error {
  return new Fault("no case could be made: the validator refused every input", [
    `${quote(programs.validator ?? "")} must exit with 0 or 42 for a valid one.`,
    `Of the first, ${validation.reason}`,
  ]);
}

/** The sides of an input's largest grid, in words. */
export function boardSize(subject: Subject, input: Uint8Array): string {
  const { lines, values } = subject.problem.format;
  let [rows, columns] = [0, 0];
  const see = (height: number, width = 0): void => {
    if (height * width > rows * columns) [rows, columns] = [height, width];
  };
  const seeSymbols = (lines: Format["lines"], fields: Fields): void => {
    for (const name of namesIn(lines)) {
      if (values[name].kind !== "symbols") continue;
      const grid = fields[name] as string[];
      see(grid.length, grid[0]?.length);
    }
  };
  seeSymbols(
    lines,
    inputOf(subject, input, {
      times(repeat, count, make) {
        for (let at = 0; at < count; at++) seeSymbols(repeat.lines, make(at));
        return [];
      },
      rows(count, make) {
        for (let at = 0; at < count; at++) see(count, make(at).length);
        return [];
      },
    }) as Fields,
  );
  return rows > 0 ? `${rows} x ${columns}` : `${input.length} bytes`;
}

export function bytesOf(format: Format, data: Input): Uint8Array {
  return encoder.encode(write(format, data));
}

/** The user's own tests. An answer file outranks our solver, but a problem's samples must agree with it. */
export function fileCases(setting: Setting, tests: TestFiles[], group: string): Recipe[] {
  return tests.map((files) => ({
    group,
    name: printable(files.name),
    about: group === "samples" ? "a sample of the statement" : `from ${quote(files.input.shown)}`,
    make: (runner) => fileTest(setting, files, group === "samples", runner),
  }));
}

async function fileTest(
  setting: Setting,
  files: TestFiles,
  isSample: boolean,
  runner: Runner,
): Promise<Test> {
  const { problem, judge, isFile } = setting;
  const input = cleanInput(setting, files);
  const refusal = await judge.refusal(input, runner);
  if (refusal) throw new InputError(`${quote(files.input.shown)}: ${refusal}`);
  const ours = await judge.answers(
    input,
    runner,
    isSample || !files.answer ? SAMPLE_PATIENCE : undefined,
  );
  if (!files.answer) return { input, expected: ours };
  const saved = savedAnswers(read(files.answer.path), !isFile || /^-?\d/.test(ours ?? ""));
  const expected = problem.comparison === "lines" ? lines([...wordsOf(saved)]) : saved;
  const fault = ours === undefined
    ? undefined
    : isFile
    ? await judge.fault({ input, expected }, encoder.encode(ours), runner)
    : difference(ours, expected);
  const [file, solver] = [quote(files.answer.shown), isFile ? "the reference" : "our solver"];
  if (fault && isSample) {
    throw new InputError(`${solver} disagrees with the sample ${file} (${fault})`);
  }
  if (fault) warn(`warning: ${file} disagrees with ${solver} (${fault}); judging by the file`);
  return { input, expected };
}

/** A program may choke on what our reader tolerates, as on a byte-order mark, and that is no fault of its. */
function cleanInput(setting: Setting, { input: { path, shown } }: TestFiles): Uint8Array {
  const file = read(path);
  try {
    const clean = bytesOf(
      setting.problem.format,
      inputOf(setting, file, keepText(setting.problem.format)),
    );
    if (clean.length !== file.length || clean.some((byte, at) => byte !== file[at])) {
      warn(
        `note: ${quote(shown)} is not in the statement's exact form; the program gets a clean copy`,
      );
    }
    return clean;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${quote(shown)}: ${error.message}`) : error;
  }
}

/** Samples as they are; traps turned every way, since a bug may depend on the order of directions. */
function fixtureCases(setting: Setting): Recipe[] {
  const { problem, fixtures, isFile } = setting;
  const tests = fixtures ? testsIn(fixtures, warn) : [];
  const samples = tests.filter(({ name }) => isFile || name.startsWith("sample"));
  const answersOf = (input: Uint8Array, strict: boolean): string | undefined =>
    unlessInvalid(() => lines(libraryOf(problem).answer(input, { strict })));
  const traps = tests.filter((test) => !samples.includes(test)).flatMap(
    ({ name, input: { path } }) => {
      const file = read(path);
      const expected = answersOf(file, false);
      const seen = new Set<string>();
      return [
        ...symmetries(problem.format, inputOf(setting, file)).take(problem.isSymmetric ? 8 : 1),
      ]
        .map(([turn, data]) => ({ turn, input: bytesOf(problem.format, data) }))
        // A turn that changes the answers, as by moving a fixed start, has lost the trap's point.
        .filter(({ input }) =>
          answersOf(input, true) === expected && seen.size < seen.add(`${input}`).size
        )
        .map(({ turn, input }): Recipe => ({
          group: "traps",
          name: name + turn,
          about: "a trap, named for its rule",
          make: () => Promise.resolve({ input, expected }),
        }));
    },
  );
  return [...fileCases(setting, samples, "samples"), ...traps];
}
