/** Rows and columns that cells may stand on: a grid, or a board that is not printed. */
import { type Cell, Grid } from "@gridproof/grid-core";
import type { Piece, Scene } from "@gridproof/grid-core/kit";
import { type Bound, type Formula, product, type Term } from "../../language/formula.ts";
import type { Placer } from "../../shapes/placers.ts";
import type { Size } from "../../shapes/shapes.ts";
import type { Generating, Labels, Scope } from "../scope.ts";
import type { Keys, Site } from "../site.ts";
import type { Value } from "../value.ts";

/** What a picture shows of a rectangle. */
export type Ground = Pick<Scene, "grid" | "terrain" | "caption" | "lineNames" | "pieces">;

/** A cell that stands on a rectangle, and on any symbol unless it has some to be `on`. */
export interface Guest {
  name: string;
  on?: string;
  /** The earlier guests that it differs from. */
  not: string[];
  isDistinct: boolean;
}

export interface Sides extends Pick<Value, "name" | "dimensions" | "needs"> {
  rows: Bound;
  columns: Bound;
  area: Term;
  sizeIn(scope: Scope): Size;
  /** Takes a guest in. Gives the number of places for it, and how many of its `not` may want one of those. */
  admit(guest: Guest, fail: Site["fail"]): { room: Formula; rivals: number };
  /** For each attempt at an input, what places the cells on the latest such rectangle. */
  placers: WeakMap<Generating, Placer>;
}

export interface Rectangle<Data = unknown> extends Value<Data>, Sides {
  ground(data: Data, pieces: Piece[], labels: Labels): Ground;
  /** Only a grid of symbols has these. It makes a cell hold one of the symbols that it must be `on`. */
  pave?(rows: string[], cell: Cell, on: string, scope: Scope): void;
  /** What a cell that is not fixed may hold. */
  free?: string;
}

export function isRectangle(value: Value): value is Rectangle {
  return "area" in value;
}

/** A single row of numbers has no place on the board, and stays as it is when that is turned. */
export function isList({ numbers, rows }: Pick<Rectangle, "numbers" | "rows">): boolean {
  return !!numbers && rows === "1";
}

export function sidesAt(site: Site, keys: Keys): Sides {
  const { name, fail } = site;
  const [rows, columns] = ["rows", "columns"].map((key) => {
    const side = site.bound(
      keys[key] ?? fail(`${name} needs ${key}, as in { rows: H, columns: W, cells: ".#" }`),
    );
    if (site.extremes(side)[1] < 1) fail(`${name} has no cells, since ${side} is never 1 or more`);
    return side;
  });
  const area = product(rows, columns);
  return {
    ...{ name, rows, columns, area },
    dimensions: [["rows", rows], ["columns", columns]],
    needs: [[0, rows], [0, columns]],
    sizeIn: (scope) => [scope.count(rows), scope.count(columns)],
    admit: ({ not }) => ({ room: area, rivals: not.length }),
    placers: new WeakMap(),
  };
}

export function blankGround(size: Size, pieces: Piece[]): Ground {
  return { grid: new Grid(...size, ".".charCodeAt(0)), terrain: {}, pieces };
}
