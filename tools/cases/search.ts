/** The search for a failing case: it makes small cases, and learns from their answers which to vary and grow. */
import { Random } from "@gridproof/grid-core/kit";
import type { Family, Format, Growth, Input } from "../format/mod.ts";
import { anyGrowth, grow, validate, vary } from "../format/mod.ts";
import { printed, wordsOf } from "../problem/compare.ts";
import { bytesOf } from "../problem/input.ts";
import { Archive } from "./archive.ts";
import type { Case, Recipe } from "./case.ts";
import { isGiven, isSetters, keyOf, MAX_PARENT_ANSWER, MAX_PARENT_BYTES } from "./case.ts";
import type { Context } from "./context.ts";
import { familiesOf } from "./families.ts";
import type { SettersGenerator } from "./generators.ts";
import { ifValid, ifWithin, labelOf } from "./make.ts";

interface Small {
  input: Uint8Array;
  answer: string;
}

/** A small case that was grown to a middle size, to see what that does to its answer. */
interface Grown {
  input: Uint8Array;
  parent: Uint8Array;
  growth: Growth;
}

/** For a slow reference: the longest side of a case, and the most digits of any number in it. */
export interface Bounds {
  side?: number;
  digits?: number;
}

/** The shares of fresh cases, small and of a middle size, and of grown ones. The rest are variations. */
const MIXES = {
  small: { fresh: 0.35, middle: 0, grown: 0 },
  middle: { fresh: 0, middle: 0.5, grown: 0.5 },
  all: { fresh: 0.2, middle: 0.25, grown: 0.1 },
};
export type Mix = keyof typeof MIXES;

/** Of the parents, so many are samples, traps, tests that a person wrote, or the setter's generated ones. */
const GIVEN_SHARE = 0.2;
/** Of the cases, so many come from the setter's generators, if any of those make small ones. */
const GENERATOR_SHARE = 0.1;
const MAX_SEED = 999_999;
const MIDDLE = { least: 12, most: 257 };
/** Around the widths of machine words, and some for arrays that were sized by guess. */
const RISKY_SIZES = [31, 32, 33, 63, 64, 65, 101, 257];
const GROWN_SIDE = 36;
/** After so many inputs in a row that it has made before, there seem to be no more. */
const MAX_MISSES = 300;
const GROWN_BY = { stretch: "stretched", tile: "tiled", reflect: "reflected", pad: "padded" };

/**
 * Its cases depend only on the seed, and on the order of the calls to `ask` and `tell`. It does not
 * use line coverage, which found none of nine real bugs sooner.
 */
export class Search {
  /** How many cases it has made, and of how many of those it has been told. */
  made = 0;
  told = 0;

  readonly #random: Random;
  readonly #maxSide: number;
  readonly #tooLong: RegExp | undefined;
  readonly #smallSide: number;
  readonly #families: Family[];
  readonly #tried = new Set<string>();
  readonly #given: Small[] = [];
  /** The setter's generators that take a seed and have given a small case. */
  readonly #generators = new Set<SettersGenerator>();
  readonly #small = new Archive<Small>();
  readonly #grown = new Archive<Grown>();

  constructor(private context: Context, seed: number, { side = Infinity, digits }: Bounds = {}) {
    const { searched, smallSide } = familiesOf(context);
    this.#random = new Random(seed);
    this.#maxSide = side;
    this.#tooLong = digits === undefined ? undefined : new RegExp(`(^|[\\s-])\\d{${digits + 1}}`);
    this.#smallSide = Math.min(side, smallSide);
    this.#families = searched;
  }

  /** A new case, or nothing if there seems to be none until it is told more. */
  ask(mix: Mix): Recipe | undefined {
    if (this.#generators.size > 0 && this.#random.fraction() < GENERATOR_SHARE) {
      return this.#fromGenerator(mix);
    }
    for (let misses = 0; misses <= MAX_MISSES; misses++) {
      const draft = this.#draft(mix, misses);
      const key = draft && keyOf(draft.input);
      if (!key || this.#tried.has(key) || this.#tooLong?.test(printed(draft.input))) continue;
      this.#tried.add(key);
      this.made++;
      const { input, ...label } = draft;
      return { ...label, group: "search", make: (runner) => ifValid(this.context, input, runner) };
    }
  }

  /** Takes the answer of a case that has passed, its own or another. The case may become a parent. */
  tell(one: Case, answer: string | undefined): void {
    const { input, parent } = one;
    if (one.group === "search") this.told++;
    if (answer === undefined || answer.length > MAX_PARENT_ANSWER) return;
    if (parent?.growth) {
      const { growth } = parent;
      const niche = `${growth.lengthening.way} ${growth.kept}`;
      if (answer.trim()) this.#grown.add({ input, parent: parent.input, growth }, answer, niche);
      return;
    }
    if (input.length > MAX_PARENT_BYTES || !one.reach) return;
    this.#tried.add(keyOf(input));
    // The niche goes by variety too, or boards of one number would crowd out the others with their answer.
    const scales = [input.length, varietyOf(input)].map((size) => Math.floor(Math.log2(size)));
    this.#small.add({ input, answer }, answer, `${scales}`);
    if (isGiven(one) || isSetters(one)) this.#given.push({ input, answer });
    const generator = this.context.generators.find(({ name }) => name === one.family);
    // Nothing holds a generator to our bounds on numbers.
    if (generator?.takesSeed && !this.#tooLong) this.#generators.add(generator);
  }

  /** The small cases that took best to growing, at the full size of the problem or of a subtask's `format`. */
  grown(count: number, format: Format = this.context.problem.format): Recipe[] {
    const recipeOf = (small: Grown, at: number, exponent = 1): Recipe => ({
      group: "grown",
      name: `grown ${at + 1}`,
      about: `a small case, ${GROWN_BY[small.growth.lengthening.way]} to full size`,
      scaled: (by) => recipeOf(small, at, by * exponent),
      make: async (runner) => {
        const data = grow(format, this.#dataOf(small.parent), small.growth, { exponent });
        return data && await ifValid(this.context, bytesOf(format, data), runner);
      },
    });
    return this.#grown.best(count).map((small, at) => recipeOf(small, at));
  }

  #fromGenerator(mix: Mix): Recipe {
    const random = this.#random;
    const size = mix === "middle" ? middleSize(random) : random.between(3, this.#smallSide);
    const recipe = random.pick([...this.#generators]).recipe(
      random.between(0, MAX_SEED),
      Math.min(size, this.#maxSide, this.context.problem.size),
    );
    this.made++;
    return { ...ifWithin(this.context, recipe), group: "search" };
  }

  #draft(mix: Mix, misses: number): Omit<Case, "group"> | undefined {
    const [{ format }, random] = [this.context.problem, this.#random];
    const [lot, shares] = [random.fraction(), MIXES[mix]];
    if (lot < shares.middle) return this.#fresh(middleSize(random));
    if (lot < shares.middle + shares.fresh || this.#small.kinds === 0) {
      // The more misses, the larger it may be, since the small inputs seem to be used up.
      const more = mix === "small" ? 0 : Math.max(0, misses - 20);
      return this.#fresh(random.between(3, this.#smallSide + more));
    }
    const isGivenOne = this.#given.length > 0 && random.fraction() < GIVEN_SHARE;
    const grows = lot >= 1 - shares.grown && this.#maxSide >= GROWN_SIDE;
    // One change does more to a short case, but a long one has more of a pattern to carry on.
    const parent = isGivenOne
      ? random.pick(this.#given)
      : this.#small.pick(random, grows ? "longer" : "shorter");
    const growth = grows ? anyGrowth(format, random) : undefined;
    const data = growth
      ? grow(format, this.#dataOf(parent.input), growth, { side: GROWN_SIDE })
      : vary(format, this.#dataOf(parent.input), random, this.#smallSide);
    const change = growth ? `, ${GROWN_BY[growth.lengthening.way]}` : " with a few changes";
    return data && {
      name: `variation ${this.made + 1}`,
      about: `an earlier case${change}`,
      input: bytesOf(format, data),
      parent: { ...parent, growth },
    };
  }

  #fresh(wished: number): Omit<Case, "group"> {
    const random = this.#random;
    const size = Math.min(wished, this.#maxSide, this.context.problem.size);
    const [family, seed] = [random.pick(this.#families), random.between(0, MAX_SEED)];
    const text = family.text(new Random(seed), size);
    return { ...labelOf(family, size, seed), input: new TextEncoder().encode(text) };
  }

  #dataOf(input: Uint8Array): Input {
    return validate(this.context.problem.format, input);
  }
}

/** Mostly from a logarithmic scale. The larger sizes cost more, and so come less often. */
function middleSize(random: Random): number {
  if (random.fraction() < 0.1) return random.pick(RISKY_SIZES);
  const share = Math.min(random.fraction(), random.fraction(), random.fraction());
  return Math.round(MIDDLE.least * (MIDDLE.most / MIDDLE.least) ** share);
}

/** How many different numbers, or rows of symbols, an input has. */
export function varietyOf(input: Uint8Array): number {
  return new Set(wordsOf(printed(input))).size;
}
