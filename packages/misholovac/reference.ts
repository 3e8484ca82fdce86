import type { Cell } from "@gridproof/grid-core";
import { symbolAt } from "@gridproof/grid-core/kit";
import type { Puzzle } from "./puzzle.ts";

export function reference({ rows, pairs }: Puzzle): number[] {
  const turns = turnsToWin(rows);
  return pairs.map(({ mouse, cat }) => +(turns(mouse, cat) < Infinity));
}

/**
 * The mouse wins in k turns if it has a move after which every reply leaves a win in fewer. Tries
 * that on every position for k = 1, 2, ... until a round finds nothing. Infinity is a loss.
 */
export function turnsToWin(rows: readonly string[]): (mouse: Cell, cat: Cell) => number {
  const cells = rows.flatMap((row, above) => [...row].map((_, left): Cell => [above + 1, left + 1]))
    .filter((cell) => symbolAt(rows, cell) !== "X");
  const numbers = [...cells.keys()];
  const cheese = cells.findIndex((cell) => symbolAt(rows, cell) === "*");
  const mouseMoves = cells.map(([row, column]) =>
    numbers.filter((to) =>
      Math.abs(cells[to][0] - row) <= 1 && Math.abs(cells[to][1] - column) <= 1
    )
  );
  const catMoves = mouseMoves.map((moves) => moves.filter((to) => to !== cheese));
  const turns = numbers.map((mouse) => numbers.map(() => mouse === cheese ? 0 : Infinity));

  for (let k = 1, found = true; found; k++) {
    found = false;
    for (const mouse of numbers) {
      for (const cat of numbers) {
        if (cat === cheese || cat === mouse || turns[mouse][cat] < k) continue;
        const wins = mouseMoves[mouse].some((to) =>
          to !== cat && catMoves[cat].every((reply) => turns[to][reply] < k)
        );
        if (wins) turns[mouse][cat] = k;
        found ||= wins;
      }
    }
  }
  const numberAt = rows.map((): number[] => []);
  cells.forEach(([row, column], number) => numberAt[row - 1][column] = number);
  const numberOf = ([row, column]: Cell): number => numberAt[row - 1][column];
  return (mouse, cat) => turns[numberOf(mouse)][numberOf(cat)];
}
