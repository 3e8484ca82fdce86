import type { Problem } from "@gridproof/grid-core/kit";
import { explain, type Explanation } from "./explain/explain.ts";
import { families } from "./generate.ts";
import { type Board, MAX_SIZE, read, STATEMENT_SIZE } from "./parse.ts";
import { reference } from "./reference.ts";
import { replay } from "./explain/replay.ts";
import { solve } from "./solve.ts";

export const portal: Problem<Board, Explanation> = {
  name: "portal",
  limits: { seconds: 2, mebibytes: 256 },
  sizes: { statement: STATEMENT_SIZE, max: MAX_SIZE },
  symbols: { floor: ".", wall: "#" },
  square: true,
  toLayout: ({ grid }) => ({ rows: grid.toRows(), pairs: [] }),
  write: (maps) =>
    [maps.length, ...maps.flatMap(({ rows }) => [rows.length, ...rows]), ""].join("\n"),
  read,
  solve,
  explain,
  reference,
  replay,
  families,
};
