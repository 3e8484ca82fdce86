import type { Whole } from "../../input/reader.ts";
import type { Cell } from "../../structures/grid.ts";
import type { Random } from "../../structures/random.ts";
import {
  type Datum,
  type Format,
  type Input,
  namesIn,
  type NumberRows,
  partsOf,
} from "../format.ts";
import { refit } from "../refit.ts";
import { NoRoom, put } from "../settle.ts";
import { rolesOf } from "./sizes.ts";

/** An input with a few small things changed. The result must still be validated. */
export function vary(format: Format, input: Input, random: Random): Input {
  const sizes = rolesOf(format);
  const nudged = (value: Whole): Whole =>
    typeof value === "number" ? value + random.pick([-2, -1, -1, 1, 1, 2]) : value;
  const varied = (name: string, datum: Datum): Datum => {
    const value = format.values[name];
    if (value.kind === "integer") return nudged(datum as Whole);
    if (value.kind === "cell") {
      return (datum as Cell).map((line) =>
        Math.max(1, line + random.between(-1, 1))
      ) as Input as Cell;
    }
    const rows = datum as string[] | NumberRows;
    if (!rows[0]?.length) return datum;
    const [row, column] = [
      random.between(0, rows.length - 1),
      random.between(0, rows[0].length - 1),
    ];
    if (value.kind === "numbers") {
      const numbers = rows as NumberRows;
      return numbers.with(row, numbers[row].with(column, nudged(numbers[row][column])));
    }
    const symbol = random.pick(
      [value.cells.slice(0, 2), value.cells, random.pick(rows as string[])].map((some) =>
        random.pick(some)
      ),
    );
    // A symbol that stands once moves.
    const changed = (rows as string[]).map((text) =>
      value.once?.includes(symbol) ? text.replace(symbol, () => value.cells[0]) : text
    );
    put(changed, [row + 1, column + 1], symbol);
    return changed;
  };
  for (let changes = random.between(1, 8); changes > 0; changes--) {
    const { fields, lines } = random.pick([...partsOf(format.lines, input)]);
    // A grid has more to change than a number has.
    const names = namesIn(lines).filter((name) => !sizes.has(name))
      .flatMap((name) => "rows" in format.values[name] ? [name, name, name] : [name]);
    if (names.length === 0) continue;
    const name = random.pick(names);
    try {
      input = refit(format, input, {
        part: fields,
        values: { [name]: varied(name, fields[name]) },
      });
    } catch (error) {
      if (!(error instanceof NoRoom)) throw error;
    }
  }
  return input;
}
