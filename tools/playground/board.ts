/// <reference lib="dom" />
import type { Cell } from "@gridproof/grid-core";
import { drawCoordinates } from "@gridproof/grid-core/internal";
import { sameCell } from "@gridproof/grid-core/kit";
import { clamp } from "../format/language/integer.ts";
import type { View } from "./work.ts";

export interface Mark {
  kind: "choice" | "hint" | "held" | "pending" | "cursor" | "other";
  cell: Cell;
  /** A few letters to write in its corner, in place of a frame. */
  text?: string;
}

/** Room for the coordinates, and for what sticks out over the far edges, at a font of 15 pixels. */
const MARGIN = { top: 22, left: 10, digit: 7, after: 8 };

/** Shows a drawing with marks over it, and tells which cell is at a point. */
export class BoardView {
  #drawing: View["drawing"] | undefined;

  constructor(readonly svg: SVGSVGElement) {
    new ResizeObserver(() => this.#fit()).observe(svg.parentElement!);
  }

  show(drawing: View["drawing"] | undefined): void {
    if (drawing === this.#drawing) return;
    this.#drawing = drawing;
    this.svg.children[0].innerHTML = drawing?.markup ?? "";
    this.#fit();
  }

  mark(marks: Mark[]): void {
    const { first = 0, cell: size = 0 } = this.#drawing ?? {};
    this.svg.children[2].innerHTML = marks.map(({ kind, cell: [row, column], text }) => {
      const [x, y] = [(column - first) * size, (row - first) * size];
      if (text) {
        return `<text class="${kind}" x="${x + 0.06 * size}" y="${y + 0.93 * size}" ` +
          `font-size="${size * Math.min(0.3, 1.2 / text.length)}">${text}</text>`;
      }
      const box = `x="${x + 0.09 * size}" y="${y + 0.09 * size}" width="${0.82 * size}" ` +
        `height="${0.82 * size}" rx="${(kind === "hint" ? 0.41 : 0.12) * size}"`;
      // The pale edge sets a mark off from a wall as well as from the floor.
      return `<rect class="mark edge" ${box}/><rect class="mark ${kind}" ${box}/>`;
    }).join("");
  }

  cellAt({ clientX, clientY }: MouseEvent): Cell | undefined {
    if (!this.#drawing) return undefined;
    const toBoard = this.svg.getScreenCTM()!.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
    const { first, cell: size } = this.#drawing;
    const cell: Cell = [Math.floor(y / size) + first, Math.floor(x / size) + first];
    return sameCell(cell, clamped(cell, this.#drawing)) ? cell : undefined;
  }

  /** Scales the board to its box. The coordinates keep the size of the page's text. */
  #fit(): void {
    const coordinates = this.svg.children[1];
    coordinates.innerHTML = "";
    if (!this.#drawing) return;
    const { rows, columns, cell } = this.#drawing;
    const zoom = parseFloat(getComputedStyle(this.svg).fontSize) / 15;
    const { width, height } = this.svg.getBoundingClientRect();
    const [top, left] = [MARGIN.top, MARGIN.left + MARGIN.digit * `${rows}`.length];
    const shown = Math.min(
      (width / zoom - left - MARGIN.after) / columns,
      (height / zoom - top - MARGIN.after) / rows,
    );
    const scale = cell / shown;
    const size = [left + columns * shown + MARGIN.after, top + rows * shown + MARGIN.after];
    const box = [-left, -top, ...size];
    this.svg.setAttribute("viewBox", box.map((length) => length * scale).join(" "));
    this.svg.style.setProperty("--line", `${Math.min(3, shown / 8) * zoom}px`);
    coordinates.setAttribute("transform", `scale(${scale})`);
    coordinates.innerHTML = drawCoordinates(this.#drawing, shown).join("");
  }
}

/** The cell of a drawing that is nearest to any cell. */
export function clamped([row, column]: Cell, { first, rows, columns }: View["drawing"]): Cell {
  return [clamp(row, first, first + rows - 1), clamp(column, first, first + columns - 1)];
}
