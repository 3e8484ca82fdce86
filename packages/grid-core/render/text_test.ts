import assert from "node:assert/strict";
import { stripVTControlCharacters } from "node:util";
import { Grid } from "../structures/grid.ts";
import { type Scene, stepArrows } from "./scene.ts";
import { drawText } from "./text.ts";

function scene(columns: number, steps = 2): Scene {
  const grid = new Grid(3, columns, 46);
  grid.cells[grid.index(3, 1)] = 35;
  return {
    title: "Title",
    summary: "Because.",
    grid,
    terrain: { ".": { look: "floor", label: "floor" }, "#": { look: "wall", label: "wall" } },
    region: { label: "safe", has: (index) => index === grid.index(2, 1) },
    pieces: [{ token: { label: "king", glyph: "K", ink: "black", icon: "" }, cell: [1, 1] }],
    arrows: stepArrows({ label: "moves", ink: "blue", line: "solid" }, [[1, 1], [3, 3], [1, 3]]),
    steps: { length: steps, at: () => "Go." },
  };
}

Deno.test("a scene is drawn with its route, legend, region and steps", () => {
  assert.equal(
    drawText(scene(3)),
    String.raw`Title
Because.

     1  2  3
 1   K  .  2
 2   .  \  ^
 3   #  .  1

  K      king
  1 \ ^  moves
  .      floor
  #      wall
  +      safe

Safe:
     1  2  3
 1   K  .  .
 2   +  .  .
 3   #  .  .

1. Go.
2. Go.
`,
  );
});

Deno.test("colour changes nothing but the colour", () => {
  const coloured = drawText(scene(3), { colour: true });
  assert.notEqual(coloured, drawText(scene(3)));
  assert.equal(stripVTControlCharacters(coloured), drawText(scene(3)));
});

Deno.test("no line is wider than the screen, and a board that cannot fit is summarised", () => {
  for (let columns = 3; columns <= 45; columns++) {
    const text = drawText(scene(columns, 1_000_000), { width: 80 });
    assert.ok(text.split("\n").every((line) => line.length <= 80));
    assert.equal(text.includes("--svg"), columns > 38);
    assert.match(text, /\.\.\. and 999\d{3} more/);
  }
});
