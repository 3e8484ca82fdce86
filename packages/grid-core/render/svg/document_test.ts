import assert from "node:assert/strict";
import { Grid } from "../../structures/grid.ts";
import type { Scene } from "../scene.ts";
import { Picture } from "./document.ts";

const scene = (text: string, size = 2): Scene => ({
  title: text,
  summary: text,
  grid: new Grid(size, size, 46),
  terrain: { ".": { look: "floor", label: text } },
  pieces: [{ token: { label: text, glyph: "K", ink: "black", icon: text }, cell: [1, 1] }],
  arrows: [],
  steps: { length: 0, at: () => "" },
});

async function draw(...scenes: Scene[]) {
  const picture = new Picture();
  for (const one of scenes) await picture.add(one);
  return picture.toString();
}

Deno.test("a scene's text stays text", async () => {
  const svg = await draw(scene('"><script>&'));
  assert.doesNotMatch(svg, /<script|&(?!#)/);
  assert.match(svg, /<title>&#34;&#62;&#60;script&#62;&#38;<\/title>/);
});

Deno.test("only a large board is embedded as a PNG", async () => {
  assert.doesNotMatch(await draw(scene("small", 100)), /<image/);
  assert.match(await draw(scene("large", 200)), /<image [^>]*href="data:image\/png/);
});

Deno.test("a picture with no answers says so", async () => {
  assert.match(await draw(), /^<svg .*no answers.*<\/svg>\n$/s);
});
