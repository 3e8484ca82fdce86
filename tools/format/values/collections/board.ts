import type { Piece } from "@gridproof/grid-core/kit";
import { formula } from "../../language/phrases.ts";
import { fieldsOf, type Item } from "../../language/yaml.ts";
import { BareBoard } from "../../shapes/placers.ts";
import type { Size } from "../../shapes/shapes.ts";
import type { Site } from "../site.ts";
import { valueAt } from "../value.ts";
import { blankGround, type Ground, type Rectangle, sidesAt } from "./rectangle.ts";

const MAX_SIDE = 1e9;
/** A picture of a larger board leaves lines out. */
export const MAX_WHOLLY_DRAWN = 60;

/** A board that is not printed. In an input it is its size. */
export function board(item: Item, site: Site): Rectangle<Size> {
  const sides = sidesAt(site, fieldsOf(item, ["rows", "columns"]));
  const { rows, columns, sizeIn } = sides;
  const long = [rows, columns].find((side) => site.extremes(side)[1] > MAX_SIDE);
  if (long) item.fail(`${long} can pass 1e9, the limit for a board's side`);
  const value = valueAt<Size>(site, {
    kind: "board",
    layout: "none",
    sizeOf: (size) => size,
    bytes: () => 0,
    read: sizeIn,
    write: () => "",
    generate(generating) {
      sides.placers.set(generating, new BareBoard(generating.style, generating.random));
      return sizeIn(generating);
    },
    refit(old, refitting) {
      const size = sizeIn(refitting);
      for (const axis of [0, 1]) refitting.resizing.refuseGrowth(old[axis], size[axis]);
      return size;
    },
    weight: 0,
    mirrored: (size, isAcross) => isAcross ? size : [size[1], size[0]],
    clauses: [
      `a board of ${formula(rows)} rows and ${formula(columns)} columns, which is not printed`,
    ],
    python: { code: PYTHON, data: { rows, columns } },
  });
  return { ...value, ...sides, ground };
}

/** A huge board has only its edges and the lines with a piece, and one line for each gap between them. */
function ground(size: Size, pieces: Piece[]): Ground {
  if (Math.max(...size) <= MAX_WHOLLY_DRAWN) return blankGround(size, pieces);
  const [rows, columns] = [0, 1].map((axis) =>
    [...new Set([1, size[axis], ...pieces.map(({ cell }) => cell[axis])])]
      .sort((one, other) => one - other)
      .flatMap((line, at, all) => line - 1 > all[at - 1] ? ["..", `${line}`] : `${line}`)
  );
  const moved = pieces.map(({ cell: [row, column], ...piece }): Piece => ({
    ...piece,
    cell: [rows.indexOf(`${row}`) + 1, columns.indexOf(`${column}`) + 1],
  }));
  return { ...blankGround([rows.length, columns.length], moved), lineNames: { rows, columns } };
}

const PYTHON = `
def read_board(name, value):
    return Grid(count(value["rows"]), count(value["columns"]), [])
`;
