/** `pieces`: into how many parts the cells with a symbol fall, if they are joined by steps to a side. */
import type { Grid } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import { symbolOf } from "../../language/bound.ts";
import { difference, type Need, product, type Term } from "../../language/formula.ts";
import { code, fromTo } from "../../language/phrases.ts";
import { type Item, keyAsItem } from "../../language/yaml.ts";
import { gridOf } from "../../shapes/rows.ts";
import type { GridProperty } from "../property.ts";
import type { Scope } from "../scope.ts";
import type { Site } from "../site.ts";
import type { Count, Counts } from "./count.ts";

export function piecesOf(
  item: Item,
  site: Site,
  area: Term,
  { allowed, changed }: Count,
): GridProperty<string> {
  const ranges = item.entries("a map such as { X: 1..15 }").map((entry) => {
    const symbol = symbolOf(keyAsItem(entry));
    if (!allowed.includes(symbol)) entry.fail(`${quote(symbol)} is not among the cells`);
    return [symbol, site.range(entry)] as const;
  });
  const limitsIn = (scope: Scope): [symbol: string, min: number, max: number][] =>
    ranges.map(([symbol, range]) => {
      const [min, max] = scope.intervalIn(range, `the pieces of ${quote(symbol)}`).map(Number);
      return [symbol, min, max];
    });
  return {
    kind: "pieces",
    mayClash: true,
    needs: ranges.flatMap(([, { min, max }]): Need[] => [
      [min, max],
      [difference(product(2, min), 1), area],
    ]),

    check(rows, { scope, size }) {
      for (const [symbol, min, max] of limitsIn(scope)) {
        const { length } = piecesIn(gridOf(rows, size), symbol.charCodeAt(0));
        if (length >= min && length <= max) continue;
        const amount = `${min === max ? "" : `${min} to `}${count(max, "piece")}`;
        return { expected: `${amount} of ${quote(symbol)}`, found: `${length}` };
      }
    },

    repair: (rows, sized, hints) =>
      changed(rows, sized, hints, (counts) => {
        for (const [symbol, min, max] of limitsIn(sized.scope)) {
          fit(counts, symbol.charCodeAt(0), min, max);
        }
      }),

    clauses: ranges.map(([symbol, range]) =>
      `the number of side-connected pieces of ${code(symbol)} is ${fromTo(range)}`
    ),
    python: { code: PYTHON, data: { ranges } },
  };
}

/** Plants single cells while there are too few pieces, and clears the smallest ones while there are too many. */
function fit(counts: Counts, code: number, min: number, max: number): void {
  const { grid, grid: { cells, stride }, free, options: { codes, mayHold } } = counts;
  const steps = [-stride, -1, 1, stride];
  const other = codes.find((one) => one !== code) ?? code;
  let { length } = piecesIn(grid, code);
  for (const index of free) {
    const isAlone = length < min &&
      [0, ...steps].every((step) => cells[index + step] !== code);
    if (!isAlone || !mayHold(code, index)) continue;
    counts.set(index, code);
    length++;
  }
  // Checkers have the most pieces.
  for (const index of length < min ? free : []) {
    const [row, column] = grid.cell(index);
    counts.set(index, (row + column) % 2 === 0 && mayHold(code, index) ? code : other);
  }
  const [all, isFree] = [piecesIn(grid, code), new Uint8Array(cells.length)];
  for (const index of free) isFree[index] = 1;
  const loose = all.filter((piece) => piece.every((index) => isFree[index]))
    .sort((one, other) => one.length - other.length);
  const cleared = new Set(loose.slice(0, Math.max(0, all.length - max)));
  for (const index of [...cleared].flat()) counts.set(index, other);

  // For the sake of a count, the pieces that stay lose their furthest cells, or grow without meeting.
  const owners: number[][] = [], kept = all.filter((piece) => !cleared.has(piece));
  for (const piece of kept) {
    while (counts.excessOf(code) > 0 && piece.length > 1 && isFree[piece.at(-1)!]) {
      counts.set(piece.pop()!, other);
    }
    if (counts.excessOf(code) < 0) { for (const index of piece) owners[index] = piece; }
  }
  const queue = counts.excessOf(code) < 0 ? kept.flat() : [];
  for (const index of queue) {
    for (const next of steps.map((step) => index + step)) {
      const isApart = steps.every((step) =>
        (owners[next + step] ?? owners[index]) === owners[index]
      );
      const mayGrow = isApart && isFree[next] && !owners[next] && mayHold(code, next);
      if (!mayGrow || counts.excessOf(code) >= 0) continue;
      counts.set(next, code);
      owners[next] = owners[index];
      queue.push(next);
    }
  }
}

/** The indices of the cells of each piece, by their distance from its first. */
function piecesIn({ cells, stride }: Grid, code: number): number[][] {
  const [left, pieces] = [cells.slice(), [] as number[][]];
  for (let first = 0; (first = left.indexOf(code, first)) >= 0;) {
    const piece = [first];
    left[first] = 0;
    for (const index of piece) {
      for (const next of [index - stride, index - 1, index + 1, index + stride]) {
        if (left[next] === code) left[piece[piece.length] = next] = 0;
      }
    }
    pieces.push(piece);
  }
  return pieces;
}

const PYTHON = `
def check_pieces(name, pieces, grid):
    stride = grid.width + 1
    for symbol, limits in pieces["ranges"]:
        left = {at for at, cell in enumerate(" ".join(grid.rows)) if cell == symbol}
        found = 0
        while left:
            found += 1
            piece = [left.pop()]
            for at in piece:
                beside = left & {at - 1, at + 1, at - stride, at + stride}
                left -= beside
                piece.extend(beside)
        within(limits, [found], "the number of pieces of " + symbol)
`;
