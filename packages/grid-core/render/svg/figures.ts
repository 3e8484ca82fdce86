import type { Cell } from "../../structures/grid.ts";
import { extentOf, kindsOf, type Pen, type Scene, type Token } from "../scene.ts";
import { INKS, label, type Markup, PAPER, round, tag } from "./markup.ts";

type Point = readonly [x: number, y: number];

/** Past this many corners, a line keeps only those that move it visibly. */
const MAX_CORNERS = 5000;
/** Numbers are larger than such cells, so they stand beside the way, and only now and then. */
const SMALL_CELL = 14;
const MIN_PIECE_RADIUS = 10;

/** A scene's arrows, pieces and numbers, to lie over its board. */
export function drawFigures(scene: Scene, cell: number): Markup[] {
  const { first } = extentOf(scene);
  const { pens } = kindsOf(scene);
  const centre = ([row, column]: Cell, shift = 0): Point => [
    (column - first + 0.5) * cell + shift,
    (row - first + 0.5) * cell + shift * 0.55,
  ];
  const pieceRadius = Math.max(MIN_PIECE_RADIUS, 0.33 * cell);
  const badgeRadius = Math.max(8.5, 0.16 * cell);
  const isSmall = cell < SMALL_CELL;
  const piecesAt = new Map<string, number[]>();
  scene.pieces.forEach(({ cell }, at) =>
    piecesAt.set(`${cell}`, [...piecesAt.get(`${cell}`) ?? [], at])
  );

  const lines: Markup[] = [];
  const badges: Markup[] = [];
  const badgePlaces: Point[] = [];
  for (const { pen, cells, number } of scene.arrows) {
    // Each pen keeps to a lane of its own, so that arrows on the same cells stay apart.
    const lane = (pens.indexOf(pen) - (pens.length - 1) / 2) / pens.length * 0.62 * cell;
    const clearance = (end: Cell): number =>
      piecesAt.has(`${end}`) ? pieceRadius : number === undefined || isSmall ? 0 : badgeRadius + 1;
    const last = cells.at(-1)!;
    const points = corners(cells, cell).map((corner) => centre(corner, lane));
    lines.push(drawArrow(pen, points, cell, clearance(cells[0]), clearance(last)));
    if (number === undefined) continue;
    const [x, y] = centre(last, piecesAt.has(`${last}`) ? 0 : lane);
    const aside = piecesAt.has(`${last}`) ? pieceRadius : 0;
    const at: Point = isSmall ? [x + 13, y - 13] : [x + (lane < 0 ? -aside : aside), y - aside];
    if (badgePlaces.some((other) => distance(at, other) < (isSmall ? 7 : 1.7) * badgeRadius)) {
      continue;
    }
    badgePlaces.push(at);
    badges.push(
      tag("circle", { cx: at[0], cy: at[1], r: badgeRadius, fill: INKS[pen.ink], stroke: PAPER }) +
        numeral(number, at, badgeRadius),
    );
  }

  const pieces = scene.pieces.map(({ token, cell: where, number }, at) => {
    const sharing = piecesAt.get(`${where}`)!;
    const shift = sharing.length > 1 ? sharing.indexOf(at) / (sharing.length - 1) - 0.5 : 0;
    const radius = sharing.length > 1 ? 0.7 * pieceRadius : pieceRadius;
    const [x, y] = centre(where);
    if (scene.caption?.(where)) {
      const across = sharing.length > 1 ? 2 * shift : -1;
      const corner: Point = [x + across * 0.33 * cell, y - 0.33 * cell];
      return drawToken(token, corner, Math.max(7, 0.16 * cell), number);
    }
    return drawToken(token, [x + shift * pieceRadius, y + shift * pieceRadius], radius, number);
  });
  return [...lines, ...pieces.reverse(), ...badges].filter((markup) => markup !== "");
}

export function drawToken(token: Token, at: Point, radius: number, number?: number): Markup {
  const { icon, detail, ink } = token;
  const text = `${token.isLettered ? token.glyph : ""}${number ?? ""}`;
  const transform = `translate(${at.map(round).join(" ")}) scale(${round(radius / 10)})`;
  return tag(
    "g",
    { transform, stroke: PAPER },
    tag("path", { d: icon, fill: INKS[ink], "stroke-width": 2.2, "paint-order": "stroke" }),
    detail ? tag("path", { d: detail, fill: "none", "stroke-width": 1.5 }) : "",
  ) + (text === "" ? "" : numeral(text, at, 0.8 * radius));
}

/** A line through `points` that stops short of both ends, where there is room to. */
export function drawArrow(pen: Pen, points: Point[], cell: number, after = 0, before = 0): Markup {
  if (points.length < 2) return "";
  const isCrowded = points.length > MAX_CORNERS;
  const usualWidth = cell < SMALL_CELL ? 3 : Math.max(2.4, cell / 14);
  const width = Math.min(3, isCrowded ? Math.max(0.6, cell) : usualWidth);
  const head = 3 * width + 1;
  const [start, second, lastButOne, end] = [0, 1, -2, -1].map((at) => points.at(at)!);
  const hasRoom = points.length > 2
    ? distance(start, second) > after && distance(lastButOne, end) > before + head
    : distance(start, end) > after + before + head;
  const tip = towards(end, lastButOne, before);
  const neck = towards(tip, lastButOne, head);
  const shaft = hasRoom ? [towards(start, second, after), ...points.slice(1, -1), neck] : points;
  const [dx, dy] = [0.55 * (tip[1] - neck[1]), 0.55 * (neck[0] - tip[0])];
  const dashes = { solid: undefined, dashed: [2, 2], dotted: [0, 2] }[pen.line];
  const line = { d: pathThrough(shaft), fill: "none" };
  const outline = pathThrough([tip, [neck[0] + dx, neck[1] + dy], [neck[0] - dx, neck[1] - dy]]);
  // A pale edge keeps the line clear of walls and of a busy board.
  const edge = { stroke: PAPER, "stroke-opacity": 0.8 };
  return [
    !isCrowded && { ...line, ...edge, "stroke-width": width + 2.5 },
    {
      ...line,
      stroke: INKS[pen.ink],
      "stroke-width": width,
      "stroke-dasharray": dashes?.map((length) => round(length * width)).join(" "),
    },
    hasRoom &&
    { d: `${outline}z`, fill: INKS[pen.ink], ...edge, "stroke-width": 2, "paint-order": "stroke" },
  ].map((path) => path ? tag("path", path) : "").join("");
}

/** The cells at which a route turns, thinned if there are too many to see. */
function corners(cells: readonly Cell[], cellPixels: number): Cell[] {
  const kept = [cells[0]];
  const minGap = cells.length > MAX_CORNERS ? 2 / cellPixels : 0;
  for (let at = 1; at < cells.length; at++) {
    const from = kept[kept.length - 1], here = cells[at], next = cells[at + 1];
    const gap = distance(from, here);
    if (gap === 0 || next && gap < minGap) continue;
    const goesStraightOn = next && gap + distance(here, next) - distance(from, next) < 1e-9;
    if (!goesStraightOn) kept.push(here);
  }
  return kept;
}

function pathThrough(points: Point[]): string {
  if (points.length <= MAX_CORNERS) return `M${points.map((point) => point.map(round)).join(" ")}`;
  // Whole pixels, each from the last, take a third of the bytes.
  let [lastX, lastY] = [0, 0];
  const steps = points.map(([x, y]) =>
    `${-lastX + (lastX = Math.round(x))} ${-lastY + (lastY = Math.round(y))}`
  );
  return `m${steps.join(" ").replaceAll(" -", "-")}`;
}

function numeral(text: number | string, [x, y]: Point, radius: number): Markup {
  const size = radius * ([1.35, 1.15][String(text).length - 1] ?? 0.9);
  return label(text, x, y, size, { fill: PAPER, "font-weight": 700, "text-anchor": "middle" });
}

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

function distance(from: Point, to: Point): number {
  return Math.sqrt((to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2);
}
