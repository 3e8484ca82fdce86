import { InputError, quote, spell } from "../../input/errors.ts";
import type { Reader } from "../../input/reader.ts";
import { type Cell, isWithin, place, sameCell } from "../../structures/grid.ts";
import type { SymbolsValue } from "../format.ts";
import { drawBoard } from "../generate/symbols.ts";
import { type BoardPlan, demanded, find, put, settle } from "../settle.ts";
import type { Walk } from "../walk.ts";
import type { Kind, Need } from "./kind.ts";
import { code, either } from "./phrases.ts";
import { anyCellOf, squaresOf } from "./rows.ts";

export const symbols: Kind<SymbolsValue, readonly string[]> = {
  needs: ({ rows, columns, fixed = [] }) => [
    [0, rows],
    [0, columns],
    ...fixed.flatMap(({ row, column }): Need[] => [[1, row], [row, rows], [1, column], [
      column,
      columns,
    ]]),
  ],

  read: (value, name, reading) => readRows(name, planOf(value, name, reading), reading.reader),

  write: ({ spaced }, rows) =>
    checkedRows(rows).map((row) => `${spaced ? row.split("").join(" ") : row}\n`).join(""),

  make: (value, name, making) => drawBoard(name, planOf(value, name, making), making),

  refit(value, name, old, refitting) {
    const plan = planOf(value, name, refitting);
    const rows = refitting.cropped(name, old, plan.size);
    const whereWas = (symbol: string): Cell =>
      find(old, symbol) ?? find(refitting.before[name] as string[], symbol)!;
    return settle(plan, rows, (symbol) => refitting.movedCell(name, whereWas(symbol)));
  },

  vary({ cells, once }, rows, random) {
    if (!rows[0]?.length) return rows;
    const cell = anyCellOf(rows, random);
    const symbol = random.pick(
      [cells.slice(0, 2), cells, random.pick(rows)].map((some) => random.pick(some)),
    );
    // A symbol that stands once moves.
    const changed = rows.map((row) => once?.includes(symbol) ? without(row, symbol, cells) : row);
    put(changed, cell, symbol);
    return changed;
  },

  /** Symbols become floor, or failing that a wall. */
  *simpler({ cells }, rows) {
    for (const [rank, plain] of [...cells.slice(0, 2)].entries()) {
      const fancier = new RegExp(`[${cells.slice(rank + 1).replace(/\W/g, "\\$&")}]`, "g");
      for (const [top, left, side] of squaresOf(rows)) {
        const pieces = rows.slice(top, top + side).map((row) => row.slice(left, left + side));
        if (pieces.every((piece) => piece.search(fancier) < 0)) continue;
        const cleared = (row: string, above: number): string =>
          pieces[above - top] === undefined ? row : row.slice(0, left) +
            pieces[above - top].replace(fancier, () => plain) + row.slice(left + side);
        yield () => rows.map(cleared);
      }
    }
  },

  specials: ({ cells, once = "" }, rows) =>
    [...once].map((symbol) => ({
      cell: find(rows, symbol)!,
      to(cell) {
        const changed = rows.map((row) => without(row, symbol, cells));
        if (rows[cell[0] - 1]?.[cell[1] - 1]) put(changed, cell, symbol);
        return changed;
      },
    })),

  turn: (_, name, rows, turn) => turn.rows(name, rows).map((row) => row.join("")),

  describe: ({ rows, columns, spaced, cells, once = "", border, fixed = [] }) => [
    `${code(rows)} lines of ${code(columns)} symbols${spaced ? " with spaces between them" : ""}` +
    `, each ${either(cells)}`,
    ...[...once].map((symbol) => `one cell holds ${code(symbol)} instead`),
    border && `its outer ring holds ${code(border)}`,
    ...fixed.map(({ row, column, symbol }) =>
      `row ${code(row)}, column ${code(column)} holds ${code(symbol)}`
    ),
  ],
};

/** Refuses anything but strings of symbols that have one length. */
export function checkedRows(rows: unknown): string[] {
  if (!Array.isArray(rows) || rows.findIndex((row) => typeof row !== "string") >= 0) {
    throw new TypeError("expected a board's rows as an array of strings");
  }
  const bad = rows.findIndex((row) => !/^[!-~]*$/.test(row) || row.length !== rows[0].length);
  if (bad < 0) return rows;
  const found = `row ${bad + 1}, ${spell(rows[bad].slice(0, 40))}`;
  throw new InputError(`expected rows of one length with only symbols in them, found ${found}`);
}

function without(row: string, symbol: string, [floor]: string): string {
  return row.replace(symbol, () => floor);
}

export function planOf(value: SymbolsValue, name: string, walk: Walk): BoardPlan {
  const size = walk.sizeOf(value);
  const fixed = (value.fixed ?? []).map(({ row, column, symbol }) => {
    const cell: Cell = [Number(walk.number(row)), Number(walk.number(column))];
    if (isWithin(size, cell)) return { cell, symbol };
    return walk.impossible(`the fixed cell ${place(cell)} is outside ${name}`);
  });
  const clash = fixed.find((one) =>
    fixed.some((other) => sameCell(one.cell, other.cell) && one.symbol !== other.symbol)
  );
  if (clash) walk.impossible(`two symbols are fixed at ${place(clash.cell)} of ${name}`);
  return { ...value, size, fixed };
}

function readRows(name: string, plan: BoardPlan, reader: Reader): string[] {
  const { size: [height, width], cells, once = "", fixed, border = "", spaced = false } = plan;
  const free = cells + once;
  // The wall leads, as it does in the messages of a problem's own reader.
  const symbols = [
    ...new Set(cells.slice(1, 2) + free + border + fixed.map(({ symbol }) => symbol).join("")),
  ].join("");
  const found = new Map<string, Cell>();
  const one = (symbol: string): string =>
    `one ${plan.names?.[symbol]?.replace(/^(an?|the) (.*)/, "$2 ") ?? ""}${quote(symbol)}`;
  const rows: string[] = [];
  for (let row = 1; row <= height; row++) {
    const text = reader.row(row, width, symbols, spaced);
    const fail = (expected: string, found: string, column: number): never =>
      reader.fail(expected, found, reader.line, spaced ? 2 * column - 1 : column);
    for (let column = 1; (border || fixed.length > 0) && column <= width; column++) {
      const [symbol, wanted] = [text[column - 1], demanded(plan, row, column)];
      if (wanted ? symbol === wanted : free.includes(symbol)) continue;
      const expected = wanted ? quote(wanted) : `one of ${[...free].map(quote).join(" ")}`;
      fail(`${expected} at ${place([row, column])} of ${name}`, quote(symbol), column);
    }
    for (const symbol of once) {
      for (let column = 0; (column = text.indexOf(symbol, column) + 1) > 0;) {
        const [first, here] = [found.get(symbol), [row, column] as const];
        if (first) {
          fail(one(symbol), `one at ${place(first)} and another at ${place(here)}`, column);
        }
        found.set(symbol, here);
      }
    }
    rows.push(text);
    reader.endLine();
  }
  const missing = [...once].find((symbol) => !found.has(symbol));
  if (missing) {
    reader.fail(`${one(missing)} in the grid that ends here`, "none", reader.line || 1, 1);
  }
  return rows;
}
