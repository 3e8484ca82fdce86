import type { Grid } from "@gridproof/grid-core";
import { carveMaze, type InputFamily, paint, type Random, scatter } from "@gridproof/grid-core/kit";
import { extremes, hops, withEnds } from "./extremes.ts";
import type { Puzzle } from "./puzzle.ts";
import { MAX_MAPS, STATEMENT_MAPS } from "./limits.ts";
import { command } from "./command.ts";

type Family = InputFamily<Puzzle>;
type Mix = [ground: number, wall: number, voids: number];
type Drawing = (grid: Grid, size: number, random: Random) => void;

const GROUND: Mix = [1, 0, 0];
const WALLS: Mix = [0, 1, 0];

export const families: Family[] = [
  {
    name: "open",
    about: "all ground, cut in two by a wall too thick to cross",
    kind: "typical",
    make: tenOf(GROUND, (grid, size) => {
      paint(grid, "#", [(size >> 1) + 1, 1], [(size >> 1) + 2, size]);
    }),
  },
  scattered("mixed", [55, 25, 20]),
  scattered("walls", [50, 50, 0]),
  scattered("void", [25, 10, 65]),
  {
    name: "checkers",
    about: "ground and wall in turn, so that every step is a jump",
    kind: "typical",
    make: tenOf(WALLS, (grid, size) => {
      for (let row = 1; row <= size; row++) {
        for (let column = 2 - row % 2; column <= size; column += 2) paint(grid, ".", [row, column]);
      }
    }),
  },
  {
    name: "maze",
    about: "one winding passage with dead ends; catches deep recursion",
    kind: "worst",
    make: tenOf(WALLS, (grid, size, random) => {
      carveMaze(grid, random, ".", [[-1, 0], [0, -1], [0, 1], [1, 0]]);
      paint(grid, ".", [size, size - 1]);
    }),
  },
  {
    name: "hops",
    about: "one corridor, to and fro, with a wall at every other cell; the answer passes 16 bits",
    kind: "worst",
    make: tenOf(WALLS, hops),
  },
  {
    name: "sealed",
    about: "all ground, with the goal walled in; catches rescanning each line of sight",
    kind: "tricky",
    make: tenOf(GROUND, (grid, size) => paint(grid, "#", [size - 2, size - 2], [size, size])),
  },
  {
    name: "islands",
    about: "maps of unequal sizes that need many jumps; catches state left from the map before",
    kind: "tricky",
    make: (random, size) =>
      inputOf(STATEMENT_MAPS, () => islands(random, random.between(Math.max(2, size >> 1), size))),
  },
  {
    name: "stops",
    about: "a map whose start or goal is not ground, among others",
    kind: "tricky",
    make(random, size) {
      const count = random.between(1, STATEMENT_MAPS);
      const grids = Array.from({ length: count }, () => islands(random, size));
      paint(random.pick(grids), random.pick("#*"), random.pick([[1, 1], [size, size]] as const));
      return { maps: grids.map((grid) => grid.toRows()) };
    },
  },
  {
    name: "many",
    about: `${MAX_MAPS} maps of 2 to 6 cells a side`,
    kind: "bulk",
    make: (random, size) =>
      inputOf(MAX_MAPS, () => mix(random, random.between(2, Math.min(6, size)), [2, 1, 1])),
  },
  ...extremes,
];

function scattered(name: string, weights: Mix): Family {
  return {
    name,
    about: `${weights[0]}% ground, ${weights[1]}% wall and ${weights[2]}% void`,
    kind: "typical",
    make: tenOf(weights, (grid, size) => {
      // Neither end should be shut in by chance.
      const room = Math.min(6, size >> 3);
      paint(grid, ".", [1, 1], [room, room]);
      paint(grid, ".", [size - room + 1, size - room + 1], [size, size]);
    }),
  };
}

/** Of a few random maps, the one with the highest answer: one map alone mostly gives -1 or 0. */
function islands(random: Random, size: number): Grid {
  const tries = Array.from({ length: size > 50 ? 2 : random.between(1, 12) }, () => {
    const weights: Mix = [random.between(25, 55), random.between(10, 45), random.between(0, 50)];
    const grid = withEnds(mix(random, size, weights));
    return { grid, answer: command.solve({ grid, number: 1, answered: true })[0] };
  });
  return tries.reduce((best, other) => other.answer > best.answer ? other : best).grid;
}

/** Each map is a mix that is then drawn on. */
function tenOf(weights: Mix, draw: Drawing): Family["make"] {
  return (random, size) =>
    inputOf(STATEMENT_MAPS, () => {
      const grid = mix(random, size, weights);
      draw(grid, size, random);
      return grid;
    });
}

function mix(random: Random, size: number, [ground, wall, voids]: Mix): Grid {
  return scatter(random, size, size, { "#": wall, ".": ground, "*": voids });
}

function inputOf(length: number, makeMap: () => Grid): Puzzle {
  return { maps: Array.from({ length }, () => withEnds(makeMap()).toRows()) };
}
