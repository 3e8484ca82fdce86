import type { Whole } from "../input/reader.ts";
import type { Cell } from "../structures/grid.ts";
import type { Bound, Datum, Fields, Format, Input, Repeat, Value } from "./format.ts";
import { kindOf } from "./kinds/table.ts";
import { type Made, type Size, Walk } from "./walk.ts";

/** New values for some fields of one part of an input. */
export interface Change {
  part: Fields;
  values: Fields;
  /** Where a size is lowered: by how much, and how many steps from the top and from the left. */
  cut?: { name: string; by: number; at: readonly [number, number] };
}

/** How many lines are kept before a gap, and how many go. */
type Gap = readonly [kept: number, lost: number];

/**
 * An input after a change, with all that depends on it made to fit: grids and repeats lose lines,
 * cells move with their lines, and numbers stay in range. May throw `NoRoom`.
 */
export function refit(format: Format, input: Input, change: Change): Input {
  return new Refitting(format, input as Fields, change).run();
}

export class Refitting extends Walk {
  readonly #change: Change;
  readonly #gaps = new Map<string, [down: Gap, across: Gap]>();

  /** `before` is the part that the walk is in, as it was before the change. */
  constructor(format: Format, public before: Fields, change: Change) {
    super(format);
    this.#change = change;
  }

  /** A grid's rows, cut down to a size. */
  cropped<Row extends string | readonly Whole[]>(
    name: string,
    rows: readonly Row[],
    [height, width]: Size,
  ): Row[] {
    const down = this.#gapIn(rows.length, height, 0);
    const across = this.#gapIn(rows[0]?.length ?? width, width, 1);
    this.#gaps.set(name, [down, across]);
    const [kept, lost] = across;
    return rows.toSpliced(...down).map((row) =>
      lost === 0 ? row : row.slice(0, kept).concat(row.slice(kept + lost) as never) as Row
    );
  }

  /** Where a cell is, now that its grid has been cropped. */
  movedCell(grid: string, [row, column]: Cell): Cell {
    const [down, across] = this.#gaps.get(grid)!;
    return [shifted(row, down), shifted(column, across)];
  }

  /** The same for one of the lines that a `side` counts. */
  movedLine(side: Bound, line: Whole): Whole {
    const { cut } = this.#change;
    return cut?.name === side ? shifted(Number(line), [cut.at[0], cut.by]) : line;
  }

  protected value(value: Value, name: string): Made {
    return kindOf(value).refit(value, name, this.#old(name), this);
  }

  protected repeat(repeat: Repeat, count: number, makeTime: () => Fields): Datum {
    const [outer, times] = [this.before, this.#old(repeat.as) as Fields[]];
    const made = times.toSpliced(...this.#gapIn(times.length, count, 0)).map((time) => {
      this.before = time;
      return makeTime();
    });
    this.before = outer;
    return made;
  }

  #old(name: string): Datum {
    const { part, values } = this.#change;
    return this.before === part && Object.hasOwn(values, name) ? values[name] : this.before[name];
  }

  #gapIn(length: number, wanted: number, axis: 0 | 1): Gap {
    if (wanted > length) this.impossible("a size would grow");
    const [{ cut }, lost] = [this.#change, length - wanted];
    const kept = cut && lost > 0 ? Math.floor(cut.at[axis] * lost / cut.by) : wanted;
    return [Math.min(wanted, kept), lost];
  }
}

/** A line in the gap goes to the first one after it. */
function shifted(line: number, [kept, lost]: Gap): number {
  return line <= kept ? line : Math.max(kept + 1, line - lost);
}
