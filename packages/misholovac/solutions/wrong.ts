import type { WrongSolutions } from "@gridproof/grid-core/kit";

const verdicts = {
  "distance-race": "WA",
  "race-to-each-side-of-the-cheese": "WA",
  "depth-limit": "WA",
  "cat-must-move": "WA",
  "cat-may-enter-the-cheese": "WA",
  "no-squeezing-between-walls": "WA",
  "rows-and-columns-swapped": "WA",
} as const;
type Mistake = keyof typeof verdicts;

const DEPTH_LIMIT = 200;

export const wrong: WrongSolutions<Mistake> = {
  verdicts,
  needSize: { "depth-limit": "across-to-first" },
  solve(tokens, mistake) {
    const header = tokens.slice(0, 2).map(Number);
    const cells = tokens.slice(2, 2 + header[0]).join("");
    const [count, ...numbers] = tokens.slice(2 + header[0]).map(Number);
    const columns = header[mistake === "rows-and-columns-swapped" ? 0 : 1];
    const width = columns + 1;
    const maze = cells.match(new RegExp(`.{${columns}}`, "g"))!.join("X");
    const cell = (at: number): number => (numbers[at] - 1) * width + numbers[at + 1] - 1;
    const neighbours = [...maze].map((_, from) =>
      [-width, 0, width].flatMap((down) =>
        [-1, 0, 1].filter((right) =>
          mistake !== "no-squeezing-between-walls" || maze[from + down] !== "X" ||
          maze[from + right] !== "X"
        ).map((right) => from + down + right)
      ).filter((to) => maze[to] === "." || maze[to] === "*")
    );
    const method = mistake?.includes("race") ? byDistance : byGame;
    const wins = method(neighbours, maze.indexOf("*"), mistake);
    return Array.from({ length: count }, (_, pair) => +wins(cell(4 * pair), cell(4 * pair + 2)));
  },
};

type Wins = (mouse: number, cat: number) => boolean;

function byDistance(neighbours: number[][], cheese: number, mistake?: Mistake): Wins {
  const ends = mistake === "distance-race"
    ? [cheese]
    : neighbours[cheese].filter((side) => side !== cheese);
  const distances = ends.map((end) => {
    const steps = new Map([[end, 0]]);
    for (const [from, so] of steps) {
      for (const to of neighbours[from]) if (to !== cheese && !steps.has(to)) steps.set(to, so + 1);
    }
    return (cell: number): number => steps.get(cell) ?? Infinity;
  });
  return (mouse, cat) => distances.some((steps) => steps(mouse) < steps(cat));
}

/** Works back from the cheese, a round at a time. A set of the cat's cells is the bits of a bigint. */
function byGame(neighbours: number[][], cheese: number, mistake?: Mistake): Wins {
  const bit = (cell: number): bigint => 1n << BigInt(cell);
  const mayStand = (cat: number): boolean =>
    neighbours[cat].includes(cat) && (cat !== cheese || mistake === "cat-may-enter-the-cheese");
  /** For each step, the cats that may take it. */
  const movers = new Map<bigint, bigint>();
  let [cats, mobile] = [0n, 0n];
  for (const cat of neighbours.keys().filter(mayStand)) {
    cats |= bit(cat);
    for (const to of neighbours[cat].filter(mayStand)) {
      if (to === cat && mistake === "cat-must-move") continue;
      const step = BigInt(to - cat);
      movers.set(step, (movers.get(step) ?? 0n) | bit(cat));
      mobile |= bit(cat);
    }
  }
  /** For each mouse that is to move, the cats that it beats. */
  const won = neighbours.map(() => 0n);
  const withNoGoodMove = (mouse: number): bigint =>
    movers.entries().reduce((left, [step, able]) => left & ~(able & ~won[mouse] >> step), mobile);
  let doomed: [mouse: number, cats: bigint][] = [[cheese, cats]];
  const deepest = mistake === "depth-limit" ? DEPTH_LIMIT : Infinity;
  for (let depth = 0; doomed.length > 0 && depth < deepest; depth++) {
    const changed = new Set<number>();
    for (const [to, beaten] of doomed) {
      for (const mouse of neighbours[to].filter((mouse) => mouse !== cheese)) {
        const more = won[mouse] | beaten & ~(bit(to) | bit(mouse));
        if (more !== won[mouse]) changed.add(mouse);
        won[mouse] = more;
      }
    }
    doomed = Array.from(changed, (mouse) => [mouse, withNoGoodMove(mouse)]);
  }
  return (mouse, cat) => ((won[mouse] ?? 0n) & bit(cat)) !== 0n;
}
