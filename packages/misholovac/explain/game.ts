import type { Cell, Grid } from "@gridproof/grid-core";
import { count, type Game, place, sameCell } from "@gridproof/grid-core/kit";
import type { Position } from "../puzzle.ts";
import { CHEESE, FREE, WALL } from "../limits.ts";
import type { Board } from "../parse.ts";
import { describe, tellMove } from "./scene.ts";
import { Strategy } from "./strategy.ts";

/** The player is the mouse or the cat, against perfect play. */
export function game(board: Board, pair: number): Game {
  const { grid, cheese } = board;
  const strategy = new Strategy(grid, cheese);
  return {
    sides: ["the mouse", "the cat"],
    turn(side, chosen) {
      const isMouse = side === 0;
      const [own, other] = isMouse ? ["mouse", "cat"] as const : ["cat", "mouse"] as const;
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
      // A lost position that comes round again is endless play. One that can be won is only delay.
      const isHeld = strategy.turns(mouse, cat) === Infinity && !isDecided() &&
        play.slice(0, -1).some((before) => JSON.stringify(before) === JSON.stringify(play.at(-1)));
      if (!isMouse && !isDecided() && !isHeld) {
        mouse = strategy.mouseMove(mouse, cat);
        record();
      }

      const [before, now] = [play.at(-2), play.at(-1)!];
      const isOver = isDecided() || isHeld;
      const best = isOver ? undefined : strategy[`${own}Move`](mouse, cat);
      const turns = strategy.turns(mouse, isMouse ? cat : best ?? cat);
      const scene = describe(board, pair, play, null, strategy);
      const replies = strategy.catMoves(cat);
      const winsAt = (cell: number): boolean =>
        cell === cheese ||
        grid.cells[cell] === FREE && replies.every((to) => strategy.turns(cell, to) < Infinity);
      const end = mouse === cheese
        ? "The mouse has the cheese"
        : isHeld
        ? "The cat holds the mouse off"
        : "The cat has the mouse";
      const rounds = count(play.length - 1, "round");
      return {
        scene: {
          ...scene,
          ...scene.after!(play.length - 1),
          // Whichever side plays, the mouse will have just moved when it matters where it is.
          region: isOver
            ? undefined
            : { label: "where the mouse wins, with the cat to move", has: winsAt },
          title: isOver
            ? `${end}: you ${isMouse === (mouse === cheese) ? "win" : "lose"}`
            : `Round ${chosen.length + 1}: your move, as the ${own}`,
          summary: isHeld
            ? `After ${rounds} the two stand as they did before, and the cat can keep that up for ever.`
            : isOver
            ? `That took ${rounds}.`
            : `${before ? `The ${other} ${tellMove(before[other], now[other])}. ` : ""}` +
              "Step to a marked cell, or choose your own to stay put.",
        },
        choices: (isOver ? [] : isMouse ? strategy.mouseMoves(mouse, cat) : replies)
          .map((cell) => grid.cell(cell)),
        hint: {
          cell: best === undefined ? undefined : grid.cell(best),
          text: turns < Infinity
            ? `With best play the mouse gets the cheese in ${count(turns, "move")}.`
            : "With best play the cat holds the mouse off for ever.",
        },
        from: now[own],
        refusal: (cell) => whyNot(grid, now, own, cell),
      };
    },
  };
}

function whyNot(grid: Grid, now: Position, own: keyof Position, to: Cell): string {
  if (grid.at(...to) === WALL) return `${place(to)} is a wall.`;
  if (own === "cat" && grid.at(...to) === CHEESE) return "The cat may never stand on the cheese.";
  if (own === "mouse" && sameCell(to, now.cat)) return "The mouse may not step onto the cat.";
  return `${place(to)} is more than one step from the ${own}, at ${place(now[own])}.`;
}
