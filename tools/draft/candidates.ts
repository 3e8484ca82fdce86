/** What may come next at some places in the samples, and at what cost. */
import {
  COST,
  costOfCount,
  costOfGrid,
  costOfTests,
  integersOf,
  type Levels,
  type Measured,
  type Priced,
} from "./costs.ts";
import {
  canHold,
  cellsOf,
  type Ending,
  FORMULAS,
  type Grid,
  isOneRow,
  isOver,
  type Item,
  nextRow,
  type Place,
  type Size,
  sizesIn,
} from "./layout.ts";
import { lineOf, MAX_FIELDS, repeatedLineOf } from "./lines.ts";
import type { Row } from "./samples.ts";

/** Formulas are tried only on the first so many integers of the input or of a test. */
const MAX_IN_FORMULAS = 3;
/** More rows than this are counted somewhere. */
const MAX_CONSTANT = 100;
const MAX_OPEN_REPEATS = 2;
const TERMINATOR = /^((0|-1)( (0|-1))*|end\w*|[#*$])$/i;

/** The items that may come next. They are still to be read. */
export function* itemsAt(places: Place[], levels: Levels): Generator<Priced<Item>> {
  const rows = places.map(nextRow);
  const line = lineOf(rows.map((row) => row?.words ?? []));
  if (line) yield line;

  const sizes = sizesOf(levels);
  const counts = countsAt(places, sizes)
    .map((count): Priced<Ending> => [{ count: count.size }, costOfCount(count, levels)]);
  for (const [ending, cost] of [...counts, ...uncountedAt(places, levels)]) {
    const isToTheEnd = "until" in ending && !ending.until;
    const repeated = repeatedLineOf(places.flatMap((place) => rowsUpTo(ending, place)));
    // Nearly anything is a choice between lines, up to the end of the input.
    if (!repeated || isToTheEnd && repeated[0].kind === "choice") continue;
    yield [
      { kind: "repeat", ending, items: [repeated[0]] },
      COST.repeat + cost + repeated[1] + (isToTheEnd ? COST.coincidence : 0),
    ];
  }

  for (const kind of ["numbers", "symbols", "spaced"] as const) {
    if (!rows.every((row) => row && canHold({ kind }, row))) continue;
    yield* gridsAt(places, levels, kind, sizes);
  }
}

/** The ways in which a repeat of several lines may end, if it begins here. */
export function blocksAt(places: Place[], levels: Levels): Priced<Ending>[] {
  if (levels.length > MAX_OPEN_REPEATS) return [];
  const used = sizesIn(levels.flat());
  const unused = integersOf(levels.slice(-1)).filter((x) => !used.has(x));
  const counts = countsAt(places, unused.map((x) => ({ formula: "x", x })))
    .map((count): Priced<Ending> => [{ count: count.size }, costOfTests(count, levels)]);
  return [...counts, ...uncountedAt(places, levels)]
    .map(([ending, cost]) => [ending, COST.repeat + cost]);
}

function sizesOf(levels: Levels): Size[] {
  const inFormulas = integersOf(levels.slice(-1)).slice(0, MAX_IN_FORMULAS);
  return [
    ...integersOf(levels).map((x) => ({ formula: "x", x })),
    ...inFormulas.flatMap((x) => Object.keys(FORMULAS).map((formula) => ({ formula, x }))),
  ];
}

function measured(places: Place[], sizes: Size[]): Measured[] {
  return sizes.map((size) => ({ size, values: places.map(({ scope }) => scope.sizeOf(size)) }));
}

/** How many rows are alike, from each place on. */
function runsAt(places: Place[], shapeOf: (row: Row) => number): number[] {
  return places.map(({ sample: { rows }, at }) => {
    let run = 0;
    while (rows[at + run] && shapeOf(rows[at + run]) === shapeOf(rows[at])) run++;
    return run;
  });
}

/** The sizes that the samples have enough lines left for, and that repeat something. */
function countsAt(places: Place[], sizes: Size[]): Measured[] {
  return measured(places, sizes).filter(({ size, values }) =>
    Math.max(...values) >= (size.formula === "x" ? 1 : 2) &&
    places.every(({ sample, at }, index) =>
      values[index] >= 0 && at + values[index] <= sample.rows.length
    )
  );
}

function uncountedAt(places: Place[], levels: Levels): Priced<Ending>[] {
  if (levels.length > 1 || !places.every(nextRow)) return [];
  // Tests that are not counted usually begin at once.
  const doubt = levels[0].length > 0 ? COST.coincidence : 0;
  const last = places[0].sample.rows.at(-1)!.words.join(" ");
  const toTheEnd: Priced<Ending> = [{ until: "" }, COST.endOfInput + doubt];
  return TERMINATOR.test(last)
    ? [[{ until: last }, COST.terminator + doubt], toTheEnd]
    : [toTheEnd];
}

/** The rows that a repeat of one line would read from here. */
function rowsUpTo(ending: Ending, place: Place): string[][] {
  const rows: string[][] = [];
  for (const next = { ...place }; nextRow(next) && !isOver(ending, next, rows.length); next.at++) {
    rows.push(nextRow(next)!.words);
  }
  return rows;
}

function* gridsAt(
  places: Place[],
  levels: Levels,
  kind: Grid["kind"],
  sizes: Size[],
): Generator<Priced<Grid>> {
  const widthOf = (row: Row): number => canHold({ kind }, row) ? cellsOf({ kind }, row).length : 0;
  const widths = places.map((place) => widthOf(nextRow(place)!));
  const runs = runsAt(places, widthOf);
  const hasSymbols = ({ sample, at }: Place, index: number): boolean =>
    sample.rows.slice(at, at + runs[index]).some(({ isIntegers }) => !isIntegers);
  if (kind === "spaced" && !places.some(hasSymbols)) return;
  const isNarrow = Math.max(...widths) <= (kind === "symbols" ? 1 : MAX_FIELDS);
  // A board of a fixed size takes all the rows that are alike; or it is square, and the next test follows.
  const constants = new Set([1, Math.min(...runs, MAX_CONSTANT), widths[0]]);
  const all = measured(places, [
    ...sizes,
    ...[...constants].map((side) => ({ formula: `${side}` })),
  ]);
  const heights = all.filter(({ size, values }) =>
    values.every((rows, at) => rows > 0 && rows <= runs[at]) &&
    (size.formula.length === 1 || Math.max(...values) > 1)
  );
  for (const across of all.filter(({ values }) => `${values}` === `${widths}`)) {
    for (const down of heights) {
      const grid: Grid = { kind, rows: down.size, columns: across.size };
      // Such rows are lines, whose fields each get a range of their own.
      if (isNarrow && !grid.columns.x && (grid.rows.x || isOneRow(grid) || widths[0] < 3)) continue;
      if (kind === "symbols" && isOneRow(grid) && grid.columns.formula !== "x") continue;
      yield [grid, costOfGrid(grid, [down, across], levels, isNarrow)];
    }
  }
}
