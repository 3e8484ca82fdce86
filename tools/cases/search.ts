/** The search for a failing case: it makes small cases, and learns from their answers which to vary and grow. */
import { Random } from "@gridproof/grid-core/kit";
import {
  anyGrowth,
  type Family,
  type Format,
  grow,
  type Growth,
  type Input,
  validate,
  vary,
} from "../format/mod.ts";
import { printed, wordsOf } from "../problem/compare.ts";
import { bytesOf, reachIn } from "../problem/input.ts";
import type { Problem, Solved } from "../problem/problem.ts";
import { Archive } from "./archive.ts";
import {
  isGiven,
  isSetters,
  keyOf,
  type Label,
  MAX_AT_ONCE,
  MAX_PARENT_ANSWER,
  MAX_PARENT_BYTES,
  type Recipe,
} from "./case.ts";
import { familiesOf } from "./families.ts";
import { ifValid, ifWithin, labelOf } from "./generated.ts";

interface Small {
  input: Uint8Array;
  answer: string;
}

/** A small case that was grown to a middle size, to see what that does to its answer. */
interface Sprout {
  input: Uint8Array;
  parent: Uint8Array;
  growth: Growth;
}

interface Draft extends Omit<Label, "group"> {
  input: Uint8Array;
  sprout?: Sprout;
  /** Of a variation. */
  parentsAnswer?: string;
}

/** For a slow reference: the longest side of a case, and the most digits of any number in it. */
export interface Bounds {
  side?: number;
  digits?: number;
}

/** The shares of fresh cases, small and of a middle size, and of sprouts. The rest are variations. */
const MIXES = {
  small: { fresh: 0.35, middle: 0, sprouts: 0 },
  middle: { fresh: 0, middle: 0.3, sprouts: 0.7 },
  all: { fresh: 0.25, middle: 0.05, sprouts: 0.15 },
};
type Mix = keyof typeof MIXES;

/** Of the parents, so many are samples, traps, tests that a person wrote, or the setter's generated ones. */
const GIVEN_SHARE = 0.2;
/** Of the cases, so many come from the setter's generators, if any of those make small ones. */
const GENERATOR_SHARE = 0.1;
const MAX_SEED = 999_999;
/** Around the widths of machine words, and some for arrays that were sized by guess. */
const MIDDLE_SIZES = [12, 14, 16, 18, 20, 24, 28, 31, 32, 33, 49, 63, 64, 65, 101, 257];
const FEW_ANSWERS = 4;
const SPROUT_SIDE = 36;
/** After so many inputs in a row that it has made before, there seem to be no more. */
const MAX_MISSES = 300;
const NO_CASE: Recipe = {
  group: "search",
  name: "",
  about: "",
  make: () => Promise.resolve(undefined),
};
const GROWN_BY = { stretch: "stretched", tile: "tiled", reflect: "reflected", pad: "padded" };

/** Its cases depend only on the seed and on the answers, not on how many run at once. */
export class Search {
  /** How many cases it has made. */
  made = 0;
  /** Whether it ran out of new inputs when it was last asked for some. */
  isExhausted = false;

  readonly #problem: Problem;
  readonly #random: Random;
  readonly #maxSide: number;
  readonly #tooLong: RegExp | undefined;
  readonly #smallSide: number;
  readonly #families: Family[];
  readonly #tried = new Set<string>();
  readonly #given: Small[] = [];
  /** The setter's generators that have given a small case, by name. */
  readonly #generators = new Map<string | undefined, NonNullable<Label["reseeded"]>>();
  readonly #small = new Archive<Small>();
  /** The variations whose answer is not their parent's. */
  readonly #nearMisses: Uint8Array[] = [];
  readonly #sprouts = new Archive<Sprout>();
  /** For each case that may still be under way, what there is to learn from it once it is not. */
  readonly #lessons: { learn(): void }[] = [];
  #lost = 0;

  constructor(problem: Problem, seed: number, { side: maxSide = Infinity, digits }: Bounds = {}) {
    this.#problem = problem;
    this.#random = new Random(seed);
    this.#maxSide = maxSide;
    this.#tooLong = digits === undefined ? undefined : new RegExp(`(^|[\\s-])\\d{${digits + 1}}`);
    // A stranger's reference may be a brute force, and most mistakes show on tiny boards.
    this.#smallSide = Math.min(maxSide, problem.families ? 20 : 10);
    const usable = familiesOf(problem).filter(({ kind }) => kind !== "bulk" && kind !== "extreme");
    const favourites = problem.families
      ? Array(3).fill(usable.filter(({ kind }) => kind === "tricky")).flat()
      : Array(usable.length).fill(usable.find(({ name }) => name === "tangle"));
    this.#families = [...usable, ...favourites];
  }

  /** How many of its cases are not known to have been refused or left out. */
  get valid(): number {
    return this.made - this.#lost;
  }

  /** Cases from elsewhere, which become parents once they have passed. */
  *adopting(recipes: Iterable<Recipe>): Generator<Recipe> {
    for (const recipe of recipes) {
      yield this.#followed(recipe, (input, answer) => this.#adopt(recipe, input, answer));
    }
  }

  /** The same for cases that have passed already. */
  adoptPassed(cases: (Label & Solved)[]): void {
    for (const one of cases) this.#adopt(one, one.input, one.expected);
  }

  /** New cases, for as long as they are `wanted` and there are any. */
  *cases(wanted: () => boolean = () => true, mix: Mix = "all"): Generator<Recipe> {
    this.isExhausted = false;
    for (let misses = 0; !this.isExhausted && wanted();) {
      if (this.#generators.size > 0 && this.#random.fraction() < GENERATOR_SHARE) {
        yield this.#fromGenerator(mix);
        continue;
      }
      const draft = this.#draft(mix, misses);
      const key = draft && keyOf(draft.input);
      if (!key || this.#tried.has(key) || this.#tooLong?.test(printed(draft.input))) {
        this.isExhausted = ++misses > MAX_MISSES;
        // Where there are few inputs, only letting turns pass brings the answers to learn from.
        if (misses > MAX_AT_ONCE) yield this.#followed(NO_CASE, () => {});
        continue;
      }
      this.#tried.add(key);
      this.made++;
      misses = 0;
      const { input, sprout, parentsAnswer, ...label } = draft;
      yield this.#followed(
        { ...label, group: "search", make: (runner) => ifValid(this.#problem, input, runner) },
        (_, answer) => {
          if (sprout && answer.trim()) this.#sprouts.add(sprout, answer, nicheOf(sprout));
          if (sprout || !this.#keep(input, answer)) return;
          if (answer !== (parentsAnswer ?? answer)) this.#nearMisses.push(input);
        },
        () => this.#lost++,
      );
    }
  }

  /** Its best small cases so far. */
  best(count: number): Recipe[] {
    const inputs = this.#small.best(count).map(({ input }) => input);
    return smallCases(inputs, "found", "a small case with a rare or extreme answer");
  }

  /** Where there are only a few answers, such as Yes and No, a case says most if it only just has its own. */
  nearMisses(count: number): Recipe[] {
    const all = this.#small.kinds > FEW_ANSWERS ? [] : this.#nearMisses;
    const chosen = all.toSorted((one, other) => varietyOf(other) - varietyOf(one)).slice(0, count);
    return smallCases(chosen, "near miss", "a small case that a few changes gave another answer");
  }

  /** The small cases that took best to growing, at the full size of the problem or of a subtask's `format`. */
  grown(count: number, format: Format = this.#problem.format): Recipe[] {
    return this.#sprouts.best(count).map(({ parent, growth }, at) => ({
      group: "grown",
      name: `grown ${at + 1}`,
      about: `a small case, ${GROWN_BY[growth.lengthening.way]} to full size`,
      make: async (runner) => {
        const data = grow(format, this.#dataOf(parent), growth);
        return data && await ifValid(this.#problem, bytesOf(format, data), runner);
      },
    }));
  }

  #followed(
    recipe: Recipe,
    onAnswer: NonNullable<Label["onAnswer"]>,
    onLost = (): void => {},
  ): Recipe {
    // Only a case this far back is sure to be done, however many run at once.
    if (this.#lessons.length === MAX_AT_ONCE) this.#lessons.shift()!.learn();
    const lesson: { learn(): void } = { learn: onLost };
    this.#lessons.push(lesson);
    return {
      ...recipe,
      onAnswer(input, answer) {
        const kept = answer.length > MAX_PARENT_ANSWER ? undefined : answer;
        lesson.learn = () => kept === undefined || onAnswer(input, kept);
      },
    };
  }

  #adopt(label: Label, input: Uint8Array, answer: string): void {
    if (!this.#keep(input, answer)) return;
    if (isGiven(label) || isSetters(label)) this.#given.push({ input, answer });
    // Nothing holds a generator to our bounds on numbers.
    if (label.reseeded && !this.#tooLong) this.#generators.set(label.family, label.reseeded);
  }

  /** Says whether the case can be a parent. */
  #keep(input: Uint8Array, answer: string): boolean {
    if (input.length > MAX_PARENT_BYTES || !reachIn(this.#problem, input)) return false;
    this.#tried.add(keyOf(input));
    // By variety too, or boards of one number would crowd out the others with their answer.
    const measures = [input.length, varietyOf(input)];
    this.#small.add(
      { input, answer },
      answer,
      `${measures.map((one) => Math.floor(Math.log2(one)))}`,
    );
    return true;
  }

  #fromGenerator(mix: Mix): Recipe {
    const random = this.#random;
    const size = mix === "middle" ? random.pick(MIDDLE_SIZES) : random.between(3, this.#smallSide);
    const recipe = random.pick([...this.#generators.values()])(
      random.between(0, MAX_SEED),
      Math.min(size, this.#maxSide, this.#problem.size),
    );
    this.made++;
    return this.#followed(
      { ...ifWithin(this.#problem, recipe), group: "search" },
      (input, answer) => this.#keep(input, answer),
      () => this.#lost++,
    );
  }

  #draft(mix: Mix, misses: number): Draft | undefined {
    const [{ format }, random] = [this.#problem, this.#random];
    const [lot, shares] = [random.fraction(), MIXES[mix]];
    if (lot < shares.middle) return this.#fresh(random.pick(MIDDLE_SIZES));
    if (lot < shares.middle + shares.fresh || this.#small.kinds === 0) {
      // The more misses, the larger it may be, since the small inputs seem to be used up.
      const more = mix === "small" ? 0 : Math.max(0, misses - 20);
      return this.#fresh(random.between(3, this.#smallSide + more));
    }
    const isGivenOne = this.#given.length > 0 && random.fraction() < GIVEN_SHARE;
    const grows = lot >= 1 - shares.sprouts && this.#maxSide >= SPROUT_SIDE;
    // One change does more to a short case, but a long one has more of a pattern to carry on.
    const { input: parent, answer: parentsAnswer } = isGivenOne
      ? random.pick(this.#given)
      : this.#small.pick(random, grows ? "longer" : "shorter");
    if (!grows) {
      return {
        name: `variation ${this.made + 1}`,
        about: "an earlier case with a few changes",
        parentsAnswer,
        input: bytesOf(format, vary(format, this.#dataOf(parent), random, this.#smallSide)),
      };
    }
    const growth = anyGrowth(format, random);
    const data = grow(format, this.#dataOf(parent), growth, SPROUT_SIDE);
    if (!data) return undefined;
    const input = bytesOf(format, data);
    const about = `an earlier case, ${GROWN_BY[growth.lengthening.way]}`;
    return { name: `variation ${this.made + 1}`, about, input, sprout: { input, parent, growth } };
  }

  #fresh(wished: number): Draft {
    const random = this.#random;
    const size = Math.min(wished, this.#maxSide, this.#problem.size);
    const [family, seed] = [random.pick(this.#families), random.between(0, MAX_SEED)];
    const text = family.text(new Random(seed), size);
    return { ...labelOf(family, size, seed), input: new TextEncoder().encode(text) };
  }

  #dataOf(input: Uint8Array): Input {
    return validate(this.#problem.format, input);
  }
}

function smallCases(inputs: Uint8Array[], name: string, about: string): Recipe[] {
  return inputs.map((input, at) => ({
    group: "small",
    name: `${name} ${at + 1}`,
    about,
    make: () => Promise.resolve({ input }),
  }));
}

/** How many different numbers, or rows of symbols, an input has. */
function varietyOf(input: Uint8Array): number {
  return new Set(wordsOf(printed(input))).size;
}

function nicheOf({ growth: { lengthening, kept } }: Sprout): string {
  return `${lengthening.way} ${kept}`;
}
