/** The problems on the page. The tools' own list reads files, which a browser cannot. */
import { bishop } from "@gridproof/bishop/problem";
import type { Cell } from "@gridproof/grid-core";
import type { GridProblem } from "@gridproof/grid-core/kit";
import { misholovac } from "@gridproof/misholovac/problem";
import { portal } from "@gridproof/portal/problem";
import { uncheckedIn } from "../format/description.ts";
import { isRepeat, type Repeat } from "../format/language/lines.ts";
import type { Format, Item } from "../format/mod.ts";
import type { Symbols } from "../format/values/collections/symbols.ts";
import { ASSETS, type Assets, type Yaml } from "playground-assets";

export interface Playable extends Assets {
  solver: GridProblem<unknown, unknown>;
  format: Format;
  grid: Symbols;
  /** The repeat that has an iteration for each question, if there is one. */
  repeat?: Repeat;
}

export const PLAYABLE: Map<string, Playable> = new Map(
  [bishop, misholovac, portal].map((solver) => {
    const assets = ASSETS[solver.name];
    const { format } = uncheckedIn(itemOf("the file", assets.problemFile), solver.labels);
    const grid = Object.values(format.values).find(({ kind }) => kind === "symbols") as Symbols;
    return [solver.name, { ...assets, solver, format, grid, repeat: format.lines.find(isRepeat) }];
  }),
);

/** Pieces that a problem's rules place and its input does not, by the board's size. */
export const FIXED_PIECES: Record<string, Record<string, (size: Cell) => Cell>> = {
  portal: { "the start": () => [1, 1], "the goal": (size) => size },
};

/** A node of a problem file. The build has checked the file, so this need not. */
function itemOf(key: string, node: Yaml): Item {
  return {
    key,
    line: 1,
    isMap: typeof node === "object" && !Array.isArray(node),
    text: () => node as string,
    entries: () => Object.entries(node).map(([key, inner]) => itemOf(key, inner)),
    list: () => (Array.isArray(node) ? node : [node]).map((inner) => itemOf(key, inner)),
    warn() {},
    fail(reason) {
      throw new Error(reason);
    },
  };
}
