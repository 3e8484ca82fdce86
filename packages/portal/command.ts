import type { Command } from "@gridproof/grid-core/cli";
import { solveFast } from "./fast.ts";
import { help } from "./format.ts";
import { type Board, read } from "./parse.ts";

export const command: Command<Board> = {
  name: "portal",
  help,
  read,
  solve: solveFast,
  explainer: () => import("./explain/explain.ts"),
};
