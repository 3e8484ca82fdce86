/**
 * Solves the game backwards from the cheese, in O(F²) for F free cells.
 *
 * A position is won if the mouse, to move, can force a win. A cat that is to move is doomed once
 * every move that it has leads to a won position; and then a mouse one step away wins, by taking
 * that step. What is never found to be won is lost: there the cat always has a move that holds.
 */
import type { Grid } from "@gridproof/grid-core";
import { FREE } from "./limits.ts";
import type { Board } from "./parse.ts";

export function solve({ grid, cheese, mice, cats }: Board): number[] {
  const { cells } = grid;
  const size = cells.length;
  const steps = [0, ...neighbourSteps(grid)];
  /** For each cell, the free cells within one step. Staying put is a move too. */
  const moves = Array.from(
    cells,
    (_, cell) => steps.map((step) => cell + step).filter((to) => cells[to] === FREE),
  );
  // Both tables are indexed by mouse × size + cat.
  const won = new Uint8Array(size * size);
  const losingMoves = new Uint8Array(size * size);

  /** For each cell of the mouse, the doomed cats that its neighbours have not heard of. */
  const doomed = moves.map((): number[] => []);
  doomed[cheese] = [...cells.keys()].filter((cat) => cells[cat] === FREE);
  const queue = [cheese];

  const win = (mouse: number, cat: number): void => {
    won[mouse * size + cat] = 1;
    for (let move = 0; move < moves[cat].length; move++) {
      const before = moves[cat][move];
      if (++losingMoves[mouse * size + before] < moves[before].length) continue;
      if (doomed[mouse].push(before) === 1) queue.push(mouse);
    }
  };
  for (const to of queue) {
    const doomedCats = doomed[to].splice(0);
    for (const mouse of moves[to]) {
      for (const cat of doomedCats) if (cat !== mouse && !won[mouse * size + cat]) win(mouse, cat);
    }
  }
  return Array.from(mice, (mouse, pair) => mouse === cheese ? 1 : won[mouse * size + cats[pair]]);
}

/** The index steps to a cell's eight neighbours, straight ones first. */
export function neighbourSteps({ stride }: Grid): number[] {
  return [-stride, -1, 1, stride, -stride - 1, -stride + 1, stride - 1, stride + 1];
}
