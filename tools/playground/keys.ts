/** The keyboard. */
import type { Cell } from "@gridproof/grid-core";
import { place, sameCell } from "@gridproof/grid-core/kit";
import { redraw } from "./actions.ts";
import { clamped, cursorCell } from "./board.ts";
import { byId } from "./dom.ts";
import * as gestures from "./gestures.ts";
import { giveHint, travel, whyNoMove } from "./play.ts";
import { shownSketch, state } from "./state.ts";

const ARROWS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function followKeys(): void {
  byId("board").onkeydown = (event) => {
    const [cursor, arrow] = [cursorCell(), ARROWS[event.key]];
    const isChoice = event.key === " " || event.key === "Enter";
    if (!arrow && !isChoice || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (!cursor) return;
    if (arrow) {
      const cell = clamped([cursor[0] + arrow[0], cursor[1] + arrow[1]]);
      if (state.stroke) gestures.drag(cell);
      else if (state.mode !== "Play" || !sameCell(cell, cursor)) {
        redraw({ cursor: cell, remark: describe(cell) });
      }
    } else if (state.mode === "Play" && !state.cursor && !whyNoMove()) {
      // Otherwise a doubled Enter would play "stay put".
      redraw({ remark: "Go to a cell with the arrows first. For this one, go away and back." });
    } else if (!event.repeat) {
      gestures.press(cursor);
      gestures.release();
    }
  };
  // A piece stays where it is, so that an Escape meant for something else cannot put it back.
  byId("board").onblur = () => state.stroke && redraw({ stroke: undefined });
  document.onkeydown = (event) => {
    const target = event.target as Element;
    // On a layout with other letters, such as Cyrillic, shortcuts go by the key's place.
    const key = (/^[^ -~]$/.test(event.key) ? event.code.slice(3) : event.key)?.toLowerCase();
    if (key === "escape") return gestures.cancel();
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      const way = key === "y" || event.shiftKey ? "future" : "past";
      travel(way, target.id === "text" ? "Draw" : state.mode);
    } else if (key === "h" && state.mode === "Play" && !target.matches("textarea, select")) {
      giveHint();
      byId("board").focus();
    } else return;
    event.preventDefault();
  };
}

/** What is on a cell, in words. */
function describe(cell: Cell): string {
  const [sketch, { pieces, turn }] = [shownSketch(), state.view!];
  const symbol = sketch?.symbolAt(cell);
  const standing = (state.mode === "Draw" && sketch ? sketch.pieces : pieces)
    .filter((piece) => sameCell(piece.cell, cell)).slice(0, 3)
    .map(({ label }) => label.replace(/^(the )?/, "the "));
  const what = standing.join(" and ") ||
    sketch && (symbol ? sketch.labelOf(symbol) : "the outer wall");
  const isChoice = turn?.choices.some((choice) => sameCell(choice, cell));
  return `${place(cell)}${what ? `: ${what}` : ""}.${isChoice ? " Enter chooses it." : ""}`;
}
