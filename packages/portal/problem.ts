import type { Problem } from "@gridproof/grid-core/kit";
import { explain, type Explanation } from "./explain/explain.ts";
import { families } from "./generate.ts";
import { MAX_SIZE, STATEMENT_SIZE } from "./limits.ts";
import { type Board, read } from "./parse.ts";
import { reference } from "./reference.ts";
import { replay } from "./explain/replay.ts";
import { solveFast } from "./fast.ts";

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
  solve: solveFast,
  explain,
  reference,
  replay,
  families,
};
