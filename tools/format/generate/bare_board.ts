import type { Cell, Grid } from "@gridproof/grid-core";
import { cellsOf, type Random } from "@gridproof/grid-core/kit";
import { claimCell, type Surroundings } from "../kinds/cell.ts";
import { noRoom } from "../no_room.ts";
import { Taken } from "../taken.ts";
import type { Size } from "../walk.ts";
import { type Batch, MAX_PLACED, type Placer, placeSpecial, scattered, shuffle } from "./places.ts";
import { anyCell, draw, open } from "./shapes.ts";
import type { Style } from "./style.ts";

const MIN_SKETCH_SIDE = 20;

/**
 * Places cells on a board that is not printed. That may be far too large to draw, and cells at
 * random would never share a line. So they go on a small sketch, whose lines are spread over it.
 */
export class BareBoard implements Placer {
  readonly #isStretched: boolean;
  readonly #specials: Cell[] = [];
  /** For the distinct cells of a repeat, the walls of a shape that are still to be used. */
  readonly #walls = new WeakMap<Taken, Cell[]>();
  #sketch: Grid | undefined;

  constructor(readonly style: Style, readonly random: Random) {
    this.#isStretched = random.pick([false, true]);
  }

  place(where: Surroundings, how: Style["specials"], batch?: Batch): Cell {
    const { size } = where;
    if (size.includes(0)) noRoom(`${where.value.grid} has no cell`);
    const wanted = batch
      ? this.#wallsOf(size, batch).pop() ?? scattered(size, how, this.random)
      : this.#single(size, how);
    return claimCell(where, wanted, batch?.taken ?? new Taken());
  }

  #single(size: Size, how: Style["specials"]): Cell {
    const { random } = this;
    const sketch = this.#sketch ??= draw(open, sketchSize(size, 0), random);
    const isSpecial = this.#specials.length < MAX_PLACED;
    if ((how === "anywhere" || !isSpecial) && random.pick([false, true])) {
      return anyCell({ rows: size[0], columns: size[1] }, random);
    }
    const cell = isSpecial
      ? placeSpecial(sketch, this.#specials, how, random)
      : anyCell(sketch, random);
    if (isSpecial) this.#specials.push(cell);
    return this.#spread(cell, sketch, size);
  }

  #wallsOf(size: Size, { taken, count }: Batch): Cell[] {
    if (!this.#walls.has(taken)) {
      const sketch = draw(this.style.shape, sketchSize(size, count), this.random);
      const walls = cellsOf(sketch, "#").map((cell) => this.#spread(cell, sketch, size));
      this.#walls.set(taken, shuffle(walls, this.random));
    }
    return this.#walls.get(taken)!;
  }

  /** Evenly, or else half of the lines to each edge, where neighbours stay neighbours. */
  #spread([row, column]: Cell, { rows, columns }: Grid, size: Size): Cell {
    const spread = (line: number, lines: number, side: number): number =>
      this.#isStretched
        ? 1 + Math.round((line - 1) * (side - 1) / Math.max(1, lines - 1))
        : line + (2 * line > lines ? side - lines : 0);
    return [spread(row, rows, size[0]), spread(column, columns, size[1])];
  }
}

/** Large enough for about `count` walls. */
function sketchSize([rows, columns]: Size, count: number): Size {
  const side = Math.max(MIN_SKETCH_SIDE, Math.ceil(Math.sqrt(2 * count)));
  return [Math.min(rows, side), Math.min(columns, side)];
}
