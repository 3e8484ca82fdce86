import { count, type Game } from "@gridproof/grid-core/kit";
import type { Position } from "../format.ts";
import type { Board } from "../parse.ts";
import { describe } from "./scene.ts";
import { Strategy } from "./strategy.ts";

/** The player is the mouse or the cat, against perfect play. */
export function game(board: Board, pair: number): Game {
  const { grid, cheese } = board;
  const strategy = new Strategy(grid, cheese);
  return {
    sides: ["the mouse", "the cat"],
    turn(side, chosen) {
      const isMouse = side === 0;
      let [mouse, cat] = [board.mice[pair], board.cats[pair]];
      const play: Position[] = [];
      const record = (): number => play.push({ mouse: grid.cell(mouse), cat: grid.cell(cat) });
      const isDecided = (): boolean => mouse === cheese || mouse === cat;
      record();
      for (const cell of chosen) {
        mouse = isMouse ? grid.index(...cell) : strategy.mouseMove(mouse, cat);
        if (!isDecided()) cat = isMouse ? strategy.catMove(mouse, cat) : grid.index(...cell);
        record();
      }
      // The perfect mouse plays each position one way, so a repeat shows that it has no way through.
      const isHeld = !isMouse &&
        new Set(play.map((position) => JSON.stringify(position))).size < play.length;
      if (!isMouse && !isDecided() && !isHeld) {
        mouse = strategy.mouseMove(mouse, cat);
        record();
      }

      const isOver = isDecided() || isHeld;
      const best = isOver ? undefined : strategy[isMouse ? "mouseMove" : "catMove"](mouse, cat);
      const turns = strategy.turns(mouse, isMouse ? cat : best ?? cat);
      const scene = describe(board, pair, play, null, strategy);
      const end = mouse === cheese
        ? "The mouse has the cheese"
        : isHeld
        ? "The cat holds the mouse off"
        : "The cat has the mouse";
      return {
        scene: {
          ...scene,
          ...scene.after!(play.length - 1),
          title: isOver
            ? `${end}: you ${isMouse === (mouse === cheese) ? "win" : "lose"}`
            : `Your move, as the ${isMouse ? "mouse" : "cat"}`,
          summary: isOver
            ? `That took ${count(play.length - 1, "round")}.`
            : "Step to a marked cell, or choose your own to stay put.",
        },
        choices: (isOver ? [] : isMouse ? strategy.mouseMoves(mouse, cat) : strategy.catMoves(cat))
          .map((cell) => grid.cell(cell)),
        hint: {
          cell: best === undefined ? undefined : grid.cell(best),
          text: turns < Infinity
            ? `With best play the mouse gets the cheese in ${count(turns, "move")}.`
            : "With best play the cat holds the mouse off for ever.",
        },
      };
    },
  };
}
