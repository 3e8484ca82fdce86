/** The problems on the page. The tools' own list reads files, which a browser cannot. */
import { bishop } from "@gridproof/bishop/problem";
import type { Cell } from "@gridproof/grid-core";
import type { GridProblem } from "@gridproof/grid-core/kit";
import { misholovac } from "@gridproof/misholovac/problem";
import { portal } from "@gridproof/portal/problem";
import bishopFile from "../../packages/bishop/bishop.yaml" with { type: "text" };
import misholovacFile from "../../packages/misholovac/misholovac.yaml" with { type: "text" };
import portalFile from "../../packages/portal/portal.yaml" with { type: "text" };
import { builtInFormat } from "../format/description.ts";
import { type Format, parseYaml } from "../format/mod.ts";

export interface Playable {
  solver: GridProblem<unknown, unknown>;
  format: Format;
}

export const PLAYABLE: Map<string, Playable> = new Map(
  ([[bishop, bishopFile], [misholovac, misholovacFile], [portal, portalFile]] as const).map((
    [solver, file],
  ) => [solver.name, { solver, format: builtInFormat(parseYaml(file, () => {}), solver.labels) }]),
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
