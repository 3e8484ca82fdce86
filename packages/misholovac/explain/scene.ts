import type { Cell } from "@gridproof/grid-core";
import type { Pen, Scene, Token } from "@gridproof/grid-core/explain";
import { count, place, sameCell, stepArrows } from "@gridproof/grid-core/explain";
import { UNREACHABLE } from "./distances.ts";
import type { Position } from "../puzzle.ts";
import { FREE } from "../limits.ts";
import type { Board } from "../parse.ts";
import type { Strategy } from "./strategy.ts";

const MOUSE: Token = {
  label: "mouse's start",
  glyph: "M",
  ink: "blue",
  icon: "M0 9.5L-5.6 0A4.6 4.6 0 1 1-1-4.5h2A4.6 4.6 0 1 1 5.6 0z",
  detail: "M-2 1v.2M2 1v.2M0 6v.1",
};
const CAT: Token = {
  label: "cat's start",
  glyph: "C",
  ink: "orange",
  icon: "M-8-9L-3-4.5h6L8-9C10.5 4 6 8.5 0 8.5S-10.5 4-8-9z",
  detail: "M-3.5-.5v1.5M3.5-.5v1.5M-2 5.5L0 4l2 1.5",
};
const CHEESE: Token = {
  label: "cheese",
  glyph: "*",
  ink: "gold",
  icon: "M-9.5-1L4-8Q9-6 9.5-1V7h-19z",
  detail: "M-9-1H9M-5 3h.5M1 4.5h.5M5.5 2h.5",
};
const MOUSE_MOVE: Pen = { label: "mouse's moves", ink: "blue", line: "solid", prefix: "m" };
const CAT_MOVE: Pen = { label: "cat's moves", ink: "orange", line: "dashed", prefix: "c" };

export function describe(
  board: Board,
  pair: number,
  play: Position[],
  moves: number | null,
  strategy: Strategy,
): Scene {
  const { grid, cheese } = board;
  const answer = +(moves !== null);
  const [mouse, cat] = [board.mice[pair], board.cats[pair]];
  const catRoute = play.map(({ cat }) => cat).slice(0, answer === 1 ? -1 : undefined);
  const [mouseSteps, catSteps] = [strategy.steps[mouse], strategy.steps[cat]];
  const prize = { token: CHEESE, cell: grid.cell(cheese) };
  const winsAgainst = (cat: number): Scene["region"] => ({
    label: "starts from which the mouse beats this cat",
    has: (cell) => grid.cells[cell] === FREE && strategy.turns(cell, cat) < Infinity,
  });
  const arrowsOf = (positions: number): Scene["arrows"] => [
    ...stepArrows(MOUSE_MOVE, play.slice(0, positions).map(({ mouse }) => mouse)),
    ...stepArrows(CAT_MOVE, catRoute.slice(0, positions)),
  ];
  return {
    title: `Pair ${pair + 1}: the mouse ${answer ? "wins" : "loses"}, so the answer is ${answer}`,
    summary: moves === null ? whyLost(play, mouseSteps) : whyWon(moves, mouseSteps, catSteps),
    grid,
    terrain: { ".": { look: "floor", label: "free" }, "X": { look: "wall", label: "wall" } },
    region: winsAgainst(cat),
    pieces: [{ token: MOUSE, cell: play[0].mouse }, { token: CAT, cell: play[0].cat }, prize],
    arrows: arrowsOf(play.length),
    steps: { length: play.length - 1, at: (round) => tell(play, round + 1, answer) },
    after: (rounds) => ({
      region: winsAgainst(grid.index(...play[rounds].cat)),
      pieces: [
        { token: { ...MOUSE, label: "mouse" }, cell: play[rounds].mouse },
        { token: { ...CAT, label: "cat" }, cell: play[rounds].cat },
        prize,
      ],
      arrows: arrowsOf(rounds + 1),
    }),
  };
}

function whyWon(moves: number, mouseSteps: number, catSteps: number): string {
  if (moves === 0) return "The mouse starts on the cheese.";
  const win = `The mouse gets the cheese in ${count(moves, "move")}, however the cat defends.`;
  if (mouseSteps < catSteps || moves === 1) return win;
  return `${win} The cat starts no further from the cheese, but cannot guard all its sides.`;
}

function whyLost(play: Position[], mouseSteps: number): string {
  if (play.length === 1) return "The two start on one cell, so the mouse is already caught.";
  const why = mouseSteps === UNREACHABLE
    ? "Walls seal the mouse off from the cheese."
    : "Whatever the mouse tries, the cat can cut it off from the cheese.";
  const { mouse, cat } = play.at(-1)!;
  const end = sameCell(mouse, cat) ? "the mouse is caught" : "a position repeats";
  return `${why} In the game shown, ${end} after ${count(play.length - 1, "round")}.`;
}

export function tellMove(from: Cell, to: Cell): string {
  return `${sameCell(from, to) ? "stays at" : "steps to"} ${place(to)}`;
}

function tell(play: Position[], round: number, answer: number): string {
  const [before, after] = [play[round - 1], play[round]];
  const mouse = `The mouse ${tellMove(before.mouse, after.mouse)}`;
  const both = `${mouse}; the cat ${tellMove(before.cat, after.cat)}`;
  if (round < play.length - 1) return `${both}.`;
  if (answer === 1) return `${mouse} and has the cheese.`;
  if (sameCell(after.mouse, after.cat)) return `${both} and catches it.`;
  return `${both}. They have stood like this before.`;
}
