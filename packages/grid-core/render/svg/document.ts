import { InputError } from "../../input/errors.ts";
import { extentOf, kindsOf, lineName, type Scene, wrap } from "../scene.ts";
import { drawBoard, drawCoordinates, fillOf, type Ground, patterns } from "./board.ts";
import { drawArrow, drawFigures, drawToken } from "./figures.ts";
import { escape, INKS, label, type Markup, MUTED, PAPER, RULE, tag } from "./markup.ts";

/** A picture with its title, and the room that it takes from the origin. */
export interface Drawing {
  width: number;
  height: number;
  title: string;
  content: Markup[];
}

const MAX_PANELS = 100;
const MAX_CELL = 64;
/** The longest side of a board. One of many cells gets more, so that a route can be followed on it. */
const MAX_BOARD = { usual: 900, large: 1400 };
/** Panels stand side by side while they fit in this width. */
const PAGE_WIDTH = 1600;
const PADDING = 24;
const GAP = 12;
const LINE = 19;
const LEGEND_WIDTH = 200;
/** Generous widths of a character, since the viewer picks the font. */
const CHARACTER = { title: 12, text: 7.2 };

export class Crowded extends InputError {}

/** Throws as soon as some boards have more answers than a picture holds. */
export function refuseCrowd<Board>(
  solver: { solve(board: Board): unknown[] },
  boards: Iterable<Board>,
): void {
  let answers = 0;
  for (const board of boards) {
    if ((answers += solver.solve(board).length) <= MAX_PANELS) continue;
    throw new Crowded(`a picture holds at most ${MAX_PANELS} answers; this input has more`);
  }
}

/** Collects a panel for each scene, and makes one SVG document of them. */
export class Picture {
  #panels: Drawing[] = [];

  get isEmpty(): boolean {
    return this.#panels.length === 0;
  }

  async add(scene: Scene): Promise<void> {
    this.#panels.push(await drawPanel(scene));
  }

  addDrawing({ title, width, height, content }: Drawing): void {
    const heading = notice(title);
    this.#panels.push({
      title,
      width: Math.ceil(Math.max(width, heading.width)),
      height: Math.ceil(heading.height + height),
      content: [...heading.content, group(0, heading.height - PADDING, content)],
    });
  }

  toString(): string {
    const panels = this.isEmpty ? [notice("This input has no answers")] : this.#panels;
    const slot = Math.max(...panels.map(({ width }) => width)) + GAP;
    const across = Math.min(panels.length, Math.max(1, Math.floor(PAGE_WIDTH / slot)));
    const cards: Markup[] = [];
    let top = 0;
    for (let first = 0; first < panels.length; first += across) {
      const row = panels.slice(first, first + across);
      const height = Math.max(...row.map(({ height }) => height));
      row.forEach(({ content }, column) => {
        // The card is opaque, so the page behind it may be light or dark.
        const card = tag("rect", { width: slot - GAP, height, rx: 10, fill: PAPER, stroke: RULE });
        cards.push(group(column * slot + 1, top + 1, [card, ...content]));
      });
      top += height + GAP;
    }
    const [width, height] = [across * slot - GAP + 2, top - GAP + 2];
    const title = tag("title", {}, escape(panels.map(({ title }) => title).join(". ")));
    return tag("svg", {
      xmlns: "http://www.w3.org/2000/svg",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      fill: INKS.black,
      "font-family": "Helvetica, Arial, sans-serif",
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    }, lines([title, tag("defs", {}, ...patterns()), ...cards])) + "\n";
  }
}

async function drawPanel(scene: Scene): Promise<Drawing> {
  const { rows, columns } = extentOf(scene);
  const cell = cellSizeOf(scene);
  const heading = notice(scene.title);
  const left = PADDING + 8 + 7 * lineName(scene.lineNames?.rows, rows).length;
  const legendLeft = Math.ceil(left + columns * cell + PADDING);
  const width = Math.max(legendLeft + LEGEND_WIDTH + PADDING / 2, heading.width);
  const summary = !scene.summary ? [] : wrap(scene.summary, (width - 2 * PADDING) / CHARACTER.text);
  const top = heading.height + LINE * summary.length + 18;
  const legend = drawLegend(scene, cell);
  return {
    width,
    height: Math.ceil(top + Math.max(rows * cell, legend.height) + PADDING),
    title: scene.title,
    content: [
      ...heading.content,
      ...summary.map((line, at) =>
        label(line, PADDING, heading.height - 8 + at * LINE, 14, { fill: MUTED })
      ),
      group(left, top, [
        ...await drawBoard(scene, cell),
        ...drawCoordinates(extentOf(scene), cell, scene.lineNames),
        ...drawFigures(scene, cell),
      ]),
      group(legendLeft, top, legend.content),
    ],
  };
}

function cellSizeOf(scene: Scene): number {
  const { rows, columns } = extentOf(scene);
  const side = Math.max(rows, columns);
  const fitted = MAX_BOARD[scene.lineNames ? "large" : "usual"] / side;
  return fitted >= 8 ? Math.min(MAX_CELL, Math.floor(fitted)) : Math.min(7, MAX_BOARD.large / side);
}

/**
 * A scene's board, with the top left cell's corner at the origin, and the keys of its legend. It has
 * no coordinates: whoever scales it draws those at a size that can be read.
 */
export async function drawAlone(
  scene: Scene,
): Promise<{ cell: number; markup: Markup; legend: [key: Markup, label: string][] }> {
  const cell = cellSizeOf(scene);
  const parts = [
    tag("defs", {}, ...patterns()),
    ...await drawBoard(scene, cell),
    ...drawFigures(scene, cell),
  ];
  return { cell, markup: parts.join(""), legend: legendOf(scene, cell) };
}

function notice(title: string): Drawing {
  return {
    width: 2 * PADDING + CHARACTER.title * title.length,
    height: 68,
    title,
    content: [label(title, PADDING, 34, 20, { "font-weight": 700 })],
  };
}

function legendOf(scene: Scene, cell: number): [key: Markup, label: string][] {
  const { tokens, pens } = kindsOf(scene);
  const swatch = (ground: Ground): Markup =>
    tag("rect", { x: 5, y: 1, width: 20, height: 20, fill: fillOf(ground, cell), stroke: RULE });
  return [
    ...tokens.filter(({ label, glyph }) => label !== glyph).map((
      token,
    ) => [drawToken(token, [15, 11], 11), token.label]),
    ...pens.map((pen) => [drawArrow(pen, [[1, 11], [30, 11]], 32), pen.label]),
    ...scene.region ? [[swatch("region"), scene.region.label]] : [],
    ...Object.values(scene.terrain).map(({ look, label }) => [swatch(look), label]),
  ] as [Markup, string][];
}

function drawLegend(scene: Scene, cell: number): { height: number; content: Markup[] } {
  let height = 0;
  const content = legendOf(scene, cell).map(([key, name]) => {
    const words = wrap(name, (LEGEND_WIDTH - 40) / CHARACTER.text);
    const labels = words.map((line, at) => label(line, 40, 11 + at * LINE, 14));
    const entry = group(0, height, [key, ...labels]);
    height += 9 + LINE * words.length;
    return entry;
  });
  return { height: height - 6, content };
}

function group(x: number, y: number, content: Markup[]): Markup {
  return tag("g", { transform: `translate(${x} ${y})` }, lines(content));
}

function lines(content: Markup[]): Markup {
  return `\n${content.join("\n")}\n`;
}
