/** The ways to make one board simpler, boldest first. None knows a problem's rules. */
import type { Cell } from "@gridproof/grid-core";
import { type Layout, type Problem, symbolAt } from "@gridproof/grid-core/kit";
import { moved } from "./symmetries.ts";

/** Makes the simpler board when called, since most edits of a large board are never tried. */
type Edit = () => Layout;
type Edits = (layout: Layout, problem: Problem) => Iterable<Edit>;

/** The first line to remove, from 1, and how many. */
type Span = readonly [first: number, length: number];

const NOTHING: Span = [1, 0];
/** With more pieces than this to a side, a square board is not tried in every pairing of them. */
const MAX_CROSSED_SPANS = 12;

export const EDITS: Edits[] = [dropPairs, cropEdges, cutInside, moveEnds, clearCells];

/** Half of `length`, then a quarter, and so on down to 1. */
function* halvings(length: number): Generator<number> {
  while (length > 1) yield length = Math.ceil(length / 2);
}

function* dropPairs({ rows, pairs }: Layout): Generator<Edit> {
  if (pairs.length > 1) {
    for (const pair of pairs) yield () => ({ rows, pairs: [pair] });
  }
  if (pairs.length > 2) {
    for (const at of pairs.keys()) yield () => ({ rows, pairs: pairs.toSpliced(at, 1) });
  }
}

function cropEdges(layout: Layout, problem: Problem): Generator<Edit> {
  return cuts(layout, problem, (side, length) => [[1, length], [side - length + 1, length]]);
}

function cutInside(layout: Layout, problem: Problem): Generator<Edit> {
  return cuts(layout, problem, (side, length) => {
    // Short cuts overlap, since two lines must often go together to keep diagonals in step.
    const step = length <= 4 ? 1 : length;
    return Array.from(
      { length: Math.floor((side - length) / step) + 1 },
      (_, at) => [1 + at * step, length],
    );
  });
}

function* cuts(
  layout: Layout,
  problem: Problem,
  spansOf: (side: number, length: number) => Span[],
): Generator<Edit> {
  const [height, width] = [layout.rows.length, layout.rows[0].length];
  for (const length of halvings(Math.max(height, width))) {
    const [down, across] = [height, width].map((side) =>
      length < side ? spansOf(side, length) : []
    );
    for (const rows of down) {
      const partners = !problem.square
        ? [NOTHING]
        : across.length <= MAX_CROSSED_SPANS
        ? across
        : [rows, across[0], across.at(-1)!];
      for (const columns of partners) yield () => cut(layout, rows, columns, problem);
    }
    if (problem.square) continue;
    for (const columns of across) yield () => cut(layout, NOTHING, columns, problem);
  }
}

/** An end point on a removed line goes to the nearest that is left, and clears a wall there. */
function cut({ rows, pairs }: Layout, down: Span, across: Span, { symbols }: Problem): Layout {
  const left = rows.toSpliced(down[0] - 1, down[1])
    .map((row) => row.slice(0, across[0] - 1) + row.slice(across[0] - 1 + across[1]));
  const shift = (line: number, [first, length]: Span, last: number): number =>
    Math.min(last, line < first ? line : Math.max(first, line - length));
  const ends = moved(
    pairs,
    ([row, column]) => [shift(row, down, left.length), shift(column, across, left[0].length)],
  );
  const walled = ends.flat().filter((cell) => symbolAt(left, cell) === symbols.wall);
  return {
    rows: walled.reduce((rows, cell) => filled(rows, cell, 1, symbols.floor), left),
    pairs: ends,
  };
}

/** Brings the two cells of a pair nearer each other, which leaves more of the board to cut. */
function* moveEnds({ rows, pairs }: Layout, { symbols }: Problem): Generator<Edit> {
  const apart = (one: Cell, other: Cell): number =>
    (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2;
  for (const length of halvings(Math.max(rows.length, rows[0].length))) {
    for (const [at, pair] of pairs.entries()) {
      for (const [end, [row, column]] of pair.entries()) {
        for (let way = 0; way < 9; way++) {
          const to: Cell = [
            row + length * (way % 3 - 1),
            column + length * (Math.floor(way / 3) - 1),
          ];
          if (symbolAt(rows, to) !== symbols.floor || apart(to, pair[1 - end]) >= apart(...pair)) {
            continue;
          }
          yield () => ({ rows, pairs: pairs.with(at, end === 0 ? [to, pair[1]] : [pair[0], to]) });
        }
      }
    }
  }
}

function* clearCells({ rows, pairs }: Layout, { symbols: { floor } }: Problem): Generator<Edit> {
  for (const side of halvings(Math.max(rows.length, rows[0].length))) {
    for (let top = 0; top < rows.length; top += side) {
      for (let left = 0; left < rows[0].length; left += side) {
        const block = rows.slice(top, top + side).map((row) => row.slice(left, left + side)).join(
          "",
        );
        if (block === floor.repeat(block.length)) continue;
        yield () => ({ rows: filled(rows, [top + 1, left + 1], side, floor), pairs });
      }
    }
  }
}

function filled(
  rows: readonly string[],
  [top, left]: Cell,
  side: number,
  symbol: string,
): string[] {
  return rows.map((row, above) =>
    above + 1 < top || above + 1 >= top + side
      ? row
      : (row.slice(0, left - 1) + symbol.repeat(side)).slice(0, row.length) +
        row.slice(left - 1 + side)
  );
}
