import type { Cell, Grid } from "@gridproof/grid-core";
import type { Arrow, Pen, Piece, Scene, Token } from "@gridproof/grid-core/explain";
import { count, GOAL, place, sameCell } from "@gridproof/grid-core/explain";
import type { Board } from "../parse.ts";
import { type Jump, jumpsOf, type Plan } from "./plan.ts";

const START: Token = {
  label: "start",
  glyph: "S",
  ink: "black",
  icon: "M0-9a4 4 0 0 1 0 8a4 4 0 0 1 0-8zM-7 9C-7-3 7-3 7 9z",
};
const PLAYER: Token = { ...START, label: "player" };
const ORANGE: Token = {
  label: "orange portal (out)",
  glyph: "O",
  ink: "orange",
  icon: "M0-9a9 9 0 0 1 0 18a9 9 0 0 1 0-18z",
};
const BLUE: Token = {
  label: "blue portal (in)",
  glyph: "B",
  ink: "blue",
  icon: "M-8-8H8V8H-8z",
};
const WALK: Pen = { label: "walks", ink: "purple", line: "solid" };
const ORANGE_SHOT: Pen = { label: "orange shots", ink: "orange", line: "dashed", glyph: "~" };
const BLUE_SHOT: Pen = { label: "blue shots", ink: "blue", line: "dotted" };
const WHOLE_WAY: Pen = { ...WALK, label: "the way, along walks and orange shots" };
/** More than a map that a terminal can show has cells. */
const MAX_DRAWN_CELLS = 100_000;
const MAX_STEPWISE_JUMPS = 300;
const MAX_SIDE_WITH_PORTALS = 40;

type Untitled = Omit<Scene, "title" | "summary">;

function mapOf(grid: Grid, player: Cell, token: Token): Untitled {
  return {
    grid,
    terrain: {
      ".": { look: "floor", label: "ground" },
      "#": { look: "wall", label: "wall" },
      "*": { look: "void", label: "void" },
    },
    framed: true,
    pieces: [{ token, cell: player }, { token: GOAL, cell: [grid.rows, grid.rows] }],
    arrows: [],
    steps: { length: 0, at: () => "" },
  };
}

/** A moment of a game, in which either portal may be the way out. */
export function describeMoment(grid: Grid, player: Cell, orange?: Cell, blue?: Cell): Untitled {
  const map = mapOf(grid, player, PLAYER);
  if (orange) map.pieces.push({ token: { ...ORANGE, label: "orange portal" }, cell: orange });
  if (blue) map.pieces.push({ token: { ...BLUE, label: "blue portal" }, cell: blue });
  return map;
}

export function describe(
  { grid, number }: Board,
  plan: Plan | null,
  reaches: (cell: number) => boolean,
): Scene {
  const goal: Cell = [grid.rows, grid.rows];
  const board = mapOf(grid, [1, 1], START);
  if (!plan) {
    return {
      ...board,
      title: `Map ${number}: no way through, so the answer is -1`,
      summary: `The goal, ${place(goal)}, is sealed off. All ground in reach is marked, and no ` +
        "wall that can be shot from it touches any other ground.",
      region: { label: "in the player's reach", has: reaches },
    };
  }
  const { jumpCount, jump, steps, trail, walk } = plan;
  // Portals are drawn larger than the cells of a large map, and would hide the way.
  const hasPortals = jumpCount <= 99 && grid.rows <= MAX_SIDE_WITH_PORTALS;
  const walked = count(steps, "step");
  return {
    ...board,
    title: `Map ${number}: ${count(jumpCount, "jump")}, so the answer is ${2 * jumpCount}`,
    summary: jumpCount === 0
      ? `The player walks to the goal in ${walked}, and needs no portal.`
      : `Each jump crosses two portals. No plan has fewer, and this one walks the least: ${walked}.`,
    pieces: [...board.pieces, ...hasPortals ? jumpsOf(plan).flatMap(portals) : []],
    // A board that is too large for a screen needs none.
    get arrows() {
      return jumpCount <= MAX_STEPWISE_JUMPS
        ? walksAndShots(plan, grid, 0, jumpCount + 1, hasPortals)
        : [{ pen: WHOLE_WAY, cells: cellsAlong(trail, grid) }];
    },
    after(taken) {
      const made = Math.min(taken, jumpCount);
      const last = made > 0 ? jump(made - 1) : undefined;
      const { pieces } = describeMoment(grid, taken > jumpCount ? goal : last?.land ?? [1, 1]);
      const first = Math.max(0, taken - MAX_STEPWISE_JUMPS);
      return {
        pieces: [...pieces, ...last ? portals(last, made - 1) : []],
        arrows: walksAndShots(plan, grid, first, taken, hasPortals),
      };
    },
    steps: {
      length: jumpCount + 1,
      at: (at) => tell(walk(at), grid, at < jumpCount ? jump(at) : undefined),
    },
  };
}

/** The cells of a way. Of a very long one, only enough to draw it. */
function cellsAlong(indices: Int32Array, grid: Grid): Cell[] {
  const every = Math.ceil(indices.length / MAX_DRAWN_CELLS);
  const kept = indices.filter((_, at) => at % every === 0 || at === indices.length - 1);
  return Array.from(kept, (index) => grid.cell(index));
}

function portals({ target, entrance }: Jump, at: number): Piece[] {
  const number = at + 1;
  return [{ token: ORANGE, cell: target, number }, { token: BLUE, cell: entrance, number }];
}

/** The arrows of the steps from `first` up to, not including, `end`. */
function walksAndShots(
  plan: Plan,
  grid: Grid,
  first: number,
  end: number,
  hasBlue: boolean,
): Arrow[] {
  const steps = Array.from({ length: end - first }, (_, at) => first + at);
  const jumps = steps.filter((at) => at < plan.jumpCount).map(plan.jump);
  return [
    ...steps.map((at) => ({
      pen: WALK,
      cells: (at === 0 ? [] : [plan.jump(at - 1).target]).concat(cellsAlong(plan.walk(at), grid)),
      number: at + 1,
    })),
    ...jumps.flatMap(({ shootFrom, target, enterFrom, entrance }) => [
      { pen: ORANGE_SHOT, cells: [shootFrom, target] },
      ...hasBlue ? [{ pen: BLUE_SHOT, cells: [enterFrom, entrance] }] : [],
    ]),
  ];
}

function tell(route: Int32Array, grid: Grid, jump: Jump | undefined): string {
  if (!jump) {
    const steps = route.length - 1;
    const arrive = steps === 0 ? "This is" : `Walk ${count(steps, "step")} to`;
    return `${arrive} the goal, ${place(grid.cell(route[steps]))}.`;
  }
  const { shootFrom, target, enterFrom, entrance, land } = jump;
  const orange = tellShot("orange", grid.cell(route[0]), shootFrom, target);
  const blue = tellShot("blue", shootFrom, enterFrom, entrance);
  return `${orange} ${blue} Step in, and come out at ${place(land)}.`;
}

function tellShot(colour: string, before: Cell, from: Cell, wall: Cell): string {
  const shoot = sameCell(before, from) ? "Shoot" : `Walk to ${place(from)} and shoot`;
  return `${shoot} ${colour} ${direction(from, wall)}, onto ${place(wall)}.`;
}

function direction(from: Cell, to: Cell): string {
  if (from[0] === to[0]) return to[1] < from[1] ? "left" : "right";
  return to[0] < from[0] ? "up" : "down";
}
