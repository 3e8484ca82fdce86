/**
 * The search among large cases. It tries combinations of a format's choices at a fraction of full
 * size, as probes, and climbs from those with the most time or memory, or with unusual answers.
 */
import { Random } from "@gridproof/grid-core/kit";
import { choicesOf, combined, type Option } from "../format/mod.ts";
import { timeOf } from "../run/limits.ts";
import type { Run } from "../run/process/runner.ts";
import { Archive } from "./archive.ts";
import type { Case, Recipe } from "./case.ts";
import type { Context } from "./context.ts";
import { generated } from "./make.ts";

export interface Probe {
  /** For each choice, an option or none. */
  picks: (Option | undefined)[];
  seed: number;
}

export interface Measured extends Probe {
  input: Uint8Array;
  seconds: number;
  mebibytes: number;
}

/** So many probes are made afresh before any is varied, and then this share of them. */
const FRESH = { first: 24, share: 0.5 };
/** After so many probes in a row that it has made before, there seem to be no more. */
const MAX_MISSES = 50;
const TRIES = 2;

/** Its probes depend only on the seed, and on what it is told in which order. */
export class Hunt {
  readonly #random: Random;
  readonly #choices: Option[][];
  /** The options that are still to come before any comes again, each with the index of its choice. */
  #deck: [number, Option][] = [];
  /** By the names of their cases. */
  readonly #asked = new Map<string, Probe>();
  readonly #tried = new Set<string>();
  readonly #measured: Measured[] = [];
  readonly #byAnswer = new Archive<Measured>();

  /** A probe has each size raised to the `exponent`. Many start from the family `lead`, if there is such a one. */
  constructor(
    private context: Context,
    seed: number,
    private exponent: number,
    private lead?: string,
  ) {
    this.#random = new Random(seed);
    this.#choices = choicesOf(context.problem.format);
  }

  /** So many probes, or all that there are. Each is chosen when it is taken. */
  *probes(count: number): Generator<Recipe> {
    for (let misses = 0; this.#asked.size < count && misses < MAX_MISSES; misses++) {
      const picks = this.#draft();
      const key = picks.map((option) => option?.about).join();
      if (this.#tried.has(key)) continue;
      this.#tried.add(key);
      misses = 0;
      yield this.ask({ picks, seed: this.#random.between(0, 999_999) });
    }
  }

  ask(probe: Probe): Recipe {
    const name = `probe ${this.#asked.size + 1}`;
    this.#asked.set(name, probe);
    return { ...recipeOf(this.context, probe).scaled!(this.exponent), name, group: "search" };
  }

  /** Takes a probe that has passed, with its answer and with the run of the program that is hunted, if one is. */
  tell({ name, input }: Case, answer: string, run?: Run): Measured {
    const seconds = run ? run.forkedSeconds ?? timeOf(run) : 0;
    const measured = { ...this.#asked.get(name)!, input, seconds, mebibytes: run?.mebibytes ?? 0 };
    if (run) this.#measured.push(measured);
    this.#byAnswer.add(measured, answer, "");
    return measured;
  }

  /** The probes with the most of a measure first. */
  by(measure: "seconds" | "mebibytes"): Measured[] {
    return this.#measured.toSorted((one, other) => other[measure] - one[measure]);
  }

  /** Those with the greatest, the least and the rarest answers. */
  unusual(count: number): Probe[] {
    return this.#byAnswer.best(count);
  }

  #draft(): Probe["picks"] {
    const [random, [families]] = [this.#random, this.#choices];
    const isFresh = this.#asked.size < FRESH.first || this.#byAnswer.kinds === 0 ||
      random.fraction() < FRESH.share;
    // Often it takes two orders together to make a program slow, and neither alone gives a sign.
    const hasOrders = random.pick([false, true]);
    const picks: Probe["picks"] = isFresh
      ? this.#choices.map((all) => random.pick(all.filter(({ isOrder }) => isOrder && hasOrders)))
      : [...this.#parent().picks];
    const lead = families.find(({ family }) => family === this.lead);
    if (random.fraction() < (isFresh ? 0.5 : 0.1)) {
      picks[0] = random.pick([random.pick(families), lead]);
    }
    if (!isFresh && random.fraction() < 0.3) picks[random.between(0, picks.length - 1)] = undefined;
    for (
      let changes = isFresh && hasOrders ? random.pick([0, 1]) : random.pick([1, 1, 2]);
      changes > 0;
      changes--
    ) {
      if (this.#deck.length === 0) {
        const all = this.#choices.flatMap((options, at) =>
          options.map((one): [number, Option] => [at, one])
        );
        this.#deck = all.slice(families.length);
      }
      const [card] = this.#deck.splice(random.between(0, this.#deck.length - 1), 1);
      if (card) picks[card[0]] = card[1];
    }
    return picks;
  }

  #parent(): Probe {
    const random = this.#random;
    const measure = random.pick(["seconds", "seconds", "seconds", "mebibytes", undefined] as const);
    const rank = Math.floor(-2 * Math.log(1 - random.fraction()));
    return (measure && this.by(measure)[rank]) ?? this.#byAnswer.pick(random, "longer");
  }
}

/** A probe's case at full size. */
export function recipeOf(context: Context, { picks, seed }: Probe, number = 1): Recipe {
  const { format, size } = context.problem;
  const recipe = generated(context, "hunt", combined(format, picks), size, seed, { tries: TRIES });
  return { ...recipe, name: `hunted ${number}` };
}
