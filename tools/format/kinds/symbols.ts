import type { Cell, Reader } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { place } from "@gridproof/grid-core/kit";
import type { Labels, SymbolsValue } from "../format.ts";
import { drawBoard } from "../generate/symbols.ts";
import type { Need } from "../rules.ts";
import { connectionOf, cutOff } from "../settle/connect.ts";
import { countIn } from "../settle/counts.ts";
import { type BoardPlan, find, gridOf, keepRules, put, settle } from "../settle/symbols.ts";
import type { Walk } from "../walk.ts";
import {
  areaOf,
  coveredBy,
  demanded,
  demandsOf,
  describeDemands,
  hasDemands,
  placeBounds,
  placeNeeds,
} from "./fixed.ts";
import type { Kind } from "./kind.ts";
import { code, either, fromTo } from "./phrases.ts";
import { anyCellOf, fillOf, squaresOf, variedRows } from "./rows.ts";

export const symbols: Kind<SymbolsValue, readonly string[]> = {
  bounds: (
    value,
  ) => [
    ...placeBounds(value),
    ...Object.values(value.count ?? {}).flatMap(({ min, max }) => [min, max]),
  ],

  needs(value) {
    const { once = "", count = {}, border } = value;
    const [ring] = border ? coveredBy(value) : [];
    const ofCounts = Object.entries(count).map(([symbol, { min, max }]): Need => [
      `max(${min},${symbol === border ? ring.cells : 0})`,
      max,
    ]);
    const mosts = [...allowedIn(value)].map((symbol) => count[symbol]?.max);
    const isAllCounted = coveredBy(value).length === 0 && !mosts.some((most) => most === undefined);
    return [
      ...placeNeeds(value),
      ...ofCounts,
      [fewestCells(value, () => true), areaOf(value)],
      ...isAllCounted ? [[areaOf(value), `${once.length}+${mosts.join("+")}`] as const] : [],
    ];
  },

  bytes: ({ rows, columns, spaced }) => `(${rows})*((${columns})*${spaced ? 2 : 1}+1)`,

  read: (value, name, reading) =>
    readRows(boardPlanOf(value, name, reading), reading.reader, reading.format.labels),

  write: ({ spaced }, rows) =>
    rows.map((row) => `${spaced ? row.split("").join(" ") : row}\n`).join(""),

  make: (value, name, making) => drawBoard(boardPlanOf(value, name, making), making),

  refit(value, name, old, refitting) {
    const plan = boardPlanOf(value, name, refitting);
    const rows = refitting.resized(name, old, plan.size, fillOf(value.cells));
    const whereWas = (symbol: string): Cell =>
      find(old, symbol) ?? find(refitting.before[name] as string[], symbol)!;
    const settled = settle(plan, rows, (symbol) => refitting.movedCell(name, whereWas(symbol)));
    refitting.plans.set(name, plan);
    return keepRules(
      plan,
      settled,
      Array.from(plan.counts, ([symbols, [min, max]]) => ({ symbols, min, max })),
    );
  },

  weight: 6,
  vary(value, rows, random) {
    if (!rows[0]?.length) return rows;
    const special = random.fraction() < 0.25 && random.pick(symbols.specials(value, rows));
    if (special) {
      const [row, column] = random.pick([
        anyCellOf(rows, random).map((line) => line + 1),
        special.cell.map((line) => line + random.between(-1, 1)),
      ]);
      return special.to([row, column]);
    }
    const bags = [value.cells.slice(0, 2), allowedIn(value), random.pick(rows)];
    return variedRows(rows, () => random.pick(random.pick(bags)), random).map((row) =>
      row.join("")
    );
  },

  /** Symbols become floor, or failing that a wall. */
  *simpler(value, rows) {
    for (const [rank, plain] of [...value.cells.slice(0, 2)].entries()) {
      const fancier = new RegExp(
        `[${allowedIn(value).slice(rank + 1).replace(/\W/g, "\\$&")}]`,
        "g",
      );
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

  describe(value) {
    const { rows, columns, spaced, cells, once = "", count = {}, connected } = value;
    const steps = "are joined by steps up, down, left and right";
    return [
      `${code(rows)} lines of ${code(columns)} symbols${
        spaced ? " with spaces between them" : ""
      }` +
      `, each ${either(allowedIn(value))}`,
      ...[...once].map((symbol) => `one cell holds ${code(symbol)} instead`),
      ...Object.entries(count).map(([symbol, range]) =>
        `the number of ${code(symbol)} is ${fromTo(range)}`
      ),
      ...describeDemands(value),
      connected === true && `all cells that are not ${code(cells[1])} ${steps}`,
      typeof connected === "string" && `all cells with ${either(connected)} ${steps}, ` +
        (connected.includes(cells[1]) ? "over such cells alone" : `which avoid ${code(cells[1])}`),
    ];
  },
};

/** At least how many cells hold one of the symbols that are `chosen`, as a bound. */
export function fewestCells(value: SymbolsValue, isChosen: (symbol: string) => boolean): string {
  const { once = "", count = {}, border, fixed = [] } = value;
  const [ring] = border ? coveredBy(value) : [];
  // A symbol that is fixed may stand on the border, and then takes no cell of its own.
  const singles = [...once].filter((one) => !border || !fixed.some(({ symbol }) => symbol === one));
  const others = [...new Set([...Object.keys(count), ...border ?? ""])].filter(isChosen).map((
    symbol,
  ) => `max(${count[symbol]?.min ?? 0},${symbol === border ? ring.cells : 0})`);
  return `(${[singles.filter(isChosen).length, ...others].join("+")})`;
}

function without(row: string, symbol: string, [floor]: string): string {
  return row.replace(symbol, () => floor);
}

function allowedIn({ cells, count }: SymbolsValue): string {
  return count ? [...new Set(cells + Object.keys(count).join(""))].join("") : cells;
}

export function boardPlanOf(value: SymbolsValue, name: string, walk: Walk): BoardPlan {
  const demands = demandsOf(value, name, walk, String);
  const counts: BoardPlan["counts"] = new Map();
  for (const [symbol, range] of Object.entries(value.count ?? {})) {
    const [min, max] = walk.endsOf(range, `the count of ${quote(symbol)}`).map(Number);
    if (max < 0) walk.impossible(`the count of ${quote(symbol)} is below 0`);
    counts.set(symbol, [Math.max(0, min), max]);
  }
  return { ...value, ...demands, name, counts, allowed: allowedIn(value) };
}

function readRows(plan: BoardPlan, reader: Reader, labels?: Labels): string[] {
  const {
    name,
    size: [height, width],
    cells,
    allowed,
    once = "",
    fixed,
    border = "",
    spaced = false,
  } = plan;
  const free = allowed + once;
  // The wall leads, as it does in the messages of a problem's own reader.
  const symbols = [
    ...new Set(
      cells.slice(1, 2) + free + border + (plan.diagonal ?? "") +
        fixed.map(({ item }) => item).join(""),
    ),
  ].join("");
  const [rows, lines]: [string[], number[]] = [[], []];
  const fail = (expected: string, found: string, [row, column]: Cell): never =>
    reader.fail(expected, found, lines[row - 1] || 1, spaced ? 2 * column - 1 : column);
  for (let row = 1; row <= height; row++) {
    const text = reader.row(row, width, symbols, spaced);
    lines.push(reader.line);
    for (let column = 1; hasDemands(plan) && column <= width; column++) {
      const [symbol, wanted] = [text[column - 1], demanded(plan, row, column)];
      if (wanted ? symbol === wanted : free.includes(symbol)) continue;
      const expected = wanted ? quote(wanted) : `one of ${[...free].map(quote).join(" ")}`;
      fail(`${expected} at ${place([row, column])} of ${name}`, quote(symbol), [row, column]);
    }
    rows.push(text);
    reader.endLine();
  }
  const failAtEnd = (expected: string, found: string): never =>
    reader.fail(`${expected} in the grid that ends here`, found, reader.line || 1, 1);
  for (const symbol of once) {
    const one = `one ${labels?.[symbol]?.replace(/^(an?|the) (.*)/, "$2 ") ?? ""}${quote(symbol)}`;
    const [first, second] = cellsWith(rows, symbol);
    if (second) fail(one, `one at ${place(first)} and another at ${place(second)}`, second);
    if (!first) failAtEnd(one, "none");
  }
  for (const [symbol, [min, max]] of plan.counts) {
    const count = countIn(rows, symbol);
    const expected = `${min === max ? min : `${min} to ${max}`} of ${quote(symbol)}`;
    if (count > max) {
      const [surplus] = cellsWith(rows, symbol, max);
      fail(`${expected} in ${name}`, `${count}`, surplus);
    }
    if (count < min) failAtEnd(expected, `${count}`);
  }
  const apart = plan.connected && cutOff(gridOf(rows, plan.size), connectionOf(plan));
  if (apart) {
    fail(`${name} to be connected`, `no way from ${apart.map(place).join(" to ")}`, apart[1]);
  }
  return rows;
}

function* cellsWith(rows: string[], symbol: string, skipped = 0): Generator<Cell> {
  for (const [above, row] of rows.entries()) {
    for (let column = 0; (column = row.indexOf(symbol, column) + 1) > 0;) {
      if (skipped-- <= 0) yield [above + 1, column];
    }
  }
}
