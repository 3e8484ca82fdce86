import type { Command } from "@gridproof/grid-core/cli";
import { solveFast } from "./fast.ts";
import { format, help } from "./format.ts";
import { type Board, read } from "./parse.ts";

export const command: Command<Board> = {
  name: "portal",
  format,
  help,
  read,
  solve: solveFast,
  explainer: () => import("./explain/explain.ts"),
};
