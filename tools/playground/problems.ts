/** The problems on the page. The tools' own list reads files, which a browser cannot. */
import { bishop } from "@gridproof/bishop/problem";
import type { Cell } from "@gridproof/grid-core";
import { misholovac } from "@gridproof/misholovac/problem";
import { portal } from "@gridproof/portal/problem";
import type { AnyGridProblem } from "../problem/input.ts";

export const PLAYABLE = new Map<string, AnyGridProblem>(
  [bishop, misholovac, portal].map((problem) => [problem.name, problem]),
);

/** Pieces that a problem's rules place and its input does not, by the board's size. */
export const FIXED_PIECES: Record<string, Record<string, (size: Cell) => Cell>> = {
  portal: { "the start": () => [1, 1], "the goal": (size) => size },
};

/** What the build puts into the page for each problem. */
export interface Chapter {
  /** As HTML. */
  rules: string;
  /** The samples and traps, by name. */
  inputs: Record<string, string>;
}
