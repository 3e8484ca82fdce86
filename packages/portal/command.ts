import type { Command } from "@gridproof/grid-core/cli";
import { solveFast } from "./fast.ts";
import { type Board, HELP, read } from "./parse.ts";

export const command: Command<Board> = {
  name: "portal",
  help: HELP,
  read,
  solve: solveFast,
  explainer: () => import("./explain/explain.ts"),
};
