import assert from "node:assert/strict";
import type { Cell } from "@gridproof/grid-core";
import { boardsIn, Random } from "@gridproof/grid-core/kit";
import { portal } from "../problem.ts";
import { fewestCrossings } from "../reference.ts";

const STRAY = "...**# ****.. ...*** ###.#* .#.### .#.##.".split(" ");
/** Two jumps lead to (4, 4), and the portals lead back only one. */
const DEAD_END = ".*#.*** *#**### ##*#### .##.### .###### .###### .......".split(" ");

function gameOn(rows: string[]) {
  const game = portal.game(boardsIn(portal, portal.write({ maps: [rows] })).next().value, 0);
  return (chosen: Cell[]) => {
    const { scene, choices, hint } = game.turn(0, chosen);
    const [player, blue, orange] = [/player/, /blue/, /orange/].map((label) =>
      scene.pieces.find(({ token }) => label.test(token.label))?.cell
    );
    const jumps = /^No shots/.test(hint.text) ? Infinity : +(/\d+/.exec(hint.text) ?? 0);
    return {
      title: scene.title,
      choices,
      hint: hint.cell,
      jumps,
      position: [player, blue, orange],
    };
  };
}

Deno.test("a player can step back through a portal, which leaves both where they are", () => {
  const after = gameOn(STRAY);
  const strayed = after([[4, 1], [5, 1]]);
  assert.equal(strayed.jumps, 3);
  const [, blue, orange] = strayed.position;
  assert.deepEqual(strayed.hint, blue);
  const aimed = after([[4, 1], [5, 1], blue!]);
  assert.ok(!aimed.choices.some((choice) => `${choice}` === `${blue}`));
  const [landing] = aimed.choices;
  assert.deepEqual(after([[4, 1], [5, 1], blue!, landing]).position, [landing, blue, orange]);
});

Deno.test("from every position of a game, the hint has the reference's distance and gains on it", () => {
  const random = new Random(3);
  const met = { positions: 0, waysBack: 0, deadEnds: 0 };
  const maps = Array.from({ length: 30 }, () => {
    const side = random.between(3, 5);
    const symbols = [...random.pick([".#*", "..##***", ".#**"])];
    return Array.from(
      { length: side },
      (_, row) =>
        Array.from(
          { length: side },
          (_, column) => row === column && row % (side - 1) === 0 ? "." : random.pick(symbols),
        ).join(""),
    );
  });
  for (const rows of [STRAY, DEAD_END, ...maps]) {
    const after = gameOn(rows);
    const seen = new Set<string>();
    const games: Cell[][] = [[]];
    for (const chosen of games) {
      const { title, choices, hint, jumps, position } = after(chosen);
      const key = `${position} ${chosen.at(-1)}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const where = `${rows} after ${chosen.join(" ")}`;
      const crossings = fewestCrossings(rows, position);
      assert.equal(jumps, crossings < 0 ? Infinity : crossings / 2, where);
      if (/dead end/.test(title)) assert.ok(++met.deadEnds && crossings < 0, where);
      if (hint && jumps > 0) {
        assert.ok(choices.some((choice) => `${choice}` === `${hint}`), where);
        const isWall = (rows[hint[0] - 1]?.[hint[1] - 1] ?? "#") === "#";
        const jump = isWall ? [hint, after([...chosen, hint]).hint!] : [hint];
        assert.equal(after([...chosen, ...jump]).jumps, jumps - 1, where);
        met.waysBack += +(`${hint}` === `${position[1]}`);
      }
      met.positions++;
      games.push(...choices.map((choice) => [...chosen, choice]));
    }
  }
  assert.ok(Object.values(met).every((times) => times >= 3), JSON.stringify(met));
});
