/// <reference lib="dom" />
/** Shows the drawing with marks over it, and tells which cell is at a point. */
import type { Cell } from "@gridproof/grid-core";
import { drawCoordinates, escape } from "@gridproof/grid-core/internal";
import { sameCell } from "@gridproof/grid-core/kit";
import { clamp } from "../format/language/integer.ts";
import { byId } from "./dom.ts";
import type { Piece } from "./sketch.ts";
import { shownGame, shownSketch, state } from "./state.ts";
import type { View } from "./work.ts";

/** Room for the coordinates, and for what sticks out over the far edges, at a font of 15 pixels. */
const MARGIN = { top: 22, left: 10, digit: 7, after: 8 };

export const svg: SVGSVGElement = byId<SVGSVGElement>("board");
const [picture, coordinates, marks] = svg.children;
let drawing: View["drawing"] | undefined;
new ResizeObserver(fit).observe(svg.parentElement!);

export function renderBoard(): void {
  const { view, mode, fault } = state;
  if (drawing !== view?.drawing) {
    drawing = view?.drawing;
    picture.innerHTML = drawing?.markup ?? "";
    fit();
  }
  const others = mode === "Draw" ? shownSketch()?.pieces.filter(({ tag }) => tag) ?? [] : [];
  marks.innerHTML = view && !fault ? marksOf(view, others).join("") : "";
  const keys = [...drawing?.legend ?? []];
  for (const { tag, label } of others.slice(0, 1)) {
    keys.push([
      `<text class="other" x="4" y="16" font-size="14">${tag}</text>`,
      `${label}, and so on`,
    ]);
  }
  byId("legend").innerHTML = keys.map(([key, label]) =>
    `<li class="row"><svg viewBox="0 0 32 22" aria-hidden="true">${key}</svg>${escape(label)}</li>`
  ).join("");
}

/** A few letters in the corner for each of the `others` that hides nothing, and then the frames. */
function marksOf(
  { pieces, turn, drawing: { first, cell: size } }: View,
  others: Piece[],
): string[] {
  const at = ([row, column]: Cell, down: number, right: number): string =>
    `x="${(column - first + right) * size}" y="${(row - first + down) * size}"`;
  const drawn = new Set(pieces.map(({ cell }) => `${cell}`));
  const tags = others.map(({ cell, tag }) => {
    if (drawn.has(`${cell}`)) return "";
    drawn.add(`${cell}`);
    const fontSize = size * Math.min(0.3, 1.2 / tag!.length);
    return `<text class="other" ${at(cell, 0.93, 0.06)} font-size="${fontSize}">${tag}</text>`;
  });
  const frames = (kind: string, cells: (Cell | undefined)[] = []): string[] =>
    cells.filter((cell) => !!cell).map((cell) => {
      const box = `${at(cell, 0.09, 0.09)} width="${0.82 * size}" height="${0.82 * size}" ` +
        `rx="${(kind === "hint" ? 0.41 : 0.12) * size}"`;
      // The pale edge sets a mark off from a wall as well as from the floor.
      return `<rect class="mark edge" ${box}/><rect class="mark ${kind}" ${box}/>`;
    });
  return [
    ...tags,
    ...frames("pending", state.pending),
    ...frames("held", [state.stroke?.held]),
    ...frames("choice", state.mode === "Play" ? turn?.choices : []),
    ...frames("hint", state.showsHint ? [turn?.hint.cell] : []),
    ...frames("cursor", [cursorCell()]),
  ];
}

export function cellAt({ clientX, clientY }: MouseEvent): Cell | undefined {
  if (!drawing) return undefined;
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()!.inverse());
  const { first, cell: size } = drawing;
  const cell: Cell = [Math.floor(y / size) + first, Math.floor(x / size) + first];
  return sameCell(cell, clamped(cell)) ? cell : undefined;
}

/** The keyboard's cell. It starts on the piece that is to move. */
export function cursorCell(): Cell | undefined {
  const { cursor, view, mode, isWaiting } = state;
  // While a move is being answered, the view still has the player where they were before it.
  const player = mode === "Play" && isWaiting
    ? shownGame().now.at(-1)
    : view?.turn?.from ?? view?.pieces[0]?.cell ?? [1, 1];
  const cell = cursor ?? player;
  return view && cell && clamped(cell as Cell);
}

/** The cell of the drawing that is nearest to any cell. */
export function clamped([row, column]: Cell): Cell {
  const { first, rows, columns } = drawing!;
  return [clamp(row, first, first + rows - 1), clamp(column, first, first + columns - 1)];
}

/** Scales the board to its box. The coordinates keep the size of the page's text. */
function fit(): void {
  coordinates.innerHTML = "";
  if (!drawing) return;
  const { rows, columns, cell } = drawing;
  const zoom = parseFloat(getComputedStyle(svg).fontSize) / 15;
  const { width, height } = svg.getBoundingClientRect();
  const [top, left] = [MARGIN.top, MARGIN.left + MARGIN.digit * `${rows}`.length];
  const shown = Math.min(
    (width / zoom - left - MARGIN.after) / columns,
    (height / zoom - top - MARGIN.after) / rows,
  );
  const scale = cell / shown;
  const size = [left + columns * shown + MARGIN.after, top + rows * shown + MARGIN.after];
  const box = [-left, -top, ...size];
  svg.setAttribute("viewBox", box.map((length) => length * scale).join(" "));
  svg.style.setProperty("--line", `${Math.min(3, shown / 8) * zoom}px`);
  coordinates.setAttribute("transform", `scale(${scale})`);
  coordinates.innerHTML = drawCoordinates(drawing, shown).join("");
}
