import { type Format, type Input, isGrid, type NumberRows } from "../format/format.ts";
import { namesIn, partsOf } from "../format/lines.ts";
import { find } from "../format/settle.ts";
import { type Cell, Grid } from "../structures/grid.ts";
import type { Ink, Piece, Scene, Token } from "./scene.ts";

const INKS: Ink[] = ["blue", "green", "orange", "purple", "gold", "black"];
const DISC = "M0-9.5a9.5 9.5 0 0 1 0 19a9.5 9.5 0 0 1 0-19z";
const MAX_PIECES = 12;
const BLANK = ".";

/** A scene for each grid of an input, with its special cells, from the format alone. */
export function* scenesOf(format: Format, input: Input, title: string): Generator<Scene> {
  for (const { fields, lines } of partsOf(format.lines, input)) {
    const names = namesIn(lines);
    const summary = names.filter((name) => format.values[name].kind === "integer" && name in fields)
      .map((name) => `${name} = ${fields[name]}`).join(", ");
    for (const name of names) {
      const value = format.values[name];
      const rows = fields[name] as string[] | NumberRows;
      if (!isGrid(value) || !rows[0]?.length) continue;
      const { cells, once = "", names: called = {} } = value.kind === "symbols"
        ? value
        : { cells: BLANK };
      const grid = new Grid(rows.length, rows[0].length, cells.charCodeAt(0));
      const encoder = new TextEncoder();
      rows.forEach((row, above) =>
        typeof row === "string" &&
        encoder.encodeInto(row, grid.cells.subarray(grid.index(above + 1, 1)))
      );

      const tokens = new Map<string, Token>();
      const tokenOf = (label: string, glyph: string): Token =>
        tokens.get(label) ??
          tokens.set(label, {
            label,
            glyph,
            ink: INKS[tokens.size % INKS.length],
            icon: DISC,
            isLettered: true,
          }).get(label)!;
      const pieces: Piece[] = [...once].map((symbol) => ({
        token: tokenOf(called[symbol] ?? `the one ${symbol}`, symbol),
        cell: find(rows as string[], symbol)!,
      }));
      const parts = [...partsOf(lines, fields).take(MAX_PIECES)];
      for (const [at, part] of parts.entries()) {
        for (const other of namesIn(part.lines)) {
          const kind = format.values[other];
          if (kind.kind !== "cell" || kind.grid !== name || pieces.length >= MAX_PIECES) continue;
          const used = cells + [...tokens.values()].map(({ glyph }) => glyph).join("");
          const glyph = [...other.toUpperCase() + "ABCDEFGH"].find((letter) =>
            /[A-Z]/.test(letter) && !used.includes(letter)
          ) ?? "@";
          const number = at > 0 && parts.length > 2 ? at : undefined;
          pieces.push({
            token: tokenOf(kind.label ?? other, glyph),
            cell: part.fields[other] as Cell,
            number,
          });
        }
      }
      const plain = cells.slice(0, 2);
      yield {
        title: `${title}: ${name}, ${grid.rows} x ${grid.columns}`,
        summary,
        grid,
        terrain: value.kind === "numbers" ? {} : Object.fromEntries(
          [...plain].map((
            symbol,
            at,
          ) => [symbol, {
            look: at === 0 ? "floor" : "wall",
            label: called[symbol] ?? ["floor", "wall"][at] + (plain === ".#" ? "" : ` (${symbol})`),
          }]),
        ),
        caption([row, column]) {
          const text = String(rows[row - 1][column - 1]);
          return value.kind === "symbols" && (plain + once).includes(text) ? undefined : text;
        },
        pieces,
        arrows: [],
        steps: { length: 0, at: () => "" },
      };
    }
  }
}
