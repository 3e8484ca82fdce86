/**
 * What touching the board does: paint, move a piece, or play. The pointer and the keyboard both
 * speak in these gestures. A tap is a press and a release.
 */
import type { Cell } from "@gridproof/grid-core";
import { sameCell } from "@gridproof/grid-core/kit";
import { redraw, setSheets } from "./actions.ts";
import { advanced } from "./history.ts";
import { choose } from "./play.ts";
import { Sketch } from "./sketch.ts";
import { shownBoard, shownSheets, shownSketch, type State, state, type Stroke } from "./state.ts";

/** Makes an edit, or says why not. `then` is what else changes if it is made. */
export function edit(change: (sketch: Sketch) => void, then: Partial<State> = {}): void {
  const before = then.stroke?.before ?? shownSheets();
  const sketch = new Sketch(shownBoard());
  let text;
  try {
    change(sketch);
    text = sketch.toText();
  } catch (error) {
    return redraw({ remark: `Not changed: ${(error as Error).message}.` });
  }
  const sheets = text === before.now.text ? before : advanced(before, { ...before.now, text });
  if (text !== shownSheets().now.text) setSheets(sheets, { step: 0, ...then });
}

function extend(stroke: Stroke, cell: Cell): void {
  const { held, symbol } = stroke;
  if (held) edit((sketch) => sketch.move(held, cell), { stroke: { ...stroke, held: cell } });
  else edit((sketch) => sketch.paint(cell, symbol!), { stroke, pending: [...state.pending, cell] });
}

/** What a press would do. All but a tap can go on as a stroke. */
export function useOf(cell: Cell): "piece" | "paint" | "refused" | "tap" {
  const sketch = state.mode === "Draw" && shownSketch();
  if (!sketch || state.stroke?.held && !sameCell(state.stroke.held, cell)) return "tap";
  if (sketch.canMove(cell)) return "piece";
  return sketch.pieceAt(cell) || !sketch.symbolAt(cell) ? "refused" : "paint";
}

export function press(cell: Cell): void {
  redraw({ cursor: cell });
  if (state.mode === "Play") return choose(cell);
  if (state.mode === "Steps") return redraw({ remark: "To change the board, choose Draw." });
  const [sketch, before] = [shownSketch(), shownSheets()];
  if (!sketch) return;
  if (state.stroke?.held) {
    extend(state.stroke, cell);
    if (!sameCell(state.stroke.held!, cell)) return;
    redraw({ stroke: { ...state.stroke, isDropping: true }, remark: undefined });
  } else if (sketch.canMove(cell)) {
    redraw({ stroke: { before, held: cell }, remark: undefined });
  } else {
    // A stroke that starts on the brush's own symbol rubs out.
    const { cells } = sketch.grid;
    const symbol = cells[sketch.symbolAt(cell) === cells[state.brush] ? 0 : state.brush];
    const stroke = { before, symbol };
    // Whoever pulls at a piece that cannot move does not mean to paint.
    if (!sketch.pieceAt(cell)) redraw({ stroke });
    extend(stroke, cell);
  }
}

/** The stroke has come to another cell. */
export function drag(cell: Cell): void {
  if (!state.stroke) return;
  redraw({ cursor: cell, stroke: { ...state.stroke, isDropping: true } });
  extend(state.stroke, cell);
}

export function release(): void {
  const { stroke } = state;
  if (stroke && (stroke.symbol || stroke.isDropping)) redraw({ stroke: undefined });
}

/** Takes back all that the stroke has done. */
export function cancel(): void {
  if (state.stroke) setSheets(state.stroke.before, { remark: "The board is as it was." });
}
