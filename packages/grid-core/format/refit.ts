import type { Whole } from "../input/reader.ts";
import type { Cell } from "../structures/grid.ts";
import type { Span } from "./bounds.ts";
import type { Bound, Choice, Datum, Fields, Format, Input, Repeat, Value } from "./format.ts";
import { kindOf } from "./kinds/table.ts";
import { countOf } from "./lines.ts";
import { Lookahead } from "./lookahead/lookahead.ts";
import { ifRoom } from "./no_room.ts";
import type { BoardPlan } from "./settle/symbols.ts";
import { type Made, type Round, type Size, Walk } from "./walk.ts";
import { clamp } from "./whole.ts";
import { looksLikeItsEnd } from "./write.ts";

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
 * cells move with their lines, and numbers keep their ranges and rules. It is valid, or else this
 * throws `NoRoom`.
 */
export function refit(format: Format, input: Input, change: Change): Input {
  // Most changes break no rule, and looking ahead is slow.
  return ifRoom(() => new Refitting(format, input as Fields, change, false).run()) ??
    new Refitting(format, input as Fields, change, true).run();
}

export class Refitting extends Walk {
  /** For each grid of symbols so far. */
  readonly plans: Map<string, BoardPlan> = new Map();
  readonly #change: Change;
  readonly #lookahead: Lookahead | undefined;
  readonly #gaps = new Map<string, [down: Gap, across: Gap]>();

  /** `before` is the part that the walk is in, as it was before the change. */
  constructor(format: Format, public before: Fields, change: Change, looksAhead: boolean) {
    super(format);
    this.#lookahead = looksAhead ? new Lookahead(this) : undefined;
    this.#change = change;
  }

  /** The number nearest to `wanted` that fits. */
  integer(name: string, ends: Span, wanted: Whole, isDistinct = false): Whole {
    const taken = isDistinct ? this.takenBy(name) : undefined;
    if (this.#lookahead) return this.#lookahead.choose(name, ends, () => wanted, taken);
    const number = clamp(wanted, ...ends);
    return taken?.add(number) === false ? this.impossible(`${name} comes twice`) : number;
  }

  /** Notes which lines a grid loses. */
  crop(name: string, old: Size, size: Size): [down: Gap, across: Gap] {
    this.#gaps.set(name, [this.#gapIn(old[0], size[0], 0), this.#gapIn(old[1], size[1], 1)]);
    return this.#gaps.get(name)!;
  }

  /** A grid's rows, cut down to a size. */
  cropped<Row extends string | readonly Whole[]>(
    name: string,
    rows: readonly Row[],
    size: Size,
  ): Row[] {
    const [down, [kept, lost]] = this.crop(name, [rows.length, rows[0]?.length ?? size[1]], size);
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

  protected unprintedCount(repeat: Repeat, ends: Span): Whole {
    return this.integer(`${countOf(repeat)}`, ends, (this.#old(repeat.as) as Fields[]).length);
  }

  protected choice({ as }: Choice, makeLine: (index: number) => void): void {
    makeLine(this.#old(as) as number);
  }

  protected override refuseEarlyEnd(repeat: Repeat, time: Fields): void {
    if (looksLikeItsEnd(this.format, repeat, time)) this.impossible("a repeat would end early");
  }

  protected repeat({ repeat, count }: Round, makeTime: () => Fields): Datum {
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
