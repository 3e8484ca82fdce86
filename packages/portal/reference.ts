import { type Cell, Deque } from "@gridproof/grid-core";
import type { Puzzle } from "./puzzle.ts";

type State = [player: number, blue: number, orange: number];

/** The frame's corner, which no shot can hit, stands for a portal that has not been shot. */
const NOWHERE = 0;

export function reference({ maps }: Puzzle): number[] {
  const answers: number[] = [];
  for (const rows of maps) {
    if (!rows[0].startsWith(".") || !rows.at(-1)!.endsWith(".")) break;
    answers.push(fewestCrossings(rows));
  }
  return answers;
}

/** 0-1 BFS over where the player and both portals are. `from` has their first cells, as a State. */
export function fewestCrossings(
  rows: readonly string[],
  from: (Cell | undefined)[] = [[1, 1], undefined, undefined],
): number {
  const width = rows.length + 2;
  const map = "#".repeat(width) + rows.map((row) => `#${row}#`).join("") + "#".repeat(width);
  const sides = [-width, -1, 1, width];
  const states: { state: State; crossed: number }[] = [];
  const least = new Map<number, number>();
  const waiting = new Deque();
  const offer = (state: State, crossed: number, end: "pushFront" | "pushBack"): void => {
    const key = (state[0] * map.length + state[1]) * map.length + state[2];
    if (crossed >= (least.get(key) ?? Infinity)) return;
    least.set(key, crossed);
    waiting[end](states.push({ state, crossed }) - 1);
  };

  const first = from.map((cell) => cell ? cell[0] * width + cell[1] : NOWHERE) as State;
  for (offer(first, 0, "pushBack"); waiting.size > 0;) {
    const { state: [player, blue, orange], crossed } = states[waiting.popFront()];
    if (player === rows.length * width + rows.length) return crossed;
    for (const side of sides) {
      const ahead = player + side;
      if (map[ahead] === ".") offer([ahead, blue, orange], crossed, "pushFront");

      let wall = ahead;
      while (map[wall] !== "#") wall += side;
      if (wall !== orange) offer([player, wall, orange], crossed, "pushFront");
      if (wall !== blue) offer([player, blue, wall], crossed, "pushFront");

      const wayOut = ahead === blue ? orange : ahead === orange ? blue : NOWHERE;
      if (wayOut === NOWHERE) continue;
      for (const face of sides) {
        if (map[wayOut + face] === ".") {
          offer([wayOut + face, blue, orange], crossed + 2, "pushBack");
        }
      }
    }
  }
  return -1;
}
