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
    const wins = (mistake?.includes("race") ? byDistance : byGame)(
      neighbours,
      maze.indexOf("*"),
      mistake,
    );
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

function byGame(neighbours: number[][], cheese: number, mistake?: Mistake): Wins {
  const { length } = neighbours;
  const catMoves = neighbours.map((moves, from) =>
    moves.filter((to) =>
      (to !== cheese || mistake === "cat-may-enter-the-cheese") &&
      (to !== from || mistake !== "cat-must-move")
    )
  );
  const won = new Uint8Array(length * length);
  const beaten = new Uint8Array(length * length);
  const isFree = (cell: number): boolean => neighbours[cell].includes(cell);
  let doomed = [...neighbours.keys()].filter((cat) => isFree(cat) && cat !== cheese).map((cat) =>
    cheese * length + cat
  );
  for (
    let depth = 0;
    doomed.length > 0 && (mistake !== "depth-limit" || depth < DEPTH_LIMIT);
    depth++
  ) {
    const next: number[] = [];
    for (const position of doomed) {
      const [to, cat] = [Math.floor(position / length), position % length];
      for (const mouse of to === cat ? [] : neighbours[to]) {
        if (mouse === cat || mouse === cheese || won[mouse * length + cat]) continue;
        won[mouse * length + cat] = 1;
        for (const before of catMoves[cat]) {
          if (++beaten[mouse * length + before] === catMoves[before].length) {
            next.push(mouse * length + before);
          }
        }
      }
    }
    doomed = next;
  }
  return (mouse, cat) => won[mouse * length + cat] === 1;
}
