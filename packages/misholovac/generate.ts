import type { Cell, Grid } from "@gridproof/grid-core";
import {
  anyCell,
  carveMaze,
  cellsOf,
  type InputFamily,
  paint,
  type Random,
  scatter,
  snake,
  transposed,
} from "@gridproof/grid-core/kit";
import type { Puzzle } from "./puzzle.ts";
import { distancesTo } from "./explain/distances.ts";
import { MAX_PAIRS, STATEMENT_PAIRS } from "./limits.ts";
import { command } from "./command.ts";

type Family = InputFamily<Puzzle>;
type Pair = [mouse: number, cat: number];

const CANDIDATE_PAIRS = 400;

export const families: Family[] = [
  scattered("open", 0),
  scattered("medium", 15),
  scattered("dense", 38),
  {
    name: "snake",
    about: "one corridor, to and fro, with the cheese at its end",
    kind: "typical",
    make(random, size) {
      const grid = walls(random, size, size, 0);
      snake(grid, "X", { first: 3, last: size - 1, every: 3, gap: 2 });
      return askCatNearer(random, grid, [1, 1]);
    },
  },
  {
    name: "split",
    about: "the cheese plugs a long wall that the cat must walk round",
    kind: "typical",
    make(random, size) {
      const grid = walls(random, size, size, 8);
      const middle = (size >> 1) + 1;
      paint(grid, ".", [middle, 1], [middle, 2]);
      paint(grid, "X", [middle, 3], [middle, size]);
      return askCatNearer(random, grid, [middle, Math.max(1, size - 2)]);
    },
  },
  {
    name: "lure",
    about:
      "the cheese in a gap of a wall that has two ways round, so the mouse lures the cat to and fro",
    kind: "worst",
    make(random, size) {
      const grid = walls(random, size, size, 30);
      const [middle, arm] = [(size >> 1) + 1, Math.floor(size / 3)];
      paint(grid, ".", [middle - 1, middle - 1], [middle + 1, middle + 1]);
      paint(grid, "X", [middle, middle - arm], [middle, middle + arm]);
      return askClose(random, grid, [middle, middle]);
    },
  },
  {
    name: "upsets",
    about:
      "any shape, with pairs that distance gets wrong and pairs that the mouse only just loses",
    kind: "tricky",
    make(random, size) {
      const other = random.between(Math.max(2, size >> 1), size);
      const [rows, columns] = random.pick([[size, other], [other, size]]);
      return askClose(random, walls(random, rows, columns, random.between(0, 45)));
    },
  },
  {
    name: "maze",
    about: "narrow passages with a few loops, where a cat must know when to wait",
    kind: "tricky",
    make(random, size) {
      const grid = walls(random, size, size, 100);
      carveMaze(grid, random, ".", [[-1, 0], [0, -1], [0, 1], [1, 0]]);
      for (let holes = size; holes > 0; holes--) paint(grid, ".", anyCell(grid, random));
      return askClose(random, grid);
    },
  },
  {
    name: "long",
    about: "wins that take hundreds of moves; catches a depth limit",
    kind: "tricky",
    make(random, size) {
      const grid = walls(random, size, size, 0);
      snake(grid, "X", { first: 2, last: size, every: 2, gap: 1 });
      return askClose(random, grid, [1, 1]);
    },
  },
  {
    name: "thin",
    about: "one to three rows or columns; catches M and N swapped",
    kind: "tricky",
    make(random, size) {
      const width = size === 2 ? 2 : random.between(1, 3);
      const [rows, columns] = random.pick([[size, width], [width, size]]);
      return askClose(random, walls(random, rows, columns, 6 * (width - 1)));
    },
  },
  {
    name: "pockets",
    about: "so many walls that the mouse or the cat is often shut in",
    kind: "tricky",
    make: (random, size) => askClose(random, walls(random, size, size, random.between(50, 65))),
  },
  {
    name: "many",
    about: `${MAX_PAIRS} pairs on the medium maze`,
    kind: "bulk",
    make: (random, size) => askCatNearer(random, ...aroundMiddle(random, size, 15), MAX_PAIRS),
  },
  ...["across", "down"].flatMap((way) => ["first", "last"].map((end) => longest(way, end))),
];

/** The longest corridor, with the two a step or two apart all along it. */
function longest(way: string, end: string): Family {
  return {
    name: `${way}-to-${end}`,
    about:
      `the longest win, along a corridor that runs ${way}; catches a cap on moves or distances`,
    kind: "extreme",
    make(random, size) {
      const across = walls(random, size, size, 0);
      snake(across, "X", { first: 2, last: size - 1, every: 2, gap: 1 });
      const grid = way === "across" ? across : transposed(across);
      const furthest = grid.cell(distancesTo(grid.index(1, 1), grid).nearestFirst.at(-1)!);
      const cheese = placeCheese(grid, end === "first" ? [1, 1] : furthest);
      const { steps, nearestFirst } = distancesTo(cheese, grid);
      const at = (distance: number): number =>
        nearestFirst.findLast((cell) => steps[cell] <= distance) ?? nearestFirst[0];
      const most = steps[nearestFirst.at(-1)!];
      // A byte wraps between the cells of the third pair.
      const pairs = [[most - 1, most], [most - 9, most - 7], [255, 257], [2, most]].flatMap(
        (distances): Pair[] => {
          const [near, far] = distances.map(at);
          return near === far ? [] : [[near, far], [far, near]];
        },
      );
      return puzzle(grid, pairs.length > 0 ? pairs : [[nearestFirst[0], nearestFirst[1]]]);
    },
  };
}

function scattered(name: string, percent: number): Family {
  return {
    name,
    about: `${percent}% walls, and the cheese in the middle`,
    kind: "typical",
    make: (random, size) => askCatNearer(random, ...aroundMiddle(random, size, percent)),
  };
}

function aroundMiddle(random: Random, size: number, percent: number): [Grid, Cell] {
  const grid = walls(random, size, size, percent);
  const middle = (size >> 1) + 1;
  paint(grid, ".", [middle, middle - 3], [middle, middle + 3]);
  return [grid, [middle, middle]];
}

function walls(random: Random, rows: number, columns: number, percent: number): Grid {
  return scatter(random, rows, columns, { "X": percent, ".": 100 - percent });
}

/** Puts the cheese down where at least two free cells lead to it. */
function placeCheese(grid: Grid, [row, column]: Cell): number {
  const cheese = grid.index(row, column);
  for (let reach = 0;; reach++) {
    paint(grid, ".", [row - reach, column - reach], [row + reach, column + reach]);
    paint(grid, "*", [row, column]);
    if (distancesTo(cheese, grid).nearestFirst.length >= 2) return cheese;
  }
}

/** The cat is never further from the cheese, so distance alone decides nothing. */
function askCatNearer(
  random: Random,
  grid: Grid,
  cheese: Cell,
  wanted = STATEMENT_PAIRS,
): Puzzle {
  const { steps, nearestFirst } = distancesTo(placeCheese(grid, cheese), grid);
  const farHalf = nearestFirst.subarray(nearestFirst.length >> 1);
  const pairs: Pair[] = [];
  while (pairs.length < wanted) {
    const [mouse, cat] = [random.pick(farHalf), random.pick(nearestFirst)];
    if (mouse !== cat && steps[cat] <= steps[mouse]) pairs.push([mouse, cat]);
  }
  return puzzle(grid, pairs);
}

/** Picks, from many pairs, those that a wrong solution is most likely to get wrong. */
function askClose(random: Random, grid: Grid, where = anyCell(grid, random)): Puzzle {
  const cheese = placeCheese(grid, where);
  const { steps } = distancesTo(cheese, grid);
  const free = cellsOf(grid, ".").map((cell) => grid.index(...cell));
  const pairs = Array.from({ length: CANDIDATE_PAIRS }, (): Pair => {
    const mouse = random.between(0, free.length - 1);
    return [free[mouse], free[(mouse + random.between(1, free.length - 1)) % free.length]];
  });
  const [mice, cats] = [0, 1].map((animal) => Int32Array.from(pairs, (pair) => pair[animal]));
  const answers = command.solve({ grid, cheese, mice, cats });
  const [losses, wins] = [0, 1].map((answer) => pairs.filter((_, at) => answers[at] === answer));
  const lag = ([mouse, cat]: Pair): number => steps[mouse] - steps[cat];
  const top = (amount: number, some: Pair[], score: (pair: Pair) => number): Pair[] =>
    some.toSorted((one, other) => score(other) - score(one)).slice(0, amount);
  const chosen = [
    ...top(2, wins, lag),
    ...top(1, wins, ([mouse]) => steps[mouse]),
    ...top(2, losses, (pair) => -lag(pair)),
    ...pairs,
  ].slice(0, STATEMENT_PAIRS);
  // Shuffled, so that an answer does not follow from its place.
  const takeAny = (): Pair => chosen.splice(random.between(0, chosen.length - 1), 1)[0];
  return puzzle(grid, Array.from({ length: chosen.length }, takeAny));
}

function puzzle(grid: Grid, pairs: Pair[]): Puzzle {
  return {
    rows: grid.toRows(),
    pairs: pairs.map(([mouse, cat]) => ({ mouse: grid.cell(mouse), cat: grid.cell(cat) })),
  };
}
