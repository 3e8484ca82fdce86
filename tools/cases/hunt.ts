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

/** For each choice, an option or none. */
type Picks = (Option | undefined)[];

export interface Probe {
  picks: Picks;
  seed: number;
}

type Measured = Probe & { input: Uint8Array; seconds: number; mebibytes: number };

/** So many probes are made afresh before any is varied, and then this share of them. */
const FRESH = { first: 24, share: 0.25 };
/** A fresh probe settles about so many choices. More would spoil each other. */
const USUAL_PICKS = 3;
/** Each pick must add this much to the time, so that those which do not matter die out. */
const COST_OF_A_PICK = 1.03;
const MAX_MISSES = 50;
const TRIES = 2;

/** Its probes depend only on the seed, and on what it is told in which order. */
export class Hunt {
  readonly #random: Random;
  readonly #choices: Option[][];
  /** By the names of their cases. */
  readonly #asked = new Map<string, Probe>();
  readonly #tried = new Set<string>();
  readonly #measured: Measured[] = [];
  readonly #byAnswer = new Archive<Measured>();

  /** A probe has each size raised to the `exponent`. The first start from the family `lead`, if there is such a one. */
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
      const probe = { picks, seed: this.#random.between(0, 999_999) };
      const name = `probe ${this.#asked.size + 1}`;
      this.#asked.set(name, probe);
      yield { ...recipeOf(this.context, probe).scaled!(this.exponent), name, group: "search" };
    }
  }

  /** Takes a probe that has passed, with its answer and with the run of the program that is hunted, if one is. */
  tell({ name, input }: Case, answer: string, run?: Run): void {
    const probe = this.#asked.get(name)!;
    const seconds = run ? timeOf(run) / COST_OF_A_PICK ** probe.picks.filter(Boolean).length : 0;
    const measured = { ...probe, input, seconds, mebibytes: run?.mebibytes ?? 0 };
    if (run) this.#measured.push(measured);
    this.#byAnswer.add(measured, answer, "");
  }

  /** The probes with the most of a measure first. */
  by(measure: "seconds" | "mebibytes"): Probe[] {
    return this.#measured.toSorted((one, other) => other[measure] - one[measure]);
  }

  /** Those with the greatest, the least and the rarest answers. */
  unusual(count: number): Probe[] {
    return this.#byAnswer.best(count);
  }

  #draft(): Picks {
    const [random, choices, made] = [this.#random, this.#choices, this.#asked.size];
    if (made < FRESH.first || this.#byAnswer.kinds === 0 || random.fraction() < FRESH.share) {
      const lead = made % 4 === 0 && choices[0].find(({ family }) => family === this.lead);
      const chance = Math.min(0.5, USUAL_PICKS / choices.length) * (lead ? 0.5 : 1);
      return choices.map((options, at) =>
        at === 0 && lead ||
        (random.fraction() < (at === 0 ? 0.5 : chance) ? random.pick(options) : undefined)
      );
    }
    const measure = random.pick(["seconds", "seconds", "seconds", "mebibytes", undefined] as const);
    const ranked = measure ? this.by(measure) : [];
    const parent = ranked[Math.floor(-2 * Math.log(1 - random.fraction()))] ??
      this.#byAnswer.pick(random, "longer");
    const picks = [...parent.picks];
    for (let changes = random.pick([1, 1, 2]); changes > 0; changes--) {
      const at = random.between(0, choices.length - 1);
      picks[at] = picks[at] && random.fraction() < 0.3 ? undefined : random.pick(choices[at]);
    }
    return picks;
  }
}

/** A probe's case at full size. A subtask may lack some of the values that its picks speak of. */
export function recipeOf(context: Context, { picks, seed }: Probe, number = 1): Recipe {
  const { format, size } = context.problem;
  const recipe = generated(context, "hunt", combined(format, picks), size, seed, { tries: TRIES });
  return { ...recipe, name: `hunted ${number}` };
}
