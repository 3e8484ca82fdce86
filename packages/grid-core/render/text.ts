import { type Cell, type Grid, isWithin } from "../structures/grid.ts";
import { extentOf, type Ink, kindsOf, lineName, type Pen, type Scene, wrap } from "./scene.ts";

/** How text is drawn. */
export interface TextOptions {
  /** Whether to use a terminal's colours. Off by default. */
  colour?: boolean;
  /** The screen's width in characters; 120 by default. A wider board is left out. */
  width?: number;
  /** Whether to run the legend together and leave out blank lines, for a small space. */
  isCompact?: boolean;
}

interface Mark {
  text: string;
  ink: Ink | "faint";
  pen?: Pen;
}

/** By the index of their cell. */
type Marks = Map<number, Mark[]>;
type Painter = (mark: Mark) => string;

const COLOUR_CODES: Record<Mark["ink"], string> = {
  blue: "1;94",
  orange: "1;38;5;208",
  green: "1;32",
  purple: "1;95",
  gold: "1;33",
  black: "1",
  faint: "2",
};
const REGION: Mark = { text: "+", ink: "green" };
/** By the direction of travel, from up-left to down-right. */
const TRAIL_GLYPHS = "\\^/< >/v\\";
const MAX_CELL_WIDTH = 5;
const MAX_DRAWN_ROWS = 200;
const MAX_PROSE_WIDTH = 100;
const MAX_STEPS = { drawn: 200, summarised: 10 };

/** Draws a scene for a terminal: the answer, the board, a legend and the steps. */
export function drawText(
  scene: Scene,
  { colour = false, width = 120, isCompact = false }: TextOptions = {},
): string {
  const paint: Painter = ({ text, ink }) =>
    colour ? `\x1b[${COLOUR_CODES[ink]}m${text}\x1b[0m` : text;
  const proseWidth = Math.min(width, MAX_PROSE_WIDTH);
  const { rows, columns } = extentOf(scene);
  const widest = scene.caption || scene.lineNames ? Infinity : MAX_CELL_WIDTH;
  const room = Math.min(widest, Math.floor((width - marginOf(scene)) / columns));
  const fits = room >= 2 + (scene.lineNames?.columns.at(-1)?.length ?? 0) && rows <= MAX_DRAWN_ROWS;
  const size = `${scene.grid.rows} x ${scene.grid.columns}`;
  const paragraphs = [
    [
      paint({ text: scene.title, ink: "black" }),
      ...scene.summary ? wrap(scene.summary, proseWidth) : [],
    ],
    ...fits
      ? pictures(scene, room, paint, isCompact)
      : [wrap(`The board is ${size}, too large for this screen. --svg draws it.`, proseWidth)],
    steps(scene, fits ? MAX_STEPS.drawn : MAX_STEPS.summarised, proseWidth),
  ];
  return paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join("\n") + "\n")
    .join(isCompact ? "" : "\n");
}

/** The board and its legend. A region would hide a route, so then it gets a board of its own. */
function pictures(scene: Scene, room: number, paint: Painter, isCompact: boolean): string[][] {
  const { region, arrows } = scene;
  const draw = (some: Scene): string[] => board(some, marksOf(some, room - 1), room, paint);
  const key = legend(scene, marksOf(scene, room - 1), paint, isCompact);
  if (!region || arrows.length === 0) return [draw(scene), key];
  const caption = `${region.label[0].toUpperCase()}${region.label.slice(1)}:`;
  return [draw({ ...scene, region: undefined }), key, [caption, ...draw({ ...scene, arrows: [] })]];
}

function board(scene: Scene, marks: Marks, room: number, paint: Painter): string[] {
  const { grid, region, lineNames } = scene;
  const { first, rows, columns } = extentOf(scene);
  const plainAt = (index: number): string =>
    scene.caption?.(grid.cell(index)) ?? String.fromCharCode(grid.cells[index]);
  let longest = 2;
  for (const some of marks.values()) longest = Math.max(longest, lengthOf(some));
  for (const name of lineNames?.columns ?? []) longest = Math.max(longest, name.length);
  for (const index of scene.caption ? grid.cells.keys() : []) {
    if (!isWithin([grid.rows, grid.columns], grid.cell(index))) continue;
    longest = Math.max(longest, plainAt(index).length);
  }
  const cellWidth = Math.min(room, longest + 1);
  const margin = marginOf(scene);
  const cellText = (index: number): string => {
    const plain = plainAt(index);
    const symbol: Mark = { text: plain.length < cellWidth ? plain : "~", ink: "faint" };
    const shown = marks.get(index) ?? [region?.has(index) ? REGION : symbol];
    return " ".repeat(cellWidth - lengthOf(shown)) + shown.map(paint).join("");
  };

  const columnNumbers = Array.from({ length: columns }, (_, offset) => first + offset);
  const every = lineName(lineNames?.columns, columnNumbers.at(-1)!).length < cellWidth ? 1 : 5;
  const lines = [""];
  for (const column of columnNumbers.filter((column) => column % every === 0)) {
    const end = margin + (column - first + 1) * cellWidth;
    lines[0] += lineName(lineNames?.columns, column).padStart(end - lines[0].length);
  }
  for (let row = first; row < first + rows; row++) {
    const cells = columnNumbers.map((column) => cellText(grid.index(row, column)));
    lines.push(`${lineName(lineNames?.rows, row)} `.padStart(margin) + cells.join(""));
  }
  return lines;
}

/** For each cell, as many pieces and numbers as fit in `room` characters, or else a trail. */
function marksOf({ grid, terrain, pieces, arrows, caption }: Scene, room: number): Marks {
  const marks: Marks = new Map();
  const label = (cell: Cell, mark: Mark): boolean => {
    const before = marks.get(grid.index(...cell)) ?? [];
    const runsOn = /^\d/.test(mark.text) && /\d$/.test(before.at(-1)?.text ?? "");
    const returns = mark.pen && before.some(({ pen }) => pen === mark.pen);
    if (runsOn || returns || lengthOf(before) + mark.text.length > room) return false;
    marks.set(grid.index(...cell), [...before, mark]);
    return true;
  };
  for (const { token: { glyph, ink }, cell, number = "" } of pieces) {
    if (!label(cell, { text: glyph + number, ink })) label(cell, { text: glyph, ink });
  }
  for (const index of marks.keys()) {
    const text = caption?.(grid.cell(index));
    if (text) label(grid.cell(index), { text: `:${text}`, ink: "faint" });
  }
  for (const { pen, cells, number } of arrows) {
    if (number === undefined) continue;
    label(cells.at(-1)!, { text: `${pen.prefix ?? ""}${number}`, ink: pen.ink, pen });
  }
  for (const { pen, cells } of arrows) {
    for (const [index, glyph] of trail(grid, cells)) {
      const isFloor = terrain[String.fromCharCode(grid.cells[index])]?.look === "floor";
      if (isFloor && !marks.has(index)) {
        marks.set(index, [{ text: pen.glyph ?? glyph, ink: pen.ink, pen }]);
      }
    }
  }
  return marks;
}

/** The index of each cell under an arrow, with a character for its direction there. */
function* trail(grid: Grid, cells: readonly Cell[]): Generator<[number, string]> {
  for (let leg = 1; leg < cells.length; leg++) {
    const [down, right] = [0, 1].map((axis) => Math.sign(cells[leg][axis] - cells[leg - 1][axis]));
    const step = grid.index(down, right);
    const end = grid.index(...cells[leg]) + (leg === cells.length - 1 ? step : 0);
    for (let index = grid.index(...cells[leg - 1]); index !== end; index += step) {
      yield [index, TRAIL_GLYPHS[3 * down + right + 4]];
    }
  }
}

function legend(scene: Scene, marks: Marks, paint: Painter, isCompact: boolean): string[] {
  const { tokens, pens } = kindsOf(scene);
  const terrain = Object.entries(scene.terrain);
  const drawn = [...marks.values()].flat();
  const keyOf = (pen: Pen): string => {
    const texts = drawn.filter((mark) => mark.pen === pen).map(({ text }) => text);
    const number = texts.some((text) => /\d/.test(text)) ? [`${pen.prefix ?? ""}1`] : [];
    return [...number, ...new Set(texts.filter((text) => !/\d/.test(text)).sort())].join(" ");
  };
  const entries: (Mark & { label: string })[] = [
    ...tokens.map(({ glyph, ink, label }) => ({ text: glyph, ink, label })),
    ...pens.map((pen) => ({ ...pen, text: keyOf(pen) })).filter(({ text }) => text !== ""),
    ...terrain.map(([text, { label }]) => ({ text, ink: "faint" as const, label })),
    ...scene.region ? [{ ...REGION, label: scene.region.label }] : [],
  ].filter(({ text, label }) => label !== text);
  if (isCompact) {
    const keys = entries.map((entry) => `  ${paint(entry)} ${entry.label}`);
    return keys.flatMap((_, at) => at % 4 === 0 ? keys.slice(at, at + 4).join(" ") : []);
  }
  const width = Math.max(...entries.map(({ text }) => text.length));
  return entries.map(({ text, ink, label }) =>
    `  ${paint({ text: text.padEnd(width), ink })}  ${label}`
  );
}

function steps({ steps }: Scene, limit: number, width: number): string[] {
  const shown = Math.min(steps.length, limit);
  const indent = String(shown).length + 2;
  const linesOf = (index: number): string[] =>
    wrap(steps.at(index), width - indent)
      .map((line, at) => (at === 0 ? `${index + 1}. ` : "").padStart(indent) + line);
  const lines = Array.from({ length: shown }, (_, index) => linesOf(index)).flat();
  if (shown < steps.length) lines.push(`... and ${steps.length - shown} more, which --json lists.`);
  return lines;
}

function marginOf({ grid, lineNames }: Scene): number {
  return (lineNames?.rows.at(-1) ?? String(grid.rows + 1)).length + 2;
}

function lengthOf(marks: Mark[]): number {
  return marks.reduce((length, { text }) => length + text.length, 0);
}
