import { type Cell, InputError } from "@gridproof/grid-core";
import { isCell, place } from "@gridproof/grid-core/kit";
import type { Position } from "../puzzle.ts";
import { CHEESE, FREE } from "../limits.ts";
import type { Maze } from "../parse.ts";
import { Strategy } from "./strategy.ts";

/** Best play in one maze, from any position. */
export interface Analysis {
  /** The turns that the mouse, to move, needs against the most stubborn cat; null if it loses. */
  movesToWin(position: Position): number | null;
  /**
   * Where the mouse should go: the quickest win, or else the safe cell nearest the cheese.
   * Null if the game is over.
   */
  mouseMove(position: Position): Cell | null;
  /**
   * Where the cat, to move, should go: a cell that holds the mouse off for ever, or else for
   * longest. Null if the game is over.
   */
  catMove(position: Position): Cell | null;
}

/** A maze's strategy, for callers who speak in rows and columns and may get them wrong. */
export function analysisOf({ grid, cheese }: Maze): Analysis {
  if (!grid.cells.includes(FREE)) {
    throw new InputError("expected a free cell for the cat, found none");
  }
  const strategy = new Strategy(grid, cheese);
  const indices = ({ mouse, cat }: Position): [number, number] => {
    if (!isCell(mouse) || !isCell(cat)) {
      throw new TypeError("expected a mouse and a cat, each [row, column]");
    }
    const strays = grid.at(...cat) !== FREE
      ? cat
      : ![FREE, CHEESE].includes(grid.at(...mouse)) && mouse;
    if (strays) throw new InputError(`expected a free cell, found ${place(strays)}`);
    return [grid.index(...mouse), grid.index(...cat)];
  };
  const move = (side: "mouseMove" | "catMove", position: Position): Cell | null => {
    const [mouse, cat] = indices(position);
    return mouse === cheese || mouse === cat ? null : grid.cell(strategy[side](mouse, cat));
  };
  return {
    movesToWin(position) {
      const turns = strategy.turns(...indices(position));
      return turns < Infinity ? turns : null;
    },
    mouseMove: (position) => move("mouseMove", position),
    catMove: (position) => move("catMove", position),
  };
}
