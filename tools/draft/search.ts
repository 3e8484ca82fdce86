/** Finds the cheapest layout that fits all samples, by a best-first search that adds an item at a time. */
import { Heap } from "@gridproof/grid-core";
import { blocksAt, itemsAt } from "./candidates.ts";
import { costOfIdle, integersOf, type Levels } from "./costs.ts";
import {
  type Ending,
  isGrid,
  isOneRow,
  isOver,
  type Item,
  nextRow,
  type Place,
  read,
  Scope,
  startOf,
} from "./layout.ts";
import type { Sample } from "./samples.ts";

/** A layout so far. Within a repeat that is still open, only its first pass has been read. */
interface Attempt {
  items: Item[];
  places: Place[];
  cost: number;
  open?: { ending: Ending; before: Attempt };
  isFinished?: boolean;
}

/** A dearer layout only spells its samples out, line by line. */
const MAX_COST = 90;
/** An attempt goes no further if so many cheaper ones came to its point, and knew as many integers. */
const MAX_VISITS = 2;
/** The search is bounded by its work and not by the clock, so that its result is always the same. */
const MAX_STEPS = 3e6;
/** An attempt counts as so many steps, and one more for each line of the samples. */
const STEPS_OF_AN_ATTEMPT = 400;
/** What explaining one more line is worth. It is less than a line costs, so spelling lines out gains nothing. */
const WORTH_OF_A_LINE = 4;

/** If no layout fits, it gives the one that explains most. */
export function search(samples: Sample[]): Item[] {
  const attempts: Attempt[] = [{ items: [], places: samples.map(startOf), cost: 0 }];
  const heap = new Heap();
  heap.push(0, 0);
  const visits = new Map<string, number[]>();
  const steps = samples.reduce((sum, { rows }) => sum + rows.length, STEPS_OF_AN_ATTEMPT);
  while (heap.size > 0 && attempts.length * steps < MAX_STEPS) {
    const attempt = attempts[heap.pop()];
    if (attempt.isFinished) return attempt.items;
    const known = integersOf(levelsOf(attempt)).length;
    const earlier = visits.getOrInsert(keyOf(attempt), []);
    const goesOn = earlier.filter((other) => other >= known).length < MAX_VISITS;
    if (goesOn) earlier.push(known);
    for (const next of [...endsOf(attempt), ...goesOn ? continuationsOf(attempt) : []]) {
      if (next.cost <= MAX_COST) heap.push(attempts.push(next) - 1, next.cost);
    }
  }
  const finished = attempts.filter(({ isFinished }) => isFinished);
  if (finished.length > 0) return bestOf(finished, ({ cost }) => -cost).items;
  return bestOf(attempts.filter(({ open }) => !open), progressOf).items;
}

/** The attempt with its open repeat closed, or as a finished layout, if it can be. */
function endsOf(attempt: Attempt): Attempt[] {
  const { items, places, cost, open } = attempt;
  if (!open) {
    return places.some(nextRow)
      ? []
      : [{ ...attempt, cost: cost + costOfIdle(items), isFinished: true }];
  }
  // A repeat of a single line is an item of its own, or a grid.
  const isLong = items.some((item) => item.kind === "repeat" || isGrid(item) && !isOneRow(item));
  if (items.length < 2 && !isLong) return [];
  return extended(open.before, { kind: "repeat", ending: open.ending, items }, cost);
}

function* continuationsOf(attempt: Attempt): Generator<Attempt> {
  const { places, cost } = attempt;
  const levels = levelsOf(attempt);
  for (const [item, more] of itemsAt(places, levels)) yield* extended(attempt, item, cost + more);
  for (const [ending, more] of blocksAt(places, levels)) {
    const entered = places.filter((place) => !isOver(ending, place, 0));
    if (entered.length === 0) continue;
    yield { items: [], places: entered, cost: cost + more, open: { ending, before: attempt } };
  }
}

/** The same for attempts that have come equally far, within the same repeats. */
function keyOf({ places, open }: Attempt): string {
  const here = places.map(({ at }) => at).join();
  if (!open) return here;
  const { ending, before } = open;
  const ends = "until" in ending
    ? ending.until
    : places.map(({ scope }) => scope.sizeOf(ending.count));
  return `${keyOf(before)} (${ends}) ${here}`;
}

function levelsOf({ items, open }: Attempt): Levels {
  return [...open ? levelsOf(open.before) : [], items];
}

/** The attempt with one more item, if that fits all samples and reads something. */
function extended(attempt: Attempt, item: Item, cost: number): Attempt[] {
  const places = attempt.places.map((place) => ({ ...place, scope: new Scope(place.scope) }));
  const fits = places.every((place) => read(item, place)) &&
    places.some(({ at }, index) => at > attempt.places[index].at);
  return fits ? [{ ...attempt, items: [...attempt.items, item], places, cost }] : [];
}

function progressOf({ items, places, cost }: Attempt): number {
  const lines = places.reduce((sum, { at }) => sum + at, 0) / places.length;
  return items.length === 0 ? -Infinity : WORTH_OF_A_LINE * lines - cost;
}

function bestOf(attempts: Attempt[], worthOf: (attempt: Attempt) => number): Attempt {
  return attempts.reduce((best, other) => worthOf(other) > worthOf(best) ? other : best);
}
