/** What may come next at some point in the samples, and at what cost. */
import type { Levels, Measured, Priced } from "./costs.ts";
import { COST, costOfCount, costOfGrid, costOfTests, integersOf } from "./costs.ts";
import { contentsOf, type Cursor } from "./cursor.ts";
import type { Ending, Grid, Item, Size } from "./layout.ts";
import { FORMULAS, isOneRow, isWord, sizesIn } from "./layout.ts";
import { linesOf, MAX_FIELDS, repeatedLinesOf } from "./lines.ts";

/** Formulas are tried only on the first so many integers of the input or of a test. */
const MAX_IN_FORMULAS = 3;
/** More rows than this are counted somewhere. */
const MAX_CONSTANT = 100;
const MAX_OPEN_REPEATS = 2;
const TERMINATOR = /^((0|-1)( (0|-1))*|end\w*|[#*$])$/i;

/** The items that may come next. They are still to be read. */
export function* itemsAt(cursors: Cursor[], levels: Levels): Generator<Priced<Item>> {
  yield* linesOf(cursors.map(({ row }) => row?.words ?? []));

  const sizes = sizesOf(levels);
  for (const [ending, cost] of endingsAt(cursors, levels, sizes, costOfCount)) {
    const isToTheEnd = ending === "";
    const rows = cursors.flatMap((cursor) => rowsUpTo(ending, cursor.fork()));
    for (const [line, more] of repeatedLinesOf(rows)) {
      // Nearly anything is a choice between lines, up to the end of the input.
      if (isToTheEnd && line.kind === "choice") continue;
      const total = cost + more + (isToTheEnd ? COST.coincidence : 0);
      yield [{ kind: "repeat", ending, items: [line] }, total];
    }
  }

  for (const kind of ["numbers", "symbols", "spaced"] as const) {
    if (cursors.every(({ row }) => contentsOf(kind, row))) {
      yield* gridsAt(cursors, levels, kind, sizes);
    }
  }
}

/** The ways in which a repeat of several lines may end, if it begins here. */
export function blocksAt(cursors: Cursor[], levels: Levels): Priced<Ending>[] {
  if (levels.length > MAX_OPEN_REPEATS) return [];
  const used = sizesIn(levels.flat());
  const unused = integersOf(levels.slice(-1)).filter((x) => !used.has(x));
  return [...endingsAt(cursors, levels, unused.map((x) => ({ formula: "x", x })), costOfTests)];
}

function sizesOf(levels: Levels): Size[] {
  const inFormulas = integersOf(levels.slice(-1)).slice(0, MAX_IN_FORMULAS);
  const formulas = Object.keys(FORMULAS).filter((formula) => formula !== "x");
  return [
    ...integersOf(levels).map((x) => ({ formula: "x", x })),
    ...inFormulas.flatMap((x) => formulas.map((formula) => ({ formula, x }))),
  ];
}

function measured(cursors: Cursor[], sizes: Size[]): Measured[] {
  return sizes.map((size) => ({ ...size, values: cursors.map(({ scope }) => scope.sizeOf(size)) }));
}

/** How a repeat that begins here may end, and what it then costs without its items. */
function* endingsAt(
  cursors: Cursor[],
  levels: Levels,
  sizes: Size[],
  costOf: typeof costOfCount,
): Generator<Priced<Ending>> {
  for (const count of measured(cursors, sizes)) {
    const repeatsSomething = Math.max(...count.values) >= (count.formula === "x" ? 1 : 2);
    const hasRoom = cursors.every(({ sample, at }, index) =>
      count.values[index] >= 0 && at + count.values[index] <= sample.rows.length
    );
    if (repeatsSomething && hasRoom) yield [count, COST.repeat + costOf(count, levels)];
  }
  if (levels.length > 1 || !cursors.every(({ row }) => row)) return;
  // Tests that are not counted usually begin at once.
  const cost = COST.repeat + (levels[0].length > 0 ? COST.coincidence : 0);
  const last = cursors[0].sample.rows.at(-1)!.words.join(" ");
  if (TERMINATOR.test(last)) yield [last, cost + COST.terminator];
  yield ["", cost + COST.endOfInput];
}

/** Moves past the rows that a repeat of one line would read, and gives them. */
function rowsUpTo(ending: Ending, cursor: Cursor): string[][] {
  const rows: string[][] = [];
  for (; cursor.row && !cursor.isAtEnd(ending, rows.length); cursor.at++) {
    rows.push(cursor.row.words);
  }
  return rows;
}

function* gridsAt(
  cursors: Cursor[],
  levels: Levels,
  kind: Grid["kind"],
  sizes: Size[],
): Generator<Priced<Grid>> {
  const widths = cursors.map(({ row }) => contentsOf(kind, row)!.length);
  // In each sample, the rows that are like the first.
  const runs = cursors.map(({ sample: { rows }, at }, index) => {
    let end = at;
    while (end < rows.length && contentsOf(kind, rows[end])?.length === widths[index]) end++;
    return rows.slice(at, end);
  });
  if (!widths.some(Boolean)) return;
  if (kind === "spaced" && runs.flat().every(({ isNumbers }) => isNumbers)) return;
  const isNarrow = Math.max(...widths) <= (kind === "symbols" ? 1 : MAX_FIELDS);
  // A board of a fixed size takes all the rows that are alike; or it is square, and the next test follows.
  const shortest = Math.min(...runs.map(({ length }) => length || 1), MAX_CONSTANT);
  const constants = [...new Set([1, shortest, widths[0]])].map((side) => ({ formula: `${side}` }));
  const all = measured(cursors, [...sizes, ...constants]);
  const heights = all.filter(({ formula, values }) =>
    values.every((rows, at) => rows > 0 && rows <= (runs[at].length || 1)) &&
    (formula.length === 1 || Math.max(...values) > 1)
  );
  for (const columns of all.filter(({ values }) => `${values}` === `${widths}`)) {
    for (const rows of heights) {
      const grid = { kind, rows, columns };
      // Such rows are lines, whose fields each get a range of their own.
      if (isNarrow && !columns.x && (rows.x || isOneRow(grid) || widths[0] < 3)) continue;
      if (isWord(grid) && columns.formula !== "x") continue;
      yield [grid, costOfGrid(grid, levels, isNarrow)];
    }
  }
}
