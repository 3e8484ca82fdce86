/** The problems on the page. The tools' own list reads files, which a browser cannot. */
import { bishop } from "@gridproof/bishop/problem";
import { misholovac } from "@gridproof/misholovac/problem";
import { portal } from "@gridproof/portal/problem";
import type { AnyGridProblem } from "../problem/input.ts";

export const PLAYABLE = new Map<string, AnyGridProblem>(
  [bishop, misholovac, portal].map((problem) => [problem.name, problem]),
);

/** What the build puts into the page for each problem. */
export interface Chapter {
  /** As HTML. */
  rules: string;
  /** The samples and traps, by name. */
  inputs: Record<string, string>;
}
