import type { Problem } from "@gridproof/grid-core/kit";
import { explain, type Explanation } from "./explain/explain.ts";
import { families } from "./generate.ts";
import { MAX_SIZE, STATEMENT_SIZE } from "./limits.ts";
import { type Board, read } from "./parse.ts";
import { reference } from "./reference.ts";
import { replay } from "./explain/replay.ts";
import { solveFast } from "./fast.ts";

export const bishop: Problem<Board, Explanation> = {
  name: "bishop",
  limits: { seconds: 6, mebibytes: 256 },
  sizes: { statement: STATEMENT_SIZE, max: MAX_SIZE },
  symbols: { floor: ".", wall: "#" },
  square: true,
  toLayout: ({ grid, start, goal }) => ({
    rows: grid.toRows(),
    pairs: [[grid.cell(start), grid.cell(goal)]],
  }),
  write: ([{ rows, pairs: [[start, goal]] }]) =>
    [rows.length, start.join(" "), goal.join(" "), ...rows, ""].join("\n"),
  read,
  solve: solveFast,
  explain,
  reference,
  replay,
  families,
};
