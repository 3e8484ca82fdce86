import type { Problem } from "@gridproof/grid-core/kit";
import { explain, type Explanation } from "./explain/explain.ts";
import { families } from "./generate.ts";
import { MAX_SIZE, STATEMENT_SIZE } from "./limits.ts";
import { type Board, read } from "./parse.ts";
import { reference } from "./reference.ts";
import { replay } from "./explain/replay.ts";
import { solveFast } from "./fast.ts";

export const misholovac: Problem<Board, Explanation> = {
  name: "misholovac",
  limits: { seconds: 2, mebibytes: 256 },
  sizes: { statement: STATEMENT_SIZE, max: MAX_SIZE },
  symbols: { floor: ".", wall: "X" },
  square: false,
  toLayout: ({ grid, mice, cats }) => ({
    rows: grid.toRows(),
    pairs: Array.from(mice, (mouse, pair) => [grid.cell(mouse), grid.cell(cats[pair])]),
  }),
  write: ([{ rows, pairs }]) =>
    [
      `${rows.length} ${rows[0]?.length}`,
      ...rows,
      pairs.length,
      ...pairs.map((pair) => pair.flat().join(" ")),
      "",
    ].join("\n"),
  read,
  solve: solveFast,
  explain,
  reference,
  replay,
  families,
};
