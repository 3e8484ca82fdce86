import { join } from "node:path";
import { type Family, type Layout, Library, type Problem, Random } from "@gridproof/grid-core/kit";
import { difference, savedTokensOf } from "../answers.ts";
import { FIXTURES, list, read } from "../files.ts";
import { InputError, printable, quote } from "../usage.ts";
import { symmetries } from "./symmetries.ts";

export interface Case {
  /** The part of the run that it belongs to. */
  group: string;
  name: string;
  /** What it is for. */
  about: string;
  input: Uint8Array;
  expected: string[];
}

export const FIXED_SEED = 1;
const MAX_SMALL_SIZE = 20;
/** Around the widths of machine words, and two for arrays that were sized by guess. */
const MIDDLE_SIZES = [31, 32, 33, 49, 63, 64, 65, 101, 257];

/** The judge's own cases, smallest first, each made only when it is its turn. */
export function* allCases(problem: Problem, seed: number, count: number): Generator<Case> {
  yield* fixtureCases(problem);
  yield* randomCases(problem, seed, count);
  yield* fullSizeCases(problem);
}

/** The cases that no seed changes. */
export function fixedCases(problem: Problem): Generator<Case> {
  return allCases(problem, FIXED_SEED, 0);
}

/** The input of some layouts with its answers, unless the statement does not allow it. */
export function validCase(
  problem: Problem,
  layouts: Layout[],
): Pick<Case, "input" | "expected"> | undefined {
  const input = new TextEncoder().encode(problem.write(layouts));
  try {
    return { input, expected: new Library(problem).answer(input, { strict: true }).map(String) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** An input's boards. Strict reading is tried first, as it alone goes on past a rule to stop. */
export function layoutsOf(problem: Problem, input: Uint8Array): Layout[] {
  try {
    return new Library(problem).parse(input, { strict: true });
  } catch {
    return new Library(problem).parse(input);
  }
}

/** A folder's NAME.in files. An answer file beside one outranks our solver. */
export function* folderCases(
  problem: Problem,
  folder: string,
  warn: (message: string) => void,
): Generator<Case> {
  const files = list(folder).filter((file) => !file.startsWith("."));
  const names = files.filter((file) => file.endsWith(".in")).map((file) => file.slice(0, -3));
  if (names.length === 0) throw new InputError(`${quote(folder)} has no NAME.in files`);
  for (const name of names) {
    const path = join(folder, `${name}.in`);
    const input = read(path);
    let ours: string[];
    try {
      ours = new Library(problem).answer(input).map(String);
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(`${quote(path)}: ${error.message}`)
        : error;
    }
    const answerFile = [`${name}.out`, `${name}.ans`].find((file) => files.includes(file));
    const expected = answerFile ? savedTokensOf(read(join(folder, answerFile))) : ours;
    const fault = difference(ours, expected);
    if (fault) {
      warn(
        `warning: ${quote(answerFile!)} disagrees with our solver (${fault}); judging by the file`,
      );
    }
    yield {
      group: "your cases",
      name: printable(name),
      about: `from ${quote(path)}`,
      input,
      expected,
    };
  }
}

/** Samples as they are; traps turned every way, since a bug may depend on the order of directions. */
function* fixtureCases(problem: Problem): Generator<Case> {
  const fixtures = [...folderCases(problem, join(FIXTURES, problem.name), () => {})];
  const isSample = ({ name }: Case): boolean => name.startsWith("sample");
  for (const sample of fixtures.filter(isSample)) {
    yield { ...sample, group: "samples", about: "a sample of the statement" };
  }
  for (const trap of fixtures.filter((fixture) => !isSample(fixture))) {
    const seen = new Set<string>();
    for (const [turn, layouts] of symmetries(layoutsOf(problem, trap.input))) {
      const turned = validCase(problem, layouts);
      // A turn that changes the answers, as by moving a fixed start, has lost the trap's point.
      if (!turned || difference(trap.expected, turned.expected) || seen.has(`${turned.input}`)) {
        continue;
      }
      seen.add(`${turned.input}`);
      yield {
        group: "traps",
        name: `${trap.name}${turn}`,
        about: "a trap, named for its rule",
        ...turned,
      };
    }
  }
}

function* randomCases(problem: Problem, seed: number, count: number): Generator<Case> {
  const random = new Random(seed);
  const tricky = problem.families.filter(({ kind }) => kind === "tricky");
  const families = [...judged(problem), ...tricky, ...tricky, ...tricky];
  const middle = MIDDLE_SIZES.filter((size) => size < problem.sizes.statement);
  const small = Math.ceil(0.94 * count);
  for (let at = 0; at < count; at++) {
    const size = at < small
      ? 2 + Math.floor(at / small * (MAX_SMALL_SIZE - 1))
      : middle[Math.floor((at - small) / (count - small) * middle.length)] ?? MAX_SMALL_SIZE;
    const family = random.pick(families);
    yield generated(
      problem,
      "random cases",
      family,
      Math.min(size, problem.sizes.statement),
      random.between(0, 999_999),
    );
  }
}

function* fullSizeCases(problem: Problem): Generator<Case> {
  for (const family of judged(problem)) {
    yield generated(problem, "full-size cases", family, problem.sizes.statement, FIXED_SEED);
  }
}

function judged({ families }: Problem): Family[] {
  return families.filter(({ kind }) => kind !== "bulk");
}

function generated(
  problem: Problem,
  group: string,
  family: Family,
  size: number,
  seed: number,
): Case {
  const name = `${family.name}, size ${size}, seed ${seed}`;
  const made = validCase(problem, family.make(new Random(seed), size));
  if (!made) throw new Error(`the generator broke the statement's rules: ${name}`);
  return { group, name, about: family.about, ...made };
}
