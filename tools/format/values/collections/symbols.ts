import { type Cell, Grid } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { place, symbolAt, type Terrain } from "@gridproof/grid-core/kit";
import { symbolsOf } from "../../language/bound.ts";
import { mentioned, product, sum } from "../../language/formula.ts";
import { NAME } from "../../language/layout.ts";
import { either } from "../../language/phrases.ts";
import { fieldsOf, isOn, type Item } from "../../language/yaml.ts";
import { ALL_LARGE, anySize, type Design, fullSize } from "../../shapes/design.ts";
import { DrawnBoard, type Paving } from "../../shapes/placers.ts";
import {
  anyCellOf,
  countIn,
  fillOf,
  find,
  gridOf,
  mirroredRows,
  put,
  shuffle,
  squaresOf,
  variedRows,
} from "../../shapes/rows.ts";
import { corridor, framed, open } from "../../shapes/shapes.ts";
import { paintBoard, type Palette, shapeOf, wishOf } from "../../shapes/symbols.ts";
import { connectedOf } from "../properties/connected.ts";
import { countOf } from "../properties/count.ts";
import { FIXED_KEYS, fixedOf } from "../properties/fixed.ts";
import { onceOf } from "../properties/once.ts";
import { piecesOf } from "../properties/pieces.ts";
import { symmetricSymbols } from "../properties/symmetric.ts";
import { whereOf } from "../properties/where.ts";
import type { Sized, SymbolsHost } from "../property.ts";
import type { Generating, Labels } from "../scope.ts";
import type { Site } from "../site.ts";
import { type Value, valueAt } from "../value.ts";
import { linesOf, readRows, repaired, resizedRows, sizedIn, sizeOfRows } from "./grid.ts";
import { type Ground, type Guest, type Rectangle, sidesAt } from "./rectangle.ts";

type Rows = readonly string[];

export interface Symbols extends Rectangle<Rows> {
  kind: "symbols";
  /** What may stand anywhere: plain floor, then the wall, then the rest. */
  cells: string;
}

/** So many of a counted symbol are placed as special cells are. */
const MAX_SPECIALS = 3;
/** `numbers` is here so that a misspelling of it gets a suggestion. */
const OWN_KEYS = ["rows", "columns", "cells", "numbers", "spaced"];
const PROPERTY_KEYS = ["symmetric", "once", "count", "where", "connected", "pieces"];

/** A grid of symbols. Each row is a string. */
export function symbols(item: Item, site: Site): Symbols {
  const keys = fieldsOf(item, [...OWN_KEYS, ...FIXED_KEYS, ...PROPERTY_KEYS]);
  const cells = symbolsOf(
    keys.cells ?? item.fail(
      `${item.key} needs cells, as in cells: ".#", or numbers, as in numbers: 0..9; a board that is not printed is left out of input`,
    ),
  );
  const [{ name }, sides, separator] = [site, sidesAt(site, keys), isOn(keys.spaced) ? " " : ""];
  const rowOf = (items: string[]): string => items.join("");
  const host: SymbolsHost = { ...sides, cells, rowOf };
  const [fixed, symmetric] = [fixedOf(keys, site, host), symmetricSymbols(keys, site, host)];
  const once = onceOf(keys, cells, fixed);
  const count = countOf(keys, site, host, { fixed, symmetric, once });
  const all = count.allowed + once.symbols + (fixed?.covers.map(({ item }) => item).join("") ?? "");
  const where = keys.where && whereOf(keys.where, site, host, all, count);
  const connected = keys.connected && connectedOf(keys.connected, host, all, count);
  const pieces = keys.pieces && piecesOf(keys.pieces, site, sides.area, count);
  const properties = [fixed, symmetric, once, count, where, connected, pieces].filter((one) =>
    !!one
  );
  const grid = { ...sides, ...host, fixed, where, properties };
  const palette = { cells, once: once.symbols, border: fixed?.border };
  const free = count.allowed + once.symbols;
  // The wall leads, as it does in the messages of a solver's own reader.
  const alphabet = [...new Set(cells.slice(1, 2) + all)].join("");
  const guests: Guest[] = [];

  /** Nothing if a change of one symbol might break a property. */
  const pavingOf = ({ pins }: Sized<string>): Paving | undefined =>
    count.symbols || properties.some((one) => one !== fixed && one !== once && one !== count)
      ? undefined
      : { cells, isFree: (rows, cell) => once.isFree(rows, pins, cell) };
  const shapeIn = (generating: Generating): Grid => {
    const size = sides.sizeIn(generating);
    generating.spend(size[0] * size[1]);
    return shapeOf(palette, size, generating.style, generating.random);
  };

  // If an integer says how much floor or wall there is, any number but the shape's own would spoil the shape.
  const earlyShapes = new WeakMap<Generating, Grid>();
  for (const [at, symbol] of [...cells.slice(0, 2)].entries()) {
    const most = count.ranges[symbol]?.max ?? "";
    if (!NAME.test(most)) continue;
    site.lookUp(most, "an integer", () => true).suggestions.push((generating) => {
      const isSized = mentioned(sides.area).every((side) => generating.holderOf(side));
      if (generating.isStretched || !isSized) return undefined;
      earlyShapes.set(generating, shapeIn(generating));
      return countIn(earlyShapes.get(generating)!.toRows(), ".#"[at]);
    });
  }

  const value: Value<Rows> = valueAt<Rows>(site, {
    ...grid,
    kind: "symbols",
    layout: "lines",
    sizeOf: sizeOfRows,
    designs: designsOf(cells, !!count.symbols),
    bytes: () => product(sides.rows, sum(product(sides.columns, 1 + separator.length), 1)),

    read(reading) {
      const [{ reader }, sized] = [reading, sizedIn(grid, reading)];
      return readRows(grid, sized, reading, (row) => {
        const text = reader.row(row, sized.size[1], alphabet, !!separator);
        for (let left = 0; alphabet.length > free.length && left < text.length; left++) {
          if (free.includes(text[left]) || sized.pins.at(row, left + 1)) continue;
          const where = `${place([row, left + 1])} of ${name}`;
          const expected = `one of ${[...free].map(quote).join(" ")} at ${where}`;
          const column = 1 + left * (1 + separator.length);
          reader.fail(expected, quote(text[left]), reader.line, column);
        }
        reader.endLine();
        return text;
      }, (_, at) => 1 + at * (1 + separator.length));
    },

    write: (rows) => rows.map((row) => `${separator ? row.split("").join(" ") : row}\n`).join(""),

    generate(generating) {
      const [{ style, random }, sized] = [generating, sizedIn(grid, generating)];
      const [height, width] = sized.size, area = height * width;
      const [quotas, early] = [count.quotasIn(generating), earlyShapes.get(generating)];
      const shape = early?.rows === height && early.columns === width ? early : shapeIn(generating);
      earlyShapes.delete(generating);
      if (once.symbols && area === 0) generating.impossible(`${name} has no cell`);
      let singles = "";
      for (const quota of quotas.filter(({ symbols }) => !cells.includes(symbols))) {
        quota.wish = wishOf(quota.min, Math.min(quota.max, area), style.extras, random);
        singles += quota.symbols.repeat(Math.min(quota.wish, MAX_SPECIALS));
      }
      const [painted, specials] = paintBoard(shape, palette, singles, generating);
      // Cells that stand on some symbols need enough of those.
      const choosy = guests.filter(({ on }) => on);
      for (const guest of choosy) {
        const min = Number(generating.least(roomOf(guest), [0, area]));
        quotas.push({ symbols: guest.on!, min, max: Infinity });
      }
      const rows = repaired(grid, painted, sized, {
        quotas,
        placeOf: (symbol) => specials[once.symbols.indexOf(symbol)],
        arrange: (free) => shuffle(free, random),
      });
      for (const guest of choosy) generating.setCounter(roomOf(guest), countIn(rows, guest.on!));
      const paving = guests.some(({ isDistinct }) => isDistinct) ? undefined : pavingOf(sized);
      sides.placers.set(generating, new DrawnBoard(shape, random, specials, paving));
      return rows;
    },

    refit(old, refitting) {
      const [sized, misplaced] = [sizedIn(grid, refitting), patternOf(count.allowed, "^")];
      const rows = resizedRows(grid, old, sized.size, fillOf(cells), refitting.resizing)
        .map((row) => row.replace(misplaced, () => cells[0]));
      const whereWas = (symbol: string): Cell =>
        find(old, symbol) ?? find(refitting.before[name] as Rows, symbol)!;
      return repaired(grid, rows, sized, {
        quotas: count.quotasIn(refitting),
        placeOf: (symbol) =>
          refitting.resizing.movedCell(whereWas(symbol), refitting.oldSizeOf(name), sized.size),
      });
    },

    weight: 6,
    vary(rows, random) {
      if (!rows[0]?.length) return rows;
      const special = random.fraction() < 0.25 && random.pick(value.specials(rows));
      if (special) {
        const [row, column] = random.pick([
          anyCellOf(rows, random).map((line) => line + 1),
          special.cell.map((line) => line + random.between(-1, 1)),
        ]);
        return special.to([row, column]);
      }
      const bags = [cells.slice(0, 2), count.allowed, random.pick(rows)];
      return variedRows(rows, () => random.pick(random.pick(bags)), random).map(rowOf);
    },
    simpler: (rows) => simpler(rows, cells, count.allowed),
    specials: (rows) =>
      Array.from(once.symbols, (symbol) => ({
        symbol,
        cell: find(rows, symbol)!,
        to: (cell) => {
          const changed = rows.map((row) => row.replace(symbol, () => cells[0]));
          if (symbolAt(rows, cell)) put(changed, cell, symbol);
          return changed;
        },
      })),
    mirrored: (rows, isAcross) => mirroredRows(rows, isAcross).map(rowOf),
    clauses: [
      `${linesOf(sides)} characters` +
      `${separator && " with spaces between them"}, each ${either(count.allowed)}`,
    ],
    python: { code: PYTHON, data: { rows: sides.rows, columns: sides.columns, free, separator } },
  });

  // In a matrix of 0 and 1, or of letters, nothing is floor or wall.
  const isMaze = cells.startsWith(".#") || !!connected?.avoidsWall;
  return {
    ...sides,
    ...value,
    ...{ kind: "symbols" as const, cells, free },
    ground: (rows, pieces, labels) => ({ ...groundOf(rows, palette, isMaze, labels), pieces }),

    admit(guest, fail) {
      const { on = "", not } = guest;
      const stray = [...on].find((symbol) => !alphabet.includes(symbol));
      if (stray) fail(`${quote(stray)} is not a symbol of ${name}`);
      guests.push(guest);
      if (!on) return sides.admit(guest, fail);
      value.unknowns.push([roomOf(guest), 0, count.mostOf(on)]);
      const rivals = guests.filter((other) =>
        not.includes(other.name) && [...on].some((symbol) => (other.on ?? cells).includes(symbol))
      );
      return { room: roomOf(guest), rivals: rivals.length };
    },

    pave(rows, cell, on, scope) {
      if (on.includes(symbolAt(rows, cell)!)) return;
      // No other cell that stands there may lose its footing.
      const ground = [...on].find((symbol) =>
        cells.includes(symbol) && guests.every(({ on }) => !on || on.includes(symbol))
      );
      if (ground && pavingOf(sizedIn(grid, scope))?.isFree(rows, cell)) put(rows, cell, ground);
      else scope.impossible("a cell has no ground");
    },
  };
}

function designsOf(cells: string, hasCounts: boolean): Design[] {
  const hasOthers = cells.length > 2;
  const designs: Design[] = [];
  if (hasOthers || hasCounts) {
    const about = "a corridor, with each further symbol once and far away";
    const far = { shape: corridor({ width: 1 }), extras: "far" } as const;
    const together = `${about} from ends that lie together`;
    designs.push(
      anySize("far", about, far),
      fullSize("big-far", together, { ...far, specials: "beside" }, ALL_LARGE),
      fullSize("big-far-apart", about, { ...far, specials: "corners" }, ALL_LARGE),
    );
  }
  const ringed = { shape: framed(open), extras: "none" } as const;
  designs.push(fullSize("big-ring", "nothing but floor, in a ring of walls", ringed, ALL_LARGE));
  for (const [plain, name] of ["floor", "wall", "third"].slice(0, cells.length).entries()) {
    const about = `nothing but ${name === "third" ? "the third symbol" : name}`;
    const style = { shape: open, extras: "none", plain } as const;
    designs.push(anySize(`all-${name}`, about, style));
    // With no further symbols, the open families are all floor.
    if (plain === 0 && !hasOthers) continue;
    designs.push(
      fullSize(`big-${name}`, about, style, ALL_LARGE),
      fullSize(`big-${name}-row`, about, { ...style, sides: "row" }, ALL_LARGE),
      fullSize(`big-${name}-column`, about, { ...style, sides: "column" }, ALL_LARGE),
    );
  }
  return designs;
}

/** Symbols become floor, or failing that a wall. */
function* simpler(rows: Rows, cells: string, allowed: string): Generator<() => Rows> {
  for (const [rank, plain] of [...cells.slice(0, 2)].entries()) {
    const fancier = patternOf(allowed.slice(rank + 1));
    for (const [top, left, side] of squaresOf(rows)) {
      const pieces = rows.slice(top, top + side).map((row) => row.slice(left, left + side));
      if (pieces.every((piece) => piece.search(fancier) < 0)) continue;
      const cleared = (row: string, above: number): string =>
        pieces[above - top] === undefined ? row : row.slice(0, left) +
          pieces[above - top].replace(fancier, () => plain) + row.slice(left + side);
      yield () => rows.map(cleared);
    }
  }
}

function groundOf(
  rows: Rows,
  { cells, once }: Palette,
  isMaze: boolean,
  labels: Labels,
): Omit<Ground, "pieces"> {
  const grid = gridOf(rows, [rows.length, rows[0].length], cells.charCodeAt(0));
  const plain = cells.slice(0, 2), known = plain + once;
  const terrain = Object.fromEntries([...plain].map((symbol, at): [string, Terrain] => {
    const look = at === 1 ? "wall" : "floor";
    const label = !isMaze ? symbol : plain === ".#" ? look : `${look} (${symbol})`;
    return [symbol, { look, label: labels.get(symbol) ?? label }];
  }));
  const caption = (cell: Cell): string | undefined =>
    [symbolAt(rows, cell)!].find((symbol) => !known.includes(symbol));
  return { grid, terrain, caption };
}

/** The name of the number of places for a cell. */
function roomOf({ name }: Guest): string {
  return `_room_${name}`;
}

/** Matches each of some symbols, or after a "^" each other one. */
function patternOf(symbols: string, prefix = ""): RegExp {
  return new RegExp(`[${prefix}${symbols.replace(/\W/g, "\\$&")}]`, "g");
}

const PYTHON = `
def read_symbols(name, value):
    def read_row(width, free_cells):
        line = next_line()
        cells = line[::2] if value["separator"] else line
        need(len(cells) == width and (cells is line or line == " ".join(cells)), "%d symbols" % width)
        need(set(value["free"]).issuperset(free_cells(cells)), "only the symbols of " + name)
        return cells

    return read_grid(value, read_row)
`;
