/** The examples' families at full size. Nine public statements fit with no validator, and their cases reach each stated limit. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { Random } from "@gridproof/grid-core/kit";
import { partsOf } from "../../format/language/lines.ts";
import { type Fields, generalFamilies, validate } from "../../format/mod.ts";
import { FIXTURES } from "../../testing.ts";
import { load } from "./load.ts";

/** The most of each name, or of the numbers in it. "cells" is the total over all grids, and "times" that of repeats. */
const LIMITS: Record<string, Record<string, number>> = {
  "rook/rook.yaml": { H: 2e5, W: 2e5, M: 2e5, obstacle: 2e5 },
  "line/line.yaml": { H: 2e5, W: 2e5, K: 2e5, cells: 2e5 },
  "players.yaml": { N: 60 },
  "sorting.yaml": { N: 100, M: 100, A: 1e4 },
  "bridges/bridges.yaml": { t: 1000, n: 100, m: 2e5, k: 100, d: 2e5, depth: 1e6, cells: 2e5 },
  "coins.yaml": { n: 1e5, coins: 2e5 },
  "paint/paint.yaml": { N: 1000, K: 1e5, M: 1e5, c: 1e5, x1: 999, y1: 999, x2: 999, y2: 999 },
  "minigolf.yaml": { R: 1e6, C: 1e6, K: 1e6, cells: 1e6 },
  "oil.yaml": { m: 100, n: 100, times: 100 },
};

function measuresOf(parts: Fields[]) {
  const most: Record<string, number> = { cells: 0, times: parts.length - 1 };
  const see = (name: string, data: unknown): void => {
    if (typeof data === "number") most[name] = Math.max(most[name] ?? 0, data);
    else if (Array.isArray(data)) { for (const item of data) see(name, item); }
  };
  for (const fields of parts) {
    for (const name in fields) {
      const data = fields[name] as string[];
      if (/^(grid|depth|course)$/.test(name)) most.cells += data.length * data[0].length;
      see(name, data);
    }
  }
  return most;
}

for (const [file, limits] of Object.entries(LIMITS)) {
  Deno.test(`${file}: the full-size cases are valid, and reach each limit`, () => {
    const { format, size } = load(join(FIXTURES, "examples", file));
    const families = generalFamilies(format, assert.fail).filter(({ kind }) => kind === "extreme");
    const measures = families.map(({ text }) => {
      const input = validate(format, Buffer.from(text(new Random(1), size)));
      return measuresOf(Array.from(partsOf(format.lines, input), ({ fields }) => fields));
    });
    const reached = Object.keys(limits).map((
      name,
    ) => [name, Math.max(...measures.map((most) => most[name] ?? 0))]);
    assert.deepEqual(Object.fromEntries(reached), limits);
  });
}
