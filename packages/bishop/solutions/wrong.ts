import type { WrongSolutions } from "@gridproof/grid-core/kit";

const verdicts = {
  "ray-stops-at-a-visited-square": "WA",
  "settles-when-queued": "WA",
  "one-flag-for-a-whole-diagonal": "WA",
  "row-and-column-swapped": "WA",
  "jumps-over-pawns": "WA",
  "wraps-around-the-edge": "WA",
  "16-bit-distances": "WA",
  "last-square-of-a-long-move": "WA",
  "long-move-up-left": "WA",
  "short-queue": "WA",
  "rays-never-stop": "TLE",
  "requeues-equal-distance": "MLE",
} as const;
type Mistake = keyof typeof verdicts;

interface Question {
  board: string;
  steps: number[];
  start: number;
  goal: number;
}

export const wrong: WrongSolutions<Mistake> = {
  verdicts,
  // On a slow machine its time runs out before its memory.
  claims: { "requeues-equal-distance": "rejected" },
  needSize: {
    "16-bit-distances": "zigzag",
    "last-square-of-a-long-move": "slide-down-right",
    "long-move-up-left": "slide-up-left",
    "short-queue": "flood-up-left",
    "rays-never-stop": "flood-down-right",
    "requeues-equal-distance": "rings",
  },
  solve(tokens, mistake) {
    const [size, ...ends] = tokens.slice(0, 5).map(Number);
    const border = mistake === "wraps-around-the-edge" ? "" : "|";
    const width = size + border.length;
    const [start, goal] = [ends.slice(0, 2), ends.slice(2)].map((cell) => {
      const [row, column] = mistake === "row-and-column-swapped" ? cell.reverse() : cell;
      return (row - 1) * width + column - 1;
    });
    const steps = [-width - 1, -width + 1, width - 1, width + 1];
    const question = { board: tokens.slice(5).join(border), steps, start, goal };
    return [mistake === "settles-when-queued" ? byDirections(question) : byRays(question, mistake)];
  },
};

function byRays({ board, steps, start, goal }: Question, mistake?: Mistake): number {
  const moves = new Int32Array(board.length).fill(-1);
  const swept = new Set<string>();
  const passable = mistake === "jumps-over-pawns" ? "#" : ".";
  const longestMove = (step: number): number =>
    mistake === "last-square-of-a-long-move"
      ? 1498
      : mistake === "long-move-up-left" && step === steps[0]
      ? 1023
      : Infinity;
  const queue = [start];
  moves[start] = 0;
  for (const [head, from] of queue.entries()) {
    const next = moves[from] + 1;
    for (const step of steps) {
      if (mistake === "one-flag-for-a-whole-diagonal") {
        const width = steps[3] - 1;
        const [row, column] = [Math.floor(from / width), from % width];
        const line = `${step} ${Math.abs(step) > width ? row - column : row + column}`;
        if (swept.has(line)) continue;
        swept.add(line);
      }
      for (let to = from + step; board[to] === "." || board[to] === passable; to += step) {
        if (board[to] === "#") continue;
        if ((to - from) / step > longestMove(step)) break;
        if (moves[to] < 0 || mistake === "requeues-equal-distance" && moves[to] === next) {
          moves[to] = next;
          if (mistake !== "short-queue" || queue.length - head < 500_000) queue.push(to);
        } else if (mistake === "ray-stops-at-a-visited-square") break;
        else if (moves[to] < next && mistake !== "rays-never-stop") break;
      }
    }
  }
  return mistake === "16-bit-distances" && moves[goal] > 0 ? moves[goal] & 0xffff : moves[goal];
}

/** 0-1 BFS over (square, direction) that never lowers the cost of a state it has queued. */
function byDirections({ board, steps, start, goal }: Question): number {
  const queued = new Uint8Array(4 * board.length);
  for (let moves = 0, now = [4 * start]; now.length > 0; moves++) {
    const later: number[] = [];
    while (now.length > 0) {
      const state = now.pop()!;
      const [square, facing] = [state >> 2, moves === 0 ? -1 : state & 3];
      if (square === goal) return moves;
      steps.forEach((step, way) => {
        const next = 4 * (square + step) + way;
        if (board[square + step] !== "." || queued[next]) return;
        queued[next] = 1;
        (way === facing ? now : later).push(next);
      });
    }
    now = later.reverse();
  }
  return -1;
}
