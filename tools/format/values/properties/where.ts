/** `where`: the only cells of a grid that may hold some symbols. */
import { quote } from "@gridproof/grid-core/internal";
import { place } from "@gridproof/grid-core/kit";
import { symbolOf } from "../../language/bound.ts";
import { difference, type Need, sum, type Term } from "../../language/formula.ts";
import { code, listed } from "../../language/phrases.ts";
import { type Item, keyAsItem } from "../../language/yaml.ts";
import type { Size } from "../../shapes/shapes.ts";
import type { GridProperty, Sized, SymbolsHost } from "../property.ts";
import type { Scope } from "../scope.ts";
import type { Site } from "../site.ts";
import type { Count } from "./count.ts";
import { cellsAt, cellsInside, EVERY, lineInWords, placeAt } from "./fixed.ts";

export interface Where extends GridProperty<string> {
  mayHoldIn(scope: Scope, size: Size): Sized<string>["mayHold"];
}

/** The outer ring, the cells within that, or a row and a column. */
type Region = "border" | "inside" | string[];

/** `symbols` are all that may stand on the grid. */
export function whereOf(
  item: Item,
  site: Site,
  grid: SymbolsHost,
  symbols: string,
  count: Count,
): Where {
  const { name } = site;
  const regions = new Map(
    item.entries("a map such as { S: border }").map((entry) => {
      const symbol = symbolOf(keyAsItem(entry));
      if (!symbols.includes(symbol)) entry.fail(`${quote(symbol)} is not a symbol of ${name}`);
      const own = entry.list().map((one): Region => {
        const text = one.text('border, inside or a place such as "H *"');
        if (text === "border" || text === "inside") return text;
        return placeAt(site, one, text);
      });
      return [symbol, own.length > 0 ? own : entry.fail(`${quote(symbol)} needs a place`)];
    }),
  );
  const inside = cellsInside(grid);
  const cellsOf = (region: Region): Term =>
    typeof region === "string"
      ? region === "inside" ? inside : difference(grid.area, inside)
      : cellsAt(grid, region);
  const inWords = (region: Region): string =>
    typeof region === "string"
      ? `${region === "inside" ? "inside" : "on"} the outer ring`
      : `in ${lineInWords("row", region[0], "any")}, ${lineInWords("column", region[1], "any")}`;
  // Symbols with the same places share them.
  const groups = [...Map.groupBy(regions.keys(), (symbol) => `${regions.get(symbol)}`).values()];
  const needs = groups.map((
    group,
  ): Need => [count.fewestOf(group.join("")), sum(...regions.get(group[0])!.map(cellsOf))]);
  return {
    kind: "where",
    mayClash: true,
    needs,

    mayHoldIn(scope, [height, width]) {
      const testOf = (region: Region): (row: number, column: number) => boolean => {
        if (typeof region === "string") {
          return (row, column) =>
            (row > 1 && column > 1 && row < height && column < width) === (region === "inside");
        }
        const [down, across] = region.map((line) => line === EVERY ? line : scope.evaluate(line));
        return (row, column) =>
          (down === EVERY || down === row) && (across === EVERY || across === column);
      };
      const tests = new Map([...regions].map(([symbol, own]) => [symbol, own.map(testOf)]));
      return (symbol, row, column) => tests.get(symbol)?.some((test) => test(row, column)) ?? true;
    },

    check(rows, { mayHold }) {
      for (const [above, row] of rows.entries()) {
        const left = [...row].findIndex((symbol, at) => !mayHold(symbol, above + 1, at + 1));
        if (left < 0) continue;
        const places = listed(regions.get(row[left])!.map(inWords)).replaceAll("`", "");
        const found = `one at ${place([above + 1, left + 1])}`;
        return {
          expected: `${quote(row[left])} only ${places} of ${name}`,
          found,
          cell: [above + 1, left + 1],
        };
      }
    },

    repair: (rows, sized, hints) =>
      count.changed(rows, sized, hints, (counts) => {
        const { codes, mayHold } = counts.options;
        for (const index of counts.free) {
          if (mayHold(counts.grid.cells[index], index)) continue;
          counts.set(index, codes.find((code) => mayHold(code, index)) ?? codes[0]);
        }
        counts.meet();
      }),

    clauses: Array.from(
      regions,
      ([symbol, own]) => `${code(symbol)} stands only ${listed(own.map(inWords))}`,
    ),
    python: { code: PYTHON, data: { regions: Object.fromEntries(regions) } },
  };
}

const PYTHON = `
def check_where(name, where, grid):
    def holds(region, row, column):
        if isinstance(region, str):
            return (1 < row < grid.height and 1 < column < grid.width) == (region == "inside")
        return all(line == "*" or work(line) == own for line, own in zip(region, (row, column)))

    for row, cells in enumerate(grid.rows, 1):
        for column, cell in enumerate(cells, 1):
            if cell in where["regions"]:
                need(any(holds(region, row, column) for region in where["regions"][cell]), cell + " in its own places")
`;
