/** `symmetric`: cell (j, i) equals cell (i, j), or holds its partner. A `diagonal` may hold anything. */
import { quote } from "@gridproof/grid-core/internal";
import { place } from "@gridproof/grid-core/kit";
import { symbolOf } from "../../language/bound.ts";
import type { Integer } from "../../language/integer.ts";
import { code } from "../../language/phrases.ts";
import { isOn, type Item, keyAsItem } from "../../language/yaml.ts";
import type {
  AnyRow,
  GridProperty,
  Host,
  NumberRow,
  NumbersHost,
  SymbolsHost,
} from "../property.ts";
import type { Keys, Site } from "../site.ts";

export interface Symmetric<Row extends AnyRow = string> extends GridProperty<Row> {
  facing(item: Row[number]): Row[number];
}

export function symmetricSymbols(keys: Keys, site: Site, grid: SymbolsHost): Symmetric | undefined {
  const mayBeFree = (symbol: string): boolean => grid.cells.includes(symbol);
  const items = { read: symbolOf, text: String, mayBeFree, fillers: [...grid.cells] };
  return symmetricOf(keys, site, grid, items);
}

export function symmetricNumbers(
  keys: Keys,
  site: Site,
  grid: NumbersHost,
): Symmetric<NumberRow> | undefined {
  const { numbers: { min, max }, notation: { scaled, text } } = grid;
  const [[, low], [high]] = [site.extremes(min), site.extremes(max)];
  const read = (item: Item): Integer => {
    const [least, most] = site.extremes(site.bound(item, scaled(item.text("a number"))));
    return least === most ? least : item.fail("a partner must be one number");
  };
  const mayBeFree = (number: Integer): boolean => number >= low && number <= high;
  return symmetricOf(keys, site, grid, { read, text, mayBeFree, fillers: [] });
}

interface Items<Type> {
  read(item: Item): Type;
  text(item: Type): string;
  /** Whether any cell that is not fixed may hold it. */
  mayBeFree(item: Type): boolean;
  /** The first that has no partner goes on the diagonal, where a cell faces itself. */
  fillers: Type[];
}

function symmetricOf<Row extends AnyRow>(
  { symmetric: item, diagonal }: Keys,
  { name }: Site,
  grid: Host<Row>,
  { read, text, mayBeFree, fillers }: Items<Row[number]>,
): Symmetric<Row> | undefined {
  if (!item?.isMap && !isOn(item)) return undefined;
  const pairs = (item!.isMap ? item!.entries("") : [])
    .map((entry) => [read(keyAsItem(entry)), read(entry)] as const);
  const partners = new Map(pairs.flatMap(([one, other]) => [[one, other], [other, one]] as const));
  if (pairs.some(([one, other]) => partners.get(one) !== other || partners.get(other) !== one)) {
    item!.fail("in symmetric, each has at most one partner");
  }
  const stray = [...partners.keys()].find((one) => !mayBeFree(one));
  if (stray !== undefined) item!.fail(`${quote(text(stray))} is not among what any cell may hold`);
  const facing = (item: Row[number]): Row[number] => partners.get(item) ?? item;
  const filler = fillers.find((one) => !partners.has(one));
  if (pairs.length > 0 && filler === undefined && !diagonal) {
    item!.fail("a cell of the diagonal faces itself, so say what it holds, with the key diagonal");
  }
  const exceptions = pairs.map((pair) =>
    `, but ${pair.map((one) => code(text(one))).join(" faces ")}`
  );
  return {
    kind: "symmetric",
    mayClash: true,
    facing,
    needs: [[grid.rows, grid.columns], [grid.columns, grid.rows]],

    check(rows, { size }) {
      if (size[0] !== size[1]) return { expected: "a square", found: size.join(" x ") };
      for (let row = 0; row < size[0]; row++) {
        for (let column = 0; column < row + +!diagonal; column++) {
          const [wanted, found] = [facing(rows[column][row]), rows[row][column]];
          if (found === wanted) continue;
          const twin = place([column + 1, row + 1]);
          const expected = `${quote(text(wanted))} in ${name}, to match ${twin}`;
          return { expected, found: quote(text(found)), cell: [row + 1, column + 1] };
        }
      }
    },

    repair(rows, { size, pins }) {
      const itemAt = (row: number, column: number): Row[number] => {
        const [own, twin] = [rows[row][column], pins.at(column + 1, row + 1)];
        if (pins.at(row + 1, column + 1) !== undefined || size[0] !== size[1]) return own;
        if (twin !== undefined) return mayBeFree(twin) ? facing(twin) : own;
        if (column > row) return own;
        return column < row ? facing(rows[column][row]) : partners.has(own) ? filler! : own;
      };
      return rows.map(({ length }, row) =>
        grid.rowOf(Array.from({ length }, (_, column) => itemAt(row, column)))
      );
    },

    clauses: [`row i, column j holds the same as row j, column i${exceptions.join("")}`],
    python: {
      code: PYTHON,
      data: { isDiagonalFree: !diagonal, partners: [...partners].map((pair) => pair.map(String)) },
    },
  };
}

const PYTHON = `
def check_symmetric(name, symmetric, grid):
    need(grid.height == grid.width, name + " to be square")
    partners = dict(symmetric["partners"])
    for row, cells in enumerate(grid.rows):
        twins = (str(other[row]) for other in grid.rows[:row + symmetric["isDiagonalFree"]])
        need(all(str(cell) == partners.get(twin, twin) for cell, twin in zip(cells, twins)), name + " to be symmetric")
`;
