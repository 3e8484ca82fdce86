/** Draws an input from its format alone. */
import { type Cell, Grid } from "@gridproof/grid-core";
import {
  count,
  type Ink,
  type Piece,
  type Scene,
  type Terrain,
  type Token,
} from "@gridproof/grid-core/kit";
import {
  type Format,
  type Input,
  isGrid,
  type Labels,
  type NumberRows,
  type SymbolsValue,
} from "./format.ts";
import { namesIn, type Part, partsOf } from "./lines.ts";
import { find } from "./settle/symbols.ts";

type Ground = Pick<Scene, "grid" | "terrain" | "caption" | "lineNames" | "pieces">;

const INKS: Ink[] = ["blue", "green", "orange", "purple", "gold", "black"];
const DISC = "M0-9.5a9.5 9.5 0 0 1 0 19a9.5 9.5 0 0 1 0-19z";
const BLANK = ".".charCodeAt(0);
/** Cells of queries are numbered, and few are drawn. Distinct ones are what there is to see on their board. */
const MAX_PIECES = { numbered: 12, distinct: 300, onHugeBoard: 12 };
/** No picture shows more times of a repeat than this. */
export const MAX_DRAWN_TIMES: number = MAX_PIECES.distinct + 1;
const MAX_WHOLE_BOARD = 60;
const MAX_SYMBOLS_IN_LEGEND = 8;
const MAX_SHOWN_LETTERS = 30;

/** A scene for each grid of an input, with its special cells. */
export function* scenesOf(format: Format, input: Input, title: string): Generator<Scene> {
  for (const part of partsOf(format.lines, input)) {
    for (const name of namesIn(part.lines)) {
      const value = format.values[name];
      if (!isGrid(value)) continue;
      const rows = part.fields[name] as string[] | NumberRows;
      const size: Cell = value.kind === "board"
        ? rows as unknown as Cell
        : [rows.length, rows[0]?.length ?? 0];
      const hasCells = Object.values(format.values).some((cell) =>
        cell.kind === "cell" && cell.grid === name
      );
      if (size.includes(0) || value.kind === "board" && !hasCells) continue;
      const isHuge = value.kind === "board" && Math.max(...size) > MAX_WHOLE_BOARD;
      const { pieces, isWhole } = piecesOn(format, part, name, isHuge);
      const ground: Ground = value.kind === "symbols"
        ? symbolsGround(value, rows as string[], pieces, format.labels)
        : isHuge
        ? sparseGround(size, pieces)
        : { grid: new Grid(...size, BLANK), terrain: {}, pieces };
      if (value.kind === "numbers") {
        ground.caption = ([row, column]) => String(rows[row - 1][column - 1]);
      }
      const remark = isWhole ? "" : `Only the first ${count(pieces.length, "cell")} are drawn.`;
      yield {
        title: `${title}: ${name}, ${size.join(" x ")}`,
        summary: [summaryOf(format, part), remark].filter(Boolean).join(". "),
        ...ground,
        arrows: [],
        steps: { length: 0, at: () => "" },
      };
    }
  }
}

function summaryOf({ values }: Format, { fields, lines }: Part): string {
  return namesIn(lines).flatMap((name) => {
    if (!["integer", "word"].includes(values[name].kind) || !(name in fields)) return [];
    const text = `${fields[name]}`;
    const isLong = values[name].kind === "word" && text.length > MAX_SHOWN_LETTERS;
    return `${name} = ${isLong ? `${text.slice(0, MAX_SHOWN_LETTERS)}...` : text}`;
  }).join(", ");
}

/** The symbols that stand once on a grid, and the cells on it. */
function piecesOn(
  { values, labels = {} }: Format,
  part: Part,
  grid: string,
  isHuge: boolean,
): { pieces: Piece[]; isWhole: boolean } {
  const { cells = ".", once = "", count = {} } = values[grid] as Partial<SymbolsValue>;
  const tokens = new Map<string, Token>();
  const tokenOf = (label: string, glyph: string): Token => {
    const ink = INKS[tokens.size % INKS.length];
    if (!tokens.has(label)) tokens.set(label, { label, glyph, ink, icon: DISC, isLettered: true });
    return tokens.get(label)!;
  };
  const pieces: Piece[] = [...once].map((symbol) => ({
    token: tokenOf(labels[symbol] ?? `the one ${symbol}`, symbol),
    cell: find(part.fields[grid] as string[], symbol)!,
  }));
  const parts: Part[] = [];
  for (const inner of partsOf(part.lines, part.fields)) {
    if (parts.push(inner) === 2 * MAX_DRAWN_TIMES) break;
  }
  const times = new Map<string, number>();
  let [singles, isWhole] = [pieces.length, true];
  for (const { fields, lines } of parts) {
    for (const name of namesIn(lines)) {
      const value = values[name];
      if (value.kind !== "cell" || value.grid !== grid) continue;
      times.set(name, (times.get(name) ?? 0) + 1);
      const hasRoom = pieces.length < MAX_PIECES[isHuge ? "onHugeBoard" : "distinct"] &&
        (value.distinct || singles++ < MAX_PIECES.numbered);
      isWhole &&= hasRoom;
      if (!hasRoom) continue;
      const glyphs = Array.from(tokens.values(), ({ glyph }) => glyph);
      const used = [cells, ...Object.keys(count), ...glyphs].join("");
      const glyph = [...name.toUpperCase() + "ABCDEFGH"].find((letter) =>
        /[A-Z]/.test(letter) && !used.includes(letter)
      ) ?? "@";
      const isNumbered = !value.distinct && fields !== part.fields && parts.length > 2;
      pieces.push({
        token: tokenOf(labels[name] ?? name, glyph),
        cell: fields[name] as Cell,
        number: isNumbered ? times.get(name) : undefined,
      });
    }
  }
  return { pieces, isWhole };
}

function symbolsGround(
  { cells, once = "", connected }: SymbolsValue,
  rows: string[],
  pieces: Piece[],
  names: Labels = {},
): Ground {
  const grid = new Grid(rows.length, rows[0].length, cells.charCodeAt(0));
  const encoder = new TextEncoder();
  rows.forEach((row, above) =>
    encoder.encodeInto(row, grid.cells.subarray(grid.index(above + 1, 1)))
  );
  const plain = cells.slice(0, 2);
  // In a matrix of 0 and 1, or of letters, nothing is floor or wall.
  const isMaze = plain === ".#" || !!connected && !`${connected}`.includes(plain[1]);
  const codes = new Set(grid.cells);
  const others = Array.from(codes, (code) => String.fromCharCode(code)).filter((symbol) =>
    !(plain + once).includes(symbol)
  ).sort();
  const shown = [...plain, ...others.length > MAX_SYMBOLS_IN_LEGEND ? [] : others];
  const terrain = Object.fromEntries(shown.map((symbol, at): [string, Terrain] => {
    const role = isMaze && ["floor", "wall"][at];
    const label = !role ? `the symbol ${symbol}` : plain === ".#" ? role : `${role} (${symbol})`;
    return [symbol, {
      look: symbol === plain[1] ? "wall" : "floor",
      label: names[symbol] ?? label,
    }];
  }));
  const caption = ([row, column]: Cell): string | undefined =>
    [rows[row - 1][column - 1]].find((symbol) => !(plain + once).includes(symbol));
  return { grid, terrain, caption, pieces };
}

/** Only the edges and the lines that have a piece, with one line for each gap between them. */
function sparseGround(size: Cell, pieces: Piece[]): Ground {
  const [rows, columns] = [0, 1].map((axis) =>
    [...new Set([1, size[axis], ...pieces.map(({ cell }) => cell[axis])])].sort((one, other) =>
      one - other
    )
      .flatMap((line, at, all) => line - 1 > all[at - 1] ? ["..", `${line}`] : `${line}`)
  );
  return {
    grid: new Grid(rows.length, columns.length, BLANK),
    terrain: {},
    lineNames: { rows, columns },
    pieces: pieces.map(({ cell: [row, column], ...piece }) => ({
      ...piece,
      cell: [rows.indexOf(`${row}`) + 1, columns.indexOf(`${column}`) + 1],
    })),
  };
}
