import type { WrongSolutions } from "@gridproof/grid-core/kit";

const verdicts = {
  "void-stops-shots": "WA",
  "leaves-only-by-the-face-hit": "WA",
  "outer-wall-takes-no-portal": "WA",
  "a-jump-counts-one": "WA",
  "prints-minus-one-at-a-stop": "WA",
  "carries-on-after-a-stop": "WA",
  "state-left-from-the-last-map": "WA",
  "long-shot-upwards": "WA",
  "short-flood": "WA",
  "recursive-flood": "RE",
  "rescans-each-line-of-sight": "TLE",
} as const;
type Mistake = keyof typeof verdicts;

/** One array serves every map, as a contestant's global would. */
const WIDTH = 502;
const SIDES = [-WIDTH, -1, 1, WIDTH];

export const wrong: WrongSolutions<Mistake> = {
  verdicts,
  // Subtask 3 has one map and no void, and the first two have only small maps.
  claims: {
    "void-stops-shots": 10,
    "outer-wall-takes-no-portal": 10,
    "carries-on-after-a-stop": 10,
    "state-left-from-the-last-map": 10,
    "long-shot-upwards": 70,
    "short-flood": 60,
  },
  needSize: {
    "long-shot-upwards": "shots",
    "short-flood": "floods",
    "recursive-flood": "sealed",
    "rescans-each-line-of-sight": "sealed",
  },
  solve(tokens, mistake) {
    const map: string[] = [];
    const answers: number[] = [];
    const outside = mistake === "outer-wall-takes-no-portal" ? "" : "#";
    for (let left = Number(tokens[0]), at = 1; left > 0; left--) {
      const size = Number(tokens[at++]);
      const isFirst = at === 2;
      map.length = Math.max(map.length, (size + 3) * WIDTH);
      if (isFirst || mistake !== "state-left-from-the-last-map") {
        map.fill(outside, 0, (size + 3) * WIDTH);
      }
      for (let row = 1; row <= size; row++) {
        [...tokens[at++]].forEach((symbol, left) => map[row * WIDTH + left + 1] = symbol);
      }
      const [start, goal] = [WIDTH + 1, size * WIDTH + size];
      if (map[start] === "." && map[goal] === ".") {
        answers.push(crossings(map, start, goal, mistake));
      } else if (mistake === "prints-minus-one-at-a-stop") return [...answers, -1];
      else if (mistake !== "carries-on-after-a-stop") break;
    }
    return answers;
  },
};

function crossings(map: string[], start: number, goal: number, mistake?: Mistake): number {
  /** Bits 0 to 3: looked past in that direction. Bit 4: reached. */
  const marks = new Uint8Array(map.length);
  const flight = mistake === "void-stops-shots" ? "." : "*";
  for (let jumps = 0, landings = new Set([start]); landings.size > 0; jumps++) {
    const region: number[] = [];
    const reach = (cell: number): void => {
      if (map[cell] !== "." || marks[cell] & 16) return;
      if (mistake === "short-flood" && region.length === 200_000) return;
      marks[cell] |= 16;
      region.push(cell);
      if (mistake === "recursive-flood") SIDES.forEach((side) => reach(cell + side));
    };
    landings.forEach(reach);
    for (const cell of region) for (const side of SIDES) reach(cell + side);
    if (marks[goal] & 16) return mistake === "a-jump-counts-one" ? jumps : 2 * jumps;

    landings = new Set();
    for (const cell of region) {
      SIDES.forEach((side, way) => {
        const looked = mistake === "rescans-each-line-of-sight" ? 0 : 1 << way;
        let hit = cell;
        for (; (map[hit] === "." || map[hit] === flight) && !(marks[hit] & looked); hit += side) {
          marks[hit] |= looked;
        }
        if (map[hit] !== "#" || mistake === "long-shot-upwards" && cell - hit > 255 * WIDTH) return;
        for (const face of mistake === "leaves-only-by-the-face-hit" ? [-side] : SIDES) {
          landings.add(hit + face);
        }
      });
    }
  }
  return -1;
}
