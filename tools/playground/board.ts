/// <reference lib="dom" />
import type { Cell } from "@gridproof/grid-core";
import { sameCell } from "@gridproof/grid-core/kit";
import type { View } from "./work.ts";

/** The pointer and the keyboard both speak in these. */
export interface Gestures {
  press(cell: Cell, byKey: boolean): void;
  /** The pointer, while it is down, or the keyboard's cursor has come to another cell. */
  enter(cell: Cell, byKey: boolean): void;
  release(): void;
}

export type Mark = "choice" | "hint" | "held" | "pending";

/** Room for the coordinates, and for what sticks out over the far edges. */
const MARGIN = { before: 40, after: 24 };
const KEYS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Shows a drawing with marks over it, and tells which cells are touched. */
export class BoardView {
  readonly #svg: SVGSVGElement;
  #drawing: View["drawing"] | undefined;
  #marks: [Mark, Cell][] = [];
  #cursor: Cell = [1, 1];

  constructor(svg: SVGSVGElement, { press, enter, release }: Gestures) {
    this.#svg = svg;
    svg.onpointerdown = (event) => {
      const cell = this.#cellAt(event);
      if (!cell || event.button !== 0) return;
      svg.setPointerCapture(event.pointerId);
      press(this.#cursor = cell, false);
    };
    svg.onpointermove = (event) => {
      const cell = svg.hasPointerCapture(event.pointerId) && this.#cellAt(event);
      // A quick stroke skips cells between two events.
      while (cell && !sameCell(cell, this.#cursor)) {
        enter(this.#cursor = towards(this.#cursor, cell), false);
      }
    };
    svg.onpointerup = svg.onpointercancel = release;
    svg.onkeydown = (event) => {
      const step = KEYS[event.key];
      if (!this.#drawing || !step && event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      if (!step) return press(this.#cursor, true);
      this.#cursor = this.#clamped([this.#cursor[0] + step[0], this.#cursor[1] + step[1]]);
      enter(this.#cursor, true);
      this.mark(this.#marks);
    };
  }

  show(drawing: View["drawing"], label: string): void {
    const { rows, columns, cell, markup } = this.#drawing = drawing;
    const [width, height] = [columns, rows].map((side) =>
      side * cell + MARGIN.before + MARGIN.after
    );
    this.#cursor = this.#clamped(this.#cursor);
    this.#svg.setAttribute("viewBox", `${-MARGIN.before} ${-MARGIN.before} ${width} ${height}`);
    this.#svg.setAttribute("aria-label", label);
    this.#svg.style.aspectRatio = `${width} / ${height}`;
    this.#svg.firstElementChild!.innerHTML = markup;
  }

  mark(marks: [Mark, Cell][]): void {
    this.#marks = marks;
    if (!this.#drawing) return;
    const { first, cell: size } = this.#drawing;
    this.#svg.lastElementChild!.innerHTML = [...marks, ["cursor", this.#cursor] as const].map((
      [kind, [row, column]],
    ) =>
      `<rect class="${kind}" data-cell="${row} ${column}" x="${
        (column - first + 0.07) * size
      }" y="${(row - first + 0.07) * size}" ` +
      `width="${0.86 * size}" height="${0.86 * size}" rx="${
        (kind === "hint" ? 0.43 : 0.12) * size
      }"/>`
    ).join("");
  }

  #cellAt({ clientX, clientY }: PointerEvent): Cell | undefined {
    if (!this.#drawing) return undefined;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.#svg.getScreenCTM()!.inverse(),
    );
    const { first, cell: size } = this.#drawing;
    const cell: Cell = [Math.floor(y / size) + first, Math.floor(x / size) + first];
    return sameCell(cell, this.#clamped(cell)) ? cell : undefined;
  }

  #clamped([row, column]: Cell): Cell {
    const { first, rows, columns } = this.#drawing!;
    return [
      Math.max(first, Math.min(first + rows - 1, row)),
      Math.max(first, Math.min(first + columns - 1, column)),
    ];
  }
}

function towards(from: Cell, to: Cell): Cell {
  const length = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  return [
    from[0] + Math.round((to[0] - from[0]) / length),
    from[1] + Math.round((to[1] - from[1]) / length),
  ];
}
