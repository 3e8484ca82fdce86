import type { Problem } from "@gridproof/grid-core/kit";
import { explain, type Explanation } from "./explain/explain.ts";
import { families } from "./generate.ts";
import { type Board, MAX_SIZE, read, STATEMENT_SIZE } from "./parse.ts";
import { reference } from "./reference.ts";
import { replay } from "./explain/replay.ts";
import { solve } from "./solve.ts";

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
  solve,
  explain,
  reference,
  replay,
  families,
};
