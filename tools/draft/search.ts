/** Finds the cheapest layout that fits all samples, by a best-first search that adds an item at a time. */
import { Heap } from "@gridproof/grid-core";
import { blocksAt, itemsAt } from "./candidates.ts";
import { costOfIdle, integersOf, type Levels } from "./costs.ts";
import { Cursor } from "./cursor.ts";
import { type Ending, is2D, type Item } from "./layout.ts";
import type { Sample } from "./samples.ts";

/** A layout so far. Within a repeat that is still open, only its first iteration has been read. */
interface Attempt {
  items: Item[];
  cursors: Cursor[];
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

/** Whether a layout is wanted, or if it is not finished, whether one that begins so may be. */
export type Filter = (layout: Item[], isFinished: boolean) => boolean;

/** If no layout fits, it gives the one that explains most. With a filter, no layout is too dear. */
export function search(samples: Sample[], filter?: Filter): { layout: Item[]; fits: boolean } {
  const cursors = samples.map((sample) => new Cursor(sample));
  const attempts: Attempt[] = [{ items: [], cursors, cost: 0 }];
  const heap = new Heap();
  heap.push(0, 0);
  const visits = new Map<string, number[]>();
  const steps = samples.reduce((sum, { rows }) => sum + rows.length, STEPS_OF_AN_ATTEMPT);
  while (heap.size > 0 && attempts.length * steps < MAX_STEPS) {
    const attempt = attempts[heap.pop()];
    if (attempt.isFinished) return { layout: attempt.items, fits: true };
    const known = integersOf(levelsOf(attempt)).length;
    const earlier = visits.getOrInsert(keyOf(attempt), []);
    const goesOn = earlier.filter((other) => other >= known).length < MAX_VISITS;
    if (goesOn) earlier.push(known);
    for (const next of [...endsOf(attempt), ...goesOn ? continuationsOf(attempt) : []]) {
      const isWanted = filter?.(layoutOf(next), !!next.isFinished) ?? next.cost <= MAX_COST;
      if (isWanted) heap.push(attempts.push(next) - 1, next.cost);
    }
  }
  const finished = attempts.filter(({ isFinished }) => isFinished);
  const fits = finished.length > 0;
  const best = fits
    ? bestOf(finished, ({ cost }) => -cost)
    : bestOf(attempts.filter(({ open }) => !open), progressOf);
  return { layout: best.items, fits };
}

/** With its open repeats closed. */
function layoutOf({ items, open }: Attempt): Item[] {
  if (!open) return items;
  const { ending, before } = open;
  return layoutOf({ ...before, items: [...before.items, { kind: "repeat", ending, items }] });
}

/** The attempt with its open repeat closed, or as a finished layout, if it can be. */
function endsOf(attempt: Attempt): Attempt[] {
  const { items, cursors, cost, open } = attempt;
  if (!open) {
    return cursors.some(({ row }) => row)
      ? []
      : [{ ...attempt, cost: cost + costOfIdle(items), isFinished: true }];
  }
  // A repeat of a single line is an item of its own, or a grid.
  const isLong = items.some((item) => item.kind === "repeat" || is2D(item));
  if (items.length < 2 && !isLong) return [];
  return extended(open.before, { kind: "repeat", ending: open.ending, items }, cost);
}

function* continuationsOf(attempt: Attempt): Generator<Attempt> {
  const { cursors, cost } = attempt;
  const levels = levelsOf(attempt);
  for (const [item, more] of itemsAt(cursors, levels)) yield* extended(attempt, item, cost + more);
  for (const [ending, more] of blocksAt(cursors, levels)) {
    const entered = cursors.filter((cursor) => !cursor.isAtEnd(ending, 0));
    if (entered.length === 0) continue;
    yield { items: [], cursors: entered, cost: cost + more, open: { ending, before: attempt } };
  }
}

/** The same for attempts that have come equally far, within the same repeats. */
function keyOf({ cursors, open }: Attempt): string {
  const here = cursors.map(({ at }) => at).join();
  if (!open) return here;
  const { ending, before } = open;
  const ends = typeof ending === "string"
    ? ending
    : cursors.map(({ scope }) => scope.sizeOf(ending));
  return `${keyOf(before)} (${ends}) ${here}`;
}

function levelsOf({ items, open }: Attempt): Levels {
  return [...open ? levelsOf(open.before) : [], items];
}

/** The attempt with one more item, if that fits all samples and reads something. */
function extended(attempt: Attempt, item: Item, cost: number): Attempt[] {
  const cursors = attempt.cursors.map((cursor) => cursor.fork());
  const fits = cursors.every((cursor) => cursor.read(item)) &&
    cursors.some(({ at }, index) => at > attempt.cursors[index].at);
  return fits ? [{ ...attempt, items: [...attempt.items, item], cursors, cost }] : [];
}

function progressOf({ items, cursors, cost }: Attempt): number {
  const lines = cursors.reduce((sum, { at }) => sum + at, 0) / cursors.length;
  return items.length === 0 ? -Infinity : WORTH_OF_A_LINE * lines - cost;
}

function bestOf(attempts: Attempt[], worthOf: (attempt: Attempt) => number): Attempt {
  return attempts.reduce((best, other) => worthOf(other) > worthOf(best) ? other : best);
}
