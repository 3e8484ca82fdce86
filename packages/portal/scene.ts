import type { Cell } from "@gridproof/grid-core";
import {
  type Arrow,
  count,
  type Pen,
  type Piece,
  place,
  sameCell,
  type Scene,
  type Token,
} from "@gridproof/grid-core/kit";
import type { Jump } from "./explain.ts";
import type { Board } from "./parse.ts";

const START: Token = {
  label: "the start",
  glyph: "S",
  ink: "black",
  icon: "M0-9a4 4 0 0 1 0 8a4 4 0 0 1 0-8zM-7 9C-7-3 7-3 7 9z",
};
const GOAL: Token = {
  label: "the goal",
  glyph: "G",
  ink: "green",
  icon: "M-6-9H8L4-4l4 5H-3.5v8H-6z",
};
const ORANGE: Token = {
  label: "orange portal: the way out",
  glyph: "O",
  ink: "orange",
  icon: "M0-9a9 9 0 0 1 0 18a9 9 0 0 1 0-18z",
};
const BLUE: Token = {
  label: "blue portal: the way in",
  glyph: "B",
  ink: "blue",
  icon: "M-8-8H8V8H-8z",
};
const WALK: Pen = { label: "walks", ink: "purple", line: "solid" };
const ORANGE_SHOT: Pen = { label: "orange shots", ink: "orange", line: "dashed", glyph: "~" };
const BLUE_SHOT: Pen = { label: "blue shots", ink: "blue", line: "dotted" };
const WHOLE_WAY: Pen = {
  label: "the way, along walks and orange shots",
  ink: "purple",
  line: "solid",
};

/** `walks` holds the cells walked before each jump, and then those after the last. */
export function describe(
  { grid, number }: Board,
  jumps: Jump[] | null,
  walks: number[][],
  reaches: (cell: number) => boolean,
): Scene {
  const goal: Cell = [grid.rows, grid.rows];
  const board = {
    title: `Map ${number}, answer ${jumps ? 2 * jumps.length : -1}`,
    grid,
    terrain: {
      ".": { look: "floor", label: "ground" },
      "#": { look: "wall", label: "wall" },
      "*": { look: "void", label: "void" },
    },
    framed: true,
    pieces: [{ token: START, cell: [1, 1] }, { token: GOAL, cell: goal }],
  } satisfies Partial<Scene>;
  if (!jumps) {
    return {
      ...board,
      summary: `The goal, ${place(goal)}, is sealed off. All ground in reach is marked, and no ` +
        "wall that can be shot from it touches any other ground.",
      region: { label: "in the player's reach", has: reaches },
      arrows: [],
      steps: { length: 0, at: () => "" },
    };
  }
  const routes = walks.map((walk) => walk.map((cell) => grid.cell(cell)));
  const steps = routes.reduce((sum, route) => sum + route.length - 1, 0);
  // Portals are drawn larger than the cells of a large map, so fewer fit there.
  const inFull = jumps.length <= (grid.rows <= 60 ? 99 : 20);
  return {
    ...board,
    summary: jumps.length === 0
      ? `The player walks to the goal in ${count(steps, "step")}, and needs no portal.`
      : `The player needs ${count(jumps.length, "jump")}, and a jump crosses two portals. ` +
        `This plan walks ${count(steps, "step")}, the least that it can.`,
    pieces: [...board.pieces, ...inFull ? jumps.flatMap(portals) : []],
    arrows: inFull ? walksAndShots(routes, jumps) : [wholeWay(routes, jumps)],
    steps: { length: routes.length, at: (at) => tell(routes[at], jumps[at]) },
  };
}

function portals({ target, entrance }: Jump, at: number): Piece[] {
  return [{ token: ORANGE, cell: target, number: at + 1 }, {
    token: BLUE,
    cell: entrance,
    number: at + 1,
  }];
}

function walksAndShots(routes: Cell[][], jumps: Jump[]): Arrow[] {
  return [
    ...routes.map((route, at) => ({
      pen: WALK,
      cells: at === 0 ? route : [jumps[at - 1].target, ...route],
      number: at + 1,
    })),
    ...jumps.flatMap(({ shootFrom, target, enterFrom, entrance }) => [
      { pen: ORANGE_SHOT, cells: [shootFrom, target] },
      { pen: BLUE_SHOT, cells: [enterFrom, entrance] },
    ]),
  ];
}

function wholeWay(routes: Cell[][], jumps: Jump[]): Arrow {
  const cells = routes.flatMap((route, at) => {
    if (at === jumps.length) return route;
    const { shootFrom, target } = jumps[at];
    return [...route.slice(0, route.findIndex((cell) => sameCell(cell, shootFrom)) + 1), target];
  });
  return { pen: WHOLE_WAY, cells };
}

function tell(route: Cell[], jump: Jump | undefined): string {
  if (!jump) {
    const steps = route.length - 1;
    return `${steps === 0 ? "This is" : `Walk ${count(steps, "step")} to`} the goal, ${
      place(route[steps])
    }.`;
  }
  const { shootFrom, target, enterFrom, entrance, land } = jump;
  const walk = (from: Cell, to: Cell): string =>
    sameCell(from, to) ? "Shoot" : `Walk to ${place(to)} and shoot`;
  return `${walk(route[0], shootFrom)} orange ${direction(shootFrom, target)}, onto ${
    place(target)
  }. ` +
    `${walk(shootFrom, enterFrom)} blue ${direction(enterFrom, entrance)}, onto ${
      place(entrance)
    }. ` +
    `Step in, and come out at ${place(land)}.`;
}

function direction(from: Cell, to: Cell): string {
  if (from[0] === to[0]) return to[1] < from[1] ? "left" : "right";
  return to[0] < from[0] ? "up" : "down";
}
