import type { Cell, Grid } from "@gridproof/grid-core";
import { type Explained, limitExplaining } from "@gridproof/grid-core/explain";
import { MAX_EXPLAINED_SIZE } from "../limits.ts";
import type { Board } from "../parse.ts";
import { diagonalSteps, movesFrom, UNREACHED } from "../solve.ts";
import { describe } from "./scene.ts";

/** An answer with a route that achieves it. */
export interface Explanation {
  /** The fewest moves, or -1. */
  answer: number;
  /** The start, then where each move ends; null for -1. */
  route: Cell[] | null;
}

export function* explain(board: Board): Generator<Explained<Explanation>> {
  const { grid, start, goal } = board;
  limitExplaining(grid.rows, MAX_EXPLAINED_SIZE, { name: "N" });
  const moves = movesFrom(start, grid);
  const explanation = moves[goal] === UNREACHED
    ? { answer: -1, route: null }
    : { answer: moves[goal], route: routeTo(goal, moves, grid) };
  const reaches = (square: number): boolean => moves[square] !== UNREACHED;
  yield { explanation, scene: () => describe(board, explanation.route, reaches) };
}

function routeTo(goal: number, moves: Int32Array, grid: Grid): Cell[] {
  const steps = diagonalSteps(grid);
  const before = (square: number): number => {
    for (const step of steps) {
      let from = square + step;
      while (moves[from] === moves[square]) from += step;
      if (moves[from] < moves[square]) return from;
    }
    throw new Error("a reached square has no move to it");
  };
  const route = [grid.cell(goal)];
  for (let square = goal; moves[square] > 0;) route.push(grid.cell(square = before(square)));
  return route.reverse();
}
