/** Turns what a mouse or a finger does on the board into gestures. */
import type { Cell } from "@gridproof/grid-core";
import { sameCell } from "@gridproof/grid-core/kit";
import { cellAt, svg } from "./board.ts";
import * as gestures from "./gestures.ts";

/** A finger that rests this long starts a stroke. One that moves sooner scrolls the page. */
const HOLD_MS = 400;
const DOUBLE_TAP_MS = 400;
const CURSORS = { piece: "grab", paint: "crosshair", refused: "not-allowed", tap: "pointer" };

export function followPointer(): void {
  /** The contact that is under way. It is a tap unless it becomes a stroke. */
  let down: { cell: Cell; isFinger: boolean; isStroke?: boolean; isOutside?: boolean } | undefined;
  let hold: ReturnType<typeof setTimeout> | undefined;
  let lastTap: { cell: Cell; time: number } | undefined;
  const end = (finish: () => void): void => {
    clearTimeout(hold);
    if (down?.isStroke) finish();
    down = undefined;
  };

  // A press that leaves a number field only enters the number, which may change the board under it.
  let isTyping = false;
  for (const type of ["focusin", "input", "change", "focusout"]) {
    document.addEventListener(type, ({ target }) => {
      isTyping = ["focusin", "input"].includes(type) &&
        (target as Element).matches("[type=number]");
    });
  }

  svg.onpointerdown = (event) => {
    if (!event.isPrimary) return;
    end(gestures.release);
    const cell = cellAt(event);
    if (!cell || event.button !== 0 || isTyping) return;
    const contact: typeof down = down = { cell, isFinger: event.pointerType !== "mouse" };
    const begin = (): void => {
      contact.isStroke = true;
      gestures.press(cell);
    };
    if (gestures.useOf(cell) === "tap") return;
    svg.setPointerCapture(event.pointerId);
    if (contact.isFinger) hold = setTimeout(begin, HOLD_MS);
    else begin();
  };
  svg.onpointermove = (event) => {
    const cell = cellAt(event);
    svg.style.cursor = cell ? CURSORS[gestures.useOf(cell)] : "";
    if (!down?.isStroke) return;
    // A quick stroke skips cells between two events.
    while (cell && !sameCell(cell, down.cell)) {
      gestures.drag(down.cell = down.isOutside ? cell : towards(down.cell, cell));
    }
    down.isOutside = !cell;
  };
  svg.onpointerup = () => down?.isStroke ? end(gestures.release) : clearTimeout(hold);
  // The browser sends a click only for a finger that neither scrolled nor zoomed.
  svg.onclick = (event) => {
    const [tap, there] = [down, cellAt(event)];
    down = undefined;
    if (!tap || !tap.isFinger && !(there && sameCell(there, tap.cell))) return;
    const { cell, isFinger } = tap;
    const isSecond = isFinger
      ? lastTap && sameCell(lastTap.cell, cell) && event.timeStamp - lastTap.time < DOUBLE_TAP_MS
      : event.detail > 1;
    if (isSecond && gestures.useOf(cell) === "tap") return;
    lastTap = { cell, time: event.timeStamp };
    gestures.press(cell);
    gestures.release();
  };
  svg.onpointercancel = () => end(gestures.cancel);
  document.addEventListener("pointerdown", (event) => event.isPrimary || end(gestures.cancel));
  // Otherwise a finger's stroke would scroll the page, or open a menu.
  for (const type of ["touchmove", "contextmenu"]) {
    svg.addEventListener(type, (event) => {
      if (down?.isFinger && (down.isStroke || type === "contextmenu")) event.preventDefault();
    }, { passive: false });
  }
}

function towards(from: Cell, to: Cell): Cell {
  const length = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  return [
    from[0] + Math.round((to[0] - from[0]) / length),
    from[1] + Math.round((to[1] - from[1]) / length),
  ];
}
