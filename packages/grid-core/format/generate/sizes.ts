/** Keeps a generated input within a size and a number of bytes. */
import type { Whole } from "../../input/reader.ts";
import { clamp, mentioned } from "../bounds.ts";
import { build, type Ends } from "../build.ts";
import { type Bound, type Format, isGrid, repeatsIn } from "../format.ts";
import { NoRoom, noRoom } from "../settle.ts";
import type { Lookahead } from "./lookahead.ts";
import type { Style } from "./style.ts";

/** What an integer sets, itself or as the least of one that does. */
export interface Role {
  rows: boolean;
  columns: boolean;
  repeats: boolean;
}

/** The most for an integer that sets a side, and for one that only sets a count of repeats. */
export interface Caps {
  side: number;
  count: number;
}

export function rolesOf({ lines, values }: Format): Map<string, Role> {
  const roles = new Map<string, Role>();
  const mark = (bound: Bound, use: keyof Role): void => {
    for (const name of mentioned(bound)) {
      const role = roles.get(name) ?? { rows: false, columns: false, repeats: false };
      const value = values[name];
      if (role[use] || value.kind !== "integer") continue;
      roles.set(name, { ...role, [use]: true });
      mark(value.min, use);
    }
  };
  for (const grid of Object.values(values).filter(isGrid)) {
    mark(grid.rows, "rows");
    mark(grid.columns, "columns");
  }
  for (const { repeat } of repeatsIn(lines)) mark(repeat, "repeats");
  return roles;
}

/** The most that an integer with a role may be. It is never below its range, whatever the cap. */
export function ceiling(
  role: Role,
  [min, max]: Ends,
  caps: Caps,
  { sides, repeats }: Style,
): number {
  const isSide = role.rows || role.columns;
  const isLeast = isSide
    ? sides === "smallest" || sides === "row" && !role.columns || sides === "column" && !role.rows
    : repeats === "once" || sides === "smallest";
  return Number(clamp<Whole>(isLeast ? 1 : isSide ? caps.side : caps.count, min, max));
}

/** About how many bytes an input has at most, and its longest side. */
export function measured(
  format: Format,
  caps: Caps,
  style: Style,
  narrow?: Lookahead,
): { bytes: number; side: number } {
  const roles = rolesOf(format);
  const total = { bytes: 0, side: 0 };
  const widthOf = (ends: Ends): number => 1 + Math.max(...ends.map((end) => String(end).length));
  const addGrid = ([rows, columns]: readonly number[], width: number, times: number): [] => {
    total.bytes += times * rows * (columns * width + 1);
    total.side = Math.max(total.side, rows, columns);
    return [];
  };
  try {
    build<number>(format, {
      integer(name, ends, times) {
        total.bytes += times * widthOf(ends);
        return roles.has(name) ? ceiling(roles.get(name)!, ends, caps, style) : ends[1];
      },
      symbols: (_, { size, spaced }, times) => addGrid(size, spaced ? 2 : 1, times),
      numbers: (_, size, ends, times) => addGrid(size, widthOf(ends), times),
      cell: (_name, _value, _size, times) => ({ size }) => {
        total.bytes += times * 2 * widthOf(size);
        return [1, 1];
      },
      repeat: (_, count, times, make) => [make(times * count)],
      narrow,
      impossible: noRoom,
    }, 1);
  } catch (error) {
    // What follows cannot be there at these caps, and so takes no room.
    if (!(error instanceof NoRoom)) throw error;
  }
  return total;
}

/** The largest caps within `most` for an input of at most `bytes`. Counts go first if they are to be the most. */
export function capsWithin(
  format: Format,
  most: Caps,
  bytes: number,
  style: Style,
  narrow?: Lookahead,
): Caps {
  const caps = { side: Math.min(most.side, 3), count: 1 };
  for (
    const cap of style.repeats === "most" ? ["count", "side"] as const : ["side", "count"] as const
  ) {
    let [low, high] = [1, Math.min(most[cap], bytes)];
    for (let middle = high; low < high; middle = Math.ceil((low + high) / 2)) {
      const size = measured(format, { ...caps, [cap]: middle }, style, narrow);
      if (size.bytes <= bytes && (cap === "count" || size.side <= most.side)) low = middle;
      else high = middle - 1;
    }
    caps[cap] = low;
  }
  return caps;
}
