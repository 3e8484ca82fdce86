/** Draws an input from its format alone. */
import type { Cell } from "@gridproof/grid-core";
import { count, type Ink, type Piece, type Scene, type Token } from "@gridproof/grid-core/kit";
import { type Input, namesIn, type Part, partsOf } from "./language/lines.ts";
import type { Size } from "./shapes/shapes.ts";
import { MAX_WHOLLY_DRAWN } from "./values/collections/board.ts";
import { isList, isRectangle, type Rectangle } from "./values/collections/rectangle.ts";
import type { Format } from "./values/value.ts";

const INKS: Ink[] = ["blue", "green", "orange", "purple", "gold", "black"];
const DISC = "M0-9.5a9.5 9.5 0 0 1 0 19a9.5 9.5 0 0 1 0-19z";
/** Cells of queries are numbered, and few are drawn. Distinct ones are what there is to see on their board. */
const MAX_PIECES = { numbered: 12, distinct: 300, onHugeBoard: 12 };
/** No picture shows more iterations of a repeat than this. */
export const MAX_DRAWN_TIMES: number = MAX_PIECES.distinct + 1;
const MAX_SHOWN_LETTERS = 30;

/** A scene for each grid of an input, with its special cells. */
export function* scenesOf(format: Format, input: Input, title: string): Generator<Scene> {
  for (const part of partsOf(format.lines, input)) {
    for (const name of namesIn(part.lines)) {
      const [grid, data] = [format.values[name], part.fields[name]];
      if (!isRectangle(grid)) continue;
      const size = grid.sizeOf(data);
      // A picture would add nothing to these.
      const isBare = (grid.layout === "none" || isList(grid)) &&
        !Object.values(format.values).some(({ host }) => host === name);
      if (size.includes(0) || isBare) continue;
      const { pieces, isWhole } = piecesOn(format, part, grid);
      const remark = isWhole ? "" : `Only the first ${count(pieces.length, "cell")} are drawn.`;
      yield {
        title: `${title}: ${name}, ${size.join(" x ")}`,
        summary: [summaryOf(format, part), remark].filter(Boolean).join(". "),
        ...grid.ground(data, pieces, format.labels),
        arrows: [],
        steps: { length: 0, at: () => "" },
      };
    }
  }
}

/** The integers and the words of a part. */
function summaryOf({ values }: Format, { fields, lines }: Part): string {
  return namesIn(lines).filter((name) => values[name].range).map((name) => {
    const text = values[name].write(fields[name]);
    const isLong = values[name].letters && text.length > MAX_SHOWN_LETTERS;
    return `${name} = ${isLong ? `${text.slice(0, MAX_SHOWN_LETTERS)}...` : text}`;
  }).join(", ");
}

/** The symbols that stand once on a grid, and the cells on it. */
function piecesOn(
  { values, labels }: Format,
  part: Part,
  grid: Rectangle,
): { pieces: Piece[]; isWhole: boolean } {
  const data = part.fields[grid.name];
  const tokens = new Map<string, Token>();
  const tokenOf = (label: string, glyph: string): Token => {
    const ink = INKS[tokens.size % INKS.length];
    if (!tokens.has(label)) tokens.set(label, { label, glyph, ink, icon: DISC, isLettered: true });
    return tokens.get(label)!;
  };
  const pieces: Piece[] = grid.specials(data).map(({ symbol = "", cell }) => ({
    token: tokenOf(labels.get(symbol) ?? symbol, symbol),
    cell,
  }));
  const parts: Part[] = [];
  for (const inner of partsOf(part.lines, part.fields)) {
    if (parts.push(inner) === 2 * MAX_DRAWN_TIMES) break;
  }
  const isHuge = grid.layout === "none" && Math.max(...data as Size) > MAX_WHOLLY_DRAWN;
  const most = MAX_PIECES[isHuge ? "onHugeBoard" : "distinct"];
  const counts = new Map<string, number>();
  let [singles, isWhole] = [pieces.length, true];
  for (const { fields, lines } of parts) {
    for (const name of namesIn(lines).filter((name) => values[name].host === grid.name)) {
      const isDistinct = values[name].properties.some(({ kind }) => kind === "distinct");
      counts.set(name, (counts.get(name) ?? 0) + 1);
      const hasRoom = pieces.length < most && (isDistinct || singles++ < MAX_PIECES.numbered);
      isWhole &&= hasRoom;
      if (!hasRoom) continue;
      const glyphs = Array.from(tokens.values(), ({ glyph }) => glyph).join("");
      const used = glyphs + (grid.free ?? "");
      const glyph = [...name.toUpperCase() + "ABCDEFGH"].find((letter) =>
        /[A-Z]/.test(letter) && !used.includes(letter)
      ) ?? "@";
      const isNumbered = !isDistinct && fields !== part.fields && parts.length > 2;
      pieces.push({
        token: tokenOf(labels.get(name) ?? name, glyph),
        cell: fields[name] as Cell,
        number: isNumbered ? counts.get(name) : undefined,
      });
    }
  }
  return { pieces, isWhole };
}
