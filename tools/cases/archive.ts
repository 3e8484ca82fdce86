/** Keeps cases by their answers, so that a rare or extreme answer is as easy to pick as a dull one. */
import type { Random } from "@gridproof/grid-core/kit";
import { wordsOf } from "../problem/compare.ts";

/** The cases that have one word among their answers, or numbers of about one size. */
interface Bucket<Item> {
  /** It rises with those numbers. A word has none. */
  rank?: number;
  /** How many cases have ever come. */
  arrivals: number;
  /** The latest few of each niche, so that one sort of case does not crowd out the others. */
  niches: Map<string, Item[]>;
}

const BUCKETS_PER_DOUBLING = 8;
const MAX_IN_NICHE = 4;
/** Further words are told apart only by their length, as where answers are routes or grids. */
const MAX_WORD_BUCKETS = 32;
const MAX_WORDS_READ = 24;
/** The families alone give an answer that so many cases have. */
const USUAL_SHARE = 0.15;

export class Archive<Item extends { input: Uint8Array }> {
  readonly #buckets = new Map<string | number, Bucket<Item>>();
  #words = 0;
  #arrivals = 0;

  /** How many kinds of answer it has seen. */
  get kinds(): number {
    return this.#buckets.size;
  }

  add(item: Item, answer: string, niche: string): void {
    this.#arrivals++;
    const words = [...wordsOf(answer).take(MAX_WORDS_READ)];
    for (const bucket of new Set((words.length > 0 ? words : [""]).map((word) => this.#of(word)))) {
      const items = bucket.niches.getOrInsert(niche, []);
      items.push(item);
      if (items.length > MAX_IN_NICHE) items.shift();
      bucket.arrivals++;
    }
  }

  /** A case from near the front of one of the orders: the shorter or the longer of two. The archive must not be empty. */
  pick(random: Random, length: "shorter" | "longer"): Item {
    const order = random.pick(this.#orders());
    const { niches } = order[Math.floor(random.fraction() ** 3 * order.length)];
    const any = (): Item => random.pick(random.pick([...niches.values()]));
    const [one, other] = [any(), any()];
    return one.input.length <= other.input.length === (length === "shorter") ? one : other;
  }

  /** So many cases, from the fronts of the orders in turn. Those with a usual answer only fill up. */
  best(count: number): Item[] {
    const orders = this.#orders();
    const unusual = orders.map((order) =>
      itemsOf(order.filter(({ arrivals }) => arrivals < USUAL_SHARE * this.#arrivals))
    );
    const nthOfEach = (at: number): Item[] => unusual.flatMap((all) => all[at] ?? []);
    const inTurn = Array.from({ length: count }, (_, at) => nthOfEach(at));
    return [...new Set([...inTurn.flat(), ...itemsOf(orders.at(-1) ?? [])])].slice(0, count);
  }

  /** The buckets by the greatest number, the rarest word, the least number and the rarest of all. */
  #orders(): Bucket<Item>[][] {
    const byRarity = [...this.#buckets.values()]
      .sort((one, other) => one.arrivals - other.arrivals);
    const words = byRarity.filter(({ rank }) => rank === undefined);
    const rising = byRarity.filter(({ rank }) => rank !== undefined)
      .sort((one, other) => one.rank! - other.rank!);
    return [rising.toReversed(), words, rising, byRarity].filter(({ length }) => length > 0);
  }

  #of(word: string): Bucket<Item> {
    const number = /^-?\d{1,40}(\.\d+)?$/.test(word) ? +word : undefined;
    const rank = number &&
      Math.sign(number) * Math.ceil(BUCKETS_PER_DOUBLING * Math.log2(1 + Math.abs(number)));
    const hasRoom = this.#buckets.has(word) || this.#words < MAX_WORD_BUCKETS;
    const key = rank ?? (hasRoom ? word : `${word.length} letters`);
    if (key === word && !this.#buckets.has(word)) this.#words++;
    return this.#buckets.getOrInsertComputed(key, () => ({ rank, arrivals: 0, niches: new Map() }));
  }
}

/** A case from each niche. A bucket's second one ranks with the first of the next bucket but one. */
function itemsOf<Item>(order: Bucket<Item>[]): Item[] {
  return order.flatMap(({ niches }, place) =>
    Array.from(niches.values(), (items, nth) => ({ item: items.at(-1)!, turn: place + 2 * nth }))
  ).sort((one, other) => one.turn - other.turn).map(({ item }) => item);
}
