import type { Cell, Grid } from "@gridproof/grid-core";
import type { InputFamily, Random } from "@gridproof/grid-core/kit";
import { anyCell, carveMaze, paint, scatter, snake } from "@gridproof/grid-core/kit";
import { ask, extremes } from "./extremes.ts";
import type { Puzzle } from "./puzzle.ts";
import { movesFrom, UNREACHED } from "./solve.ts";

type Family = InputFamily<Puzzle>;

export const families: Family[] = [
  {
    name: "open",
    about: "no pawns but those around the goal; catches rays that never stop",
    kind: "typical",
    make(random, size) {
      const grid = pawns(random, size, 0);
      for (const row of [size - 2, size]) {
        for (const column of [size - 2, size]) paint(grid, "#", [row, column]);
      }
      return ask(grid, [1, 1], [size - 1, size - 1]);
    },
  },
  scattered("sparse", 1),
  scattered("medium", 10),
  scattered("dense", 28),
  {
    name: "snake",
    about: "one corridor, three squares wide, to and fro; the answer passes 16 bits",
    kind: "typical",
    make(random, size) {
      const grid = pawns(random, size, 0);
      snake(grid, "#", { first: 8, last: size - 3, every: 4, gap: 4 });
      return ask(grid, [1, 1], [size, size]);
    },
  },
  {
    name: "zigzag",
    about: "one corridor, two squares wide, so that nearly every move is one square long",
    kind: "worst",
    make(random, size) {
      const grid = pawns(random, size, 0);
      snake(grid, "#", { first: 3, last: size - 2, every: 3, gap: 2 });
      return ask(grid, [1, 1], [size, size]);
    },
  },
  {
    name: "maze",
    about: "diagonal passages with dead ends and a few loops",
    kind: "worst",
    make(random, size) {
      const grid = pawns(random, size, 100);
      carveMaze(grid, random, ".", [[-1, -1], [-1, 1], [1, -1], [1, 1]]);
      for (let holes = size; holes > 0; holes--) paint(grid, ".", anyCell(grid, random));
      return askFar(random, grid, [1, 1]);
    },
  },
  {
    name: "rings",
    about:
      "a chain of diamonds, each doubling the shortest routes; catches queueing a square twice",
    kind: "tricky",
    make(random, size) {
      const grid = pawns(random, size, 100);
      for (let at = 1; at <= size; at++) paint(grid, ".", [at, at]);
      for (let centre = 3; centre <= size - 2; centre += 4) {
        for (const along of [-1, 0, 1]) {
          for (const aside of [-1, 1]) {
            paint(grid, ".", [centre + along + aside, centre + along - aside]);
          }
        }
        paint(grid, "#", [centre, centre]);
      }
      return ask(grid, [1, 1], [size, size]);
    },
  },
  distant("far", 5, 20),
  distant("winding", 20, 38),
  {
    name: "anywhere",
    about: "any density, start and goal; often -1",
    kind: "tricky",
    make(random, size) {
      const grid = pawns(random, size, random.between(0, 50));
      return ask(grid, anyCell(grid, random), anyCell(grid, random));
    },
  },
  ...extremes,
];

function scattered(name: string, percent: number): Family {
  return {
    name,
    about: `${percent}% pawns, from corner to corner`,
    kind: "typical",
    make(random, size) {
      const grid = pawns(random, size, percent);
      // Neither end should be shut in by chance.
      for (let at = 1; at <= Math.min(6, size / 4); at++) {
        paint(grid, ".", [at, at]);
        paint(grid, ".", [size - at, size - at]);
      }
      return ask(grid, [1, 1], [size - 1, size - 1]);
    },
  };
}

function distant(name: string, least: number, most: number): Family {
  return {
    name,
    about: `${least}% to ${most}% pawns, and a goal among the furthest squares in reach`,
    kind: "tricky",
    make(random, size) {
      const grid = pawns(random, size, random.between(least, most));
      return askFar(random, grid, anyCell(grid, random));
    },
  };
}

function pawns(random: Random, size: number, percent: number): Grid {
  return scatter(random, size, size, { "#": percent, ".": 100 - percent });
}

function askFar(random: Random, grid: Grid, start: Cell): Puzzle {
  paint(grid, ".", start);
  const moves = movesFrom(grid.index(...start), grid);
  const most = moves.reduce((most, some) => some === UNREACHED ? most : Math.max(most, some), 0);
  const furthest: number[] = [];
  moves.forEach((some, square) => some === most && furthest.push(square));
  return ask(grid, start, grid.cell(random.pick(furthest)));
}
