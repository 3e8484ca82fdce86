/** What touching the board does: paint, move a piece, or play. */
import type { Cell } from "@gridproof/grid-core";
import { sameCell } from "@gridproof/grid-core/kit";
import { advanced } from "./history.ts";
import { choose } from "./play.ts";
import { Sketch } from "./sketch.ts";
import { type Actions, sharedOf, sheetsOf, sketchOf, type State, type Stroke } from "./state.ts";

/** The pointer and the keyboard both speak in these. A tap is a press and a release. */
export interface Gestures {
  /** What a press would do. All but a tap can go on as a stroke. */
  useOf(cell: Cell): "piece" | "paint" | "refused" | "tap";
  press(cell: Cell): void;
  /** The stroke has come to another cell. */
  drag(cell: Cell): void;
  release(): void;
  /** Takes back all that the stroke has done. */
  cancel(): void;
}

/** Makes an edit, or says why not. `then` is what else changes if it is made. */
export function edit(
  state: State,
  { setSheets, redraw }: Actions,
  change: (sketch: Sketch) => void,
  then: Partial<State> = {},
): void {
  const before = then.stroke?.before ?? sheetsOf(state);
  const sketch = new Sketch(sharedOf(state));
  let text;
  try {
    change(sketch);
    text = sketch.toText();
  } catch (error) {
    return redraw({ remark: `Not changed: ${(error as Error).message}.` });
  }
  const sheets = text === before.now.text ? before : advanced(before, { ...before.now, text });
  if (text !== sheetsOf(state).now.text) setSheets(sheets, { step: 0, ...then });
}

export function gesturesOf(state: State, actions: Actions): Gestures {
  const { redraw, setSheets } = actions;
  const extend = (stroke: Stroke, cell: Cell): void => {
    const { held, symbol } = stroke;
    if (held) {
      const moved = { ...stroke, held: cell };
      edit(state, actions, (sketch) => sketch.move(held, cell), { stroke: moved });
    } else {
      const pending = [...state.pending, cell];
      edit(state, actions, (sketch) => sketch.paint(cell, symbol!), { stroke, pending });
    }
  };
  return {
    useOf(cell) {
      const sketch = state.mode === "Draw" && sketchOf(state);
      if (!sketch || state.stroke?.held && !sameCell(state.stroke.held, cell)) return "tap";
      if (sketch.canMove(cell)) return "piece";
      return sketch.pieceAt(cell) || !sketch.symbolAt(cell) ? "refused" : "paint";
    },
    press(cell) {
      redraw({ cursor: cell });
      if (state.mode === "Play") return choose(state, actions, cell);
      if (state.mode === "Steps") return redraw({ remark: "To change the board, choose Draw." });
      const [sketch, before] = [sketchOf(state), sheetsOf(state)];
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
    },
    drag(cell) {
      if (!state.stroke) return;
      redraw({ cursor: cell, stroke: { ...state.stroke, isDropping: true } });
      extend(state.stroke, cell);
    },
    release() {
      const { stroke } = state;
      if (stroke && (stroke.symbol || stroke.isDropping)) redraw({ stroke: undefined });
    },
    cancel() {
      if (state.stroke) setSheets(state.stroke.before, { remark: "The board is as it was." });
    },
  };
}
