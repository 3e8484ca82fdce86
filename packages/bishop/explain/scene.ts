import type { Cell } from "@gridproof/grid-core";
import type { Pen, Scene, Token } from "@gridproof/grid-core/explain";
import { count, GOAL, place, stepArrows } from "@gridproof/grid-core/explain";
import type { Board } from "../parse.ts";

const START: Token = {
  label: "start",
  glyph: "S",
  ink: "black",
  icon: "M0-10a1.7 1.7 0 0 1 1.2 2.9C7-3 5.5 1 3 3h1.5v1.8h-2C3 7 7.5 6.5 7.5 10h-15" +
    "C-7.5 6.5-3 7-2.5 4.8h-2V3H-3C-5.5 1-7-3-1.2-7.1A1.7 1.7 0 0 1 0-10z",
  detail: "M0-3.5v4M-2-1.5h4",
};
const MOVE: Pen = { label: "moves", ink: "blue", line: "solid" };

export function describe(
  { grid, start, goal }: Board,
  route: Cell[] | null,
  reaches: (square: number) => boolean,
): Scene {
  const [from, to] = [grid.cell(start), grid.cell(goal)];
  const flag = { token: GOAL, cell: to };
  const board = {
    grid,
    terrain: { ".": { look: "floor", label: "empty" }, "#": { look: "wall", label: "pawn" } },
    chequered: true,
    pieces: [{ token: START, cell: from }, flag],
  } satisfies Partial<Scene>;
  if (route) {
    const moves = route.length - 1;
    return {
      ...board,
      title: `The answer is ${moves}: the bishop needs ${count(moves, "move")}`,
      summary: moves === 0
        ? `The bishop starts on the goal, ${place(to)}.`
        : `No route from ${place(from)} to ${place(to)} has fewer.`,
      arrows: stepArrows(MOVE, route),
      steps: { length: moves, at: (move) => slide(route[move], route[move + 1]) },
      after: (made) => ({
        pieces: [{ token: { ...START, label: "bishop" }, cell: route[made] }, flag],
        arrows: stepArrows(MOVE, route.slice(0, made + 1)),
      }),
    };
  }
  const why = (from[0] + from[1] + to[0] + to[1]) % 2 === 1
    ? "is on a square of the other colour, and a bishop never changes colour"
    : "is sealed off from the bishop by pawns";
  return {
    ...board,
    title: "The answer is -1: the goal is out of reach",
    summary: `The goal, ${place(to)}, ${why}. All squares in reach of ${place(from)} are marked.`,
    region: { label: "in the bishop's reach", has: reaches },
    arrows: [],
    steps: { length: 0, at: () => "" },
  };
}

function slide(from: Cell, to: Cell): string {
  const direction = `${to[0] < from[0] ? "up" : "down"}-${to[1] < from[1] ? "left" : "right"}`;
  const squares = count(Math.abs(to[0] - from[0]), "square");
  return `Slide ${squares} ${direction}, from ${place(from)} to ${place(to)}.`;
}
