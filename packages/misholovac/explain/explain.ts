import type { Explained } from "@gridproof/grid-core/explain";
import type { Position } from "../puzzle.ts";
import type { Board } from "../parse.ts";
import { describe } from "./scene.ts";
import { Strategy } from "./strategy.ts";

/** An answer with a game that shows it. */
export interface Explanation {
  /** 1 if the mouse wins, else 0. */
  answer: number;
  /** The mouse's turns against the most stubborn cat; null if it loses. */
  moves: number | null;
  /**
   * The start, then the position after each round. A win ends on the cheese, before the cat moves.
   * A loss ends with both on one cell, or with the first position that repeats.
   */
  play: Position[];
}

export function* explain(board: Board): Generator<Explained<Explanation>> {
  const strategy = new Strategy(board.grid, board.cheese);
  for (let pair = 0; pair < board.mice.length; pair++) {
    const turns = strategy.turns(board.mice[pair], board.cats[pair]);
    const moves = turns < Infinity ? turns : null;
    // Only the games that are asked for are played out.
    yield {
      get explanation() {
        return { answer: +(moves !== null), moves, play: playOut(board, pair, strategy) };
      },
      scene: () => describe(board, pair, playOut(board, pair, strategy), moves, strategy),
    };
  }
}

function playOut(board: Board, pair: number, strategy: Strategy): Position[] {
  const { grid, cheese, mice, cats } = board;
  const play: Position[] = [];
  const seen = new Set<number>();
  for (let mouse = mice[pair], cat = cats[pair];;) {
    play.push({ mouse: grid.cell(mouse), cat: grid.cell(cat) });
    const key = mouse * grid.cells.length + cat;
    if (mouse === cheese || mouse === cat || seen.has(key)) return play;
    seen.add(key);
    mouse = strategy.mouseMove(mouse, cat);
    if (mouse !== cheese) cat = strategy.catMove(mouse, cat);
  }
}
