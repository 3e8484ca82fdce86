import type { Cell, Whole } from "@gridproof/grid-core";
import { evaluate, type Span } from "./bounds.ts";
import type { Choice, Datum, Fields, Format, Input, Range, Repeat, Value } from "./format.ts";
import { kindOf } from "./kinds/table.ts";
import { type Fill, lengthened, type Lengthening, placeOf } from "./lengthen.ts";
import { countOf } from "./lines.ts";
import { Lookahead } from "./lookahead/lookahead.ts";
import { ifRoom } from "./no_room.ts";
import type { BoardPlan } from "./settle/symbols.ts";
import { directSizesOf } from "./sizes.ts";
import { type Made, type Round, type Size, Walk } from "./walk.ts";
import { clamp, minus, plus } from "./whole.ts";
import { looksLikeItsEnd } from "./write.ts";

/** New values for some fields of one part of an input. */
export interface Change {
  part: Fields;
  values: Fields;
  /** Where a size is lowered: by how much, and how many steps from the top and from the left. */
  cut?: { name: string; by: number; at: readonly [number, number] };
  /** Without this, no size may be raised. */
  lengthening?: Lengthening;
  /** Replaces integers, lengths and counts in every part. */
  wanted?(name: string, number: Whole): Whole;
}

/** How many lines are kept before a gap, and how many go. */
type Gap = readonly [kept: number, lost: number];

/**
 * An input after a change, with all that depends on it made to fit: grids and repeats lose or gain lines,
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
  /** Of each grid so far. */
  readonly #sizes = new Map<string, [old: Size, now: Size]>();
  /** Of each integer so far, what it was before the change. */
  readonly #oldNumbers = new Map<string, Whole>();

  /** `before` is the part that the walk is in, as it was before the change. */
  constructor(format: Format, public before: Fields, change: Change, looksAhead: boolean) {
    super(format);
    this.#lookahead = looksAhead ? new Lookahead(this) : undefined;
    this.#change = change;
  }

  /** The number nearest to `wanted` that fits. */
  integer(name: string, ends: Span, wanted: Whole, isDistinct = false): Whole {
    wanted = this.#change.wanted?.(name, wanted) ?? wanted;
    const taken = isDistinct ? this.takenBy(name) : undefined;
    if (this.#lookahead) return this.#lookahead.choose(name, ends, () => wanted, taken);
    const number = clamp(wanted, ...ends);
    return taken?.add(number) === false ? this.impossible(`${name} comes twice`) : number;
  }

  /** Notes a grid's new size, for the cells on it. */
  resize(name: string, old: Size, size: Size): void {
    this.#sizes.set(name, [old, size]);
    for (const axis of [0, 1]) this.#refuseGrowth(old[axis], size[axis]);
  }

  /** A grid's rows, at a new size. `fill` gives the cells that it is padded with. */
  resized<Row extends string | readonly Whole[]>(
    name: string,
    rows: readonly Row[],
    size: Size,
    fill: Fill<Row[number]>,
  ): Row[] {
    const old: Size = [rows.length, rows[0]?.length ?? size[1]];
    this.resize(name, old, size);
    const rowOf = (cells: Row[number][]): Row =>
      (typeof rows[0] === "string" ? cells.join("") : cells) as Row;
    const [kept, lost] = this.#gapIn(old[1], size[1], 1);
    const fitted = (row: Row): Row =>
      lost < 0
        ? rowOf(this.#resized([...row], size[1], 1, fill))
        : lost === 0
        ? row
        : row.slice(0, kept).concat(row.slice(kept + lost) as never) as Row;
    const fillRow: Fill<Row> = (filler, edge, inner, steps) =>
      rowOf([...edge].map((cell, at) => fill(filler, cell, inner[at], steps)));
    return this.#resized(rows.map(fitted), size[0], 0, fillRow);
  }

  /** Where a cell is, now that its grid has a new size. */
  movedCell(grid: string, cell: Cell): Cell {
    const [old, now] = this.#sizes.get(grid)!;
    const moved = (axis: 0 | 1): number =>
      now[axis] > old[axis]
        ? placeOf(cell[axis] - 1, old[axis], now[axis], this.#change.lengthening!) + 1
        : shifted(cell[axis], this.#gapIn(old[axis], now[axis], axis));
    return [moved(0), moved(1)];
  }

  /** A number that a side bounds is most likely a row, a column or a length, and moves as the lines do. */
  movedNumber(name: string, { min, max }: Range, ends: Span, old: Whole): Whole {
    const { cut, lengthening } = this.#change;
    if (cut?.name === max && old > 0) return shifted(Number(old), [cut.at[0], cut.by]);
    if (!lengthening) return old;
    this.#oldNumbers.set(name, this.before[name] as Whole);
    if (directSizesOf(this.format).has(name)) return old;
    const [least, most] = [min, max].map((bound) =>
      evaluate(bound, (other) => this.#oldNumbers.get(other) ?? this.known(other)!) ?? old
    );
    const [line, before, now] = [minus(old, least), minus(most, least), minus(ends[1], ends[0])];
    if (typeof now !== "number" || now <= before || line < 0 || line > before) return old;
    return plus(ends[0], placeOf(Number(line), Number(before) + 1, now + 1, lengthening));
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
    const made = this.#resized(times, count, 0).map((time) => {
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

  #resized<Item>(items: readonly Item[], length: number, axis: 0 | 1, fill?: Fill<Item>): Item[] {
    this.#refuseGrowth(items.length, length);
    return length > items.length
      ? lengthened(items, length, this.#change.lengthening!, fill)
      : items.toSpliced(...this.#gapIn(items.length, length, axis));
  }

  #refuseGrowth(length: number, wanted: number): void {
    const mayGrow = this.#change.lengthening && length > 0;
    if (wanted > length && !mayGrow) this.impossible("a size would grow");
  }

  #gapIn(length: number, wanted: number, axis: 0 | 1): Gap {
    const [{ cut }, lost] = [this.#change, length - wanted];
    const kept = cut && lost > 0 ? Math.floor(cut.at[axis] * lost / cut.by) : wanted;
    return [Math.min(wanted, kept), lost];
  }
}

/** A line in the gap goes to the first one after it. */
function shifted(line: number, [kept, lost]: Gap): number {
  return line <= kept ? line : Math.max(kept + 1, line - lost);
}
