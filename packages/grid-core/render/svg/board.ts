import { type Extent, extentOf, lineName, type Scene } from "../scene.ts";
import { CHEQUER, GROUNDS, label, type Markup, MUTED, PAPER, RULE, tag } from "./markup.ts";
import { pngUrl } from "./png.ts";

export type Ground = keyof typeof GROUNDS;

const GROUND_NAMES = Object.keys(GROUNDS) as Ground[];
/** Smaller cells are drawn as the pixels of an image. */
const MIN_DRAWN_CELL = 8;
const MIN_CAPTIONED_CELL = 14;
const COORDINATE_SIZE = 12;
/** How far apart the lines that get a coordinate may be. */
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
const TEXTURES: Partial<Record<Ground, Markup>> = {
  void: tag("circle", { cx: 4, cy: 4, r: 1.1, fill: "#66728c" }),
  region: tag("path", { d: "M-2 2l4-4M0 8l8-8M6 10l4-4", stroke: "#7cc59c" }),
};

/** The patterns that tell grounds apart without colour. A document holds them once. */
export function patterns(): Markup[] {
  return Object.entries(TEXTURES).map(([ground, texture]) =>
    tag(
      "pattern",
      { id: `gridproof-${ground}`, width: 8, height: 8, patternUnits: "userSpaceOnUse" },
      tag("rect", { width: 8, height: 8, fill: GROUNDS[ground as Ground] }),
      texture,
    )
  );
}

/** What fills a ground's cells when they are `cell` pixels wide. */
export function fillOf(ground: Ground, cell: number): string {
  return ground in TEXTURES && cell >= MIN_DRAWN_CELL
    ? `url(#gridproof-${ground})`
    : GROUNDS[ground];
}

/** The cells, with the top left cell's corner at the origin. */
export async function drawBoard(scene: Scene, cell: number): Promise<Markup[]> {
  const { rows, columns } = extentOf(scene);
  const [width, height] = [columns * cell, rows * cell];
  const groundAt = groundsOf(scene);
  const cells = cell >= MIN_DRAWN_CELL ? shapes(scene, cell, groundAt) : [tag("image", {
    width,
    height,
    preserveAspectRatio: "none",
    style: cell >= 1 ? "image-rendering:pixelated" : undefined,
    href: await pngUrl(columns, rows, Object.values(GROUNDS), groundAt),
  })];
  return [
    ...cells,
    // Small cells make a busy pattern, which must step back behind a route.
    ...cell < MIN_CAPTIONED_CELL && scene.arrows.length > 0
      ? [tag("rect", { width, height, fill: PAPER, "fill-opacity": 0.6 })]
      : [],
    ...captions(scene, cell),
    tag("rect", { width, height, fill: "none", stroke: MUTED }),
  ];
}

/** The numbers above and beside a board whose cells are `cell` pixels wide. */
export function drawCoordinates(
  { first, rows, columns }: Extent,
  cell: number,
  lineNames?: Scene["lineNames"],
): Markup[] {
  // Every named line is labelled, since none can be told from its neighbours.
  const longest = lineNames?.columns.at(-1)?.length ?? 0;
  const columnSize = Math.min(COORDINATE_SIZE, 1.6 * cell / longest);
  const every = STEPS.find((step) =>
    lineNames || step * cell >= 8 + 7 * String(Math.max(rows, columns)).length
  )!;
  const ticks = (length: number, names?: readonly string[]): [name: string, at: number][] =>
    Array.from({ length }, (_, offset) => first + offset).filter((line) => line % every === 0)
      .map((line) => [lineName(names, line), (line - first + 0.5) * cell]);
  const [above, beside] = [ticks(columns, lineNames?.columns), ticks(rows, lineNames?.rows)];
  const labels = (anchor: string, all: Markup[]): Markup =>
    tag("g", { fill: MUTED, "text-anchor": anchor }, ...all);
  return [
    labels("middle", above.map(([name, x]) => label(name, x, -12, columnSize))),
    labels("end", beside.map(([name, y]) => label(name, -8, y, COORDINATE_SIZE))),
  ];
}

function captions({ grid, caption }: Scene, cell: number): Markup[] {
  if (!caption || cell < MIN_CAPTIONED_CELL) return [];
  const labels = Array.from({ length: grid.rows * grid.columns }, (_, at) => {
    const [row, column] = [Math.floor(at / grid.columns), at % grid.columns];
    const text = caption([row + 1, column + 1]) ?? "";
    const size = cell * Math.min(0.5, 1.55 / text.length);
    return text && label(text, (column + 0.5) * cell, (row + 0.5) * cell, size);
  });
  return [tag("g", { "text-anchor": "middle" }, ...labels)];
}

/** Gives each place in the picture its ground's position in {@linkcode GROUND_NAMES}. */
function groundsOf(scene: Scene): (x: number, y: number) => number {
  const { grid, terrain, region } = scene;
  const { first } = extentOf(scene);
  const ofSymbol = new Uint8Array(128).fill(GROUND_NAMES.indexOf("floor"));
  for (const [symbol, { look }] of Object.entries(terrain)) {
    ofSymbol[symbol.charCodeAt(0)] = GROUND_NAMES.indexOf(look);
  }
  const ofRegion = GROUND_NAMES.indexOf("region");
  return (x, y) => {
    const index = grid.index(first + y, first + x);
    return region?.has(index) ? ofRegion : ofSymbol[grid.cells[index]];
  };
}

function shapes(scene: Scene, cell: number, groundAt: (x: number, y: number) => number): Markup[] {
  const { rows, columns } = extentOf(scene);
  const areaWhere = (holds: (x: number, y: number) => boolean): string => {
    let path = "";
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < columns; x++) {
        const from = x;
        while (x < columns && holds(x, y)) x++;
        const run = (x - from) * cell;
        if (run > 0) path += `M${from * cell} ${y * cell}h${run}v${cell}h${-run}z`;
      }
    }
    return path;
  };
  const areas = GROUND_NAMES.map((ground, number) => ({
    d: areaWhere((x, y) => groundAt(x, y) === number),
    fill: fillOf(ground, cell),
  }));
  if (scene.chequered) areas.push({ d: areaWhere((x, y) => (x + y) % 2 === 1), fill: CHEQUER });
  const lines = [
    ...Array.from({ length: rows - 1 }, (_, y) => `M0 ${(y + 1) * cell}h${columns * cell}`),
    ...Array.from({ length: columns - 1 }, (_, x) => `M${(x + 1) * cell} 0v${rows * cell}`),
  ];
  return [
    ...areas.filter(({ d }) => d !== "").map((area) => tag("path", area)),
    tag("path", { d: lines.join(""), stroke: RULE, "stroke-opacity": 0.55 }),
  ];
}
