import type { Cell } from "@gridproof/grid-core";
import { place, sameCell } from "@gridproof/grid-core/kit";
import { inputOf } from "../problem/input.ts";
import type { Gestures } from "./board.ts";
import { PLAYABLE } from "./problems.ts";
import { Sketch } from "./sketch.ts";
import type { Actions, State } from "./state.ts";

export function sketchOf(
  { input, history: { now: { problem, question } } }: State,
): Sketch | undefined {
  return input && new Sketch(PLAYABLE.get(problem)!, input, question);
}

/** Makes an edit, unless the parser refuses the result. Says whether it did. */
export function edit(
  state: State,
  actions: Actions,
  change: (sketch: Sketch) => void,
  run?: unknown,
): boolean {
  const sketch = sketchOf(state);
  if (!sketch) return false;
  try {
    change(sketch);
    const text = sketch.toText();
    if (text === state.history.now.text) return false;
    actions.open({ text }, run);
    // The next edit of a stroke must not wait for the worker.
    const solver = PLAYABLE.get(state.history.now.problem)!;
    state.input = inputOf({ format: solver.format, solver }, text);
    actions.redraw({});
    return true;
  } catch (error) {
    actions.redraw({ remark: `Not changed: ${(error as Error).message}.` });
    return false;
  }
}

/** What touching the board does: paint, move a piece, or play. */
export function gesturesOf(state: State, actions: Actions): Gestures {
  let stroke: { symbol?: string } | undefined;
  const paint = (cell: Cell): void => {
    const changed = edit(state, actions, (sketch) => sketch.paint(cell, stroke!.symbol!), stroke);
    if (changed) actions.redraw({ pending: [...state.pending, cell] });
  };
  const release = (): void => {
    stroke = undefined;
    if (state.held) actions.redraw({ held: undefined });
  };
  return {
    release,
    press(cell, byKey) {
      if (state.mode === "Play") {
        const isChoice = !state.isWaiting &&
          state.view?.turn?.choices.some((choice) => sameCell(choice, cell));
        return isChoice ? actions.update({ chosen: [...state.chosen, cell] }) : undefined;
      }
      const sketch = state.mode === "Draw" && sketchOf(state);
      if (!sketch || state.held) return release();
      if (sketch.hasPiece(cell)) {
        stroke = {};
        return actions.redraw({
          held: cell,
          remark: byKey ? "Move it with the arrow keys; Enter puts it down." : undefined,
        });
      }
      // A stroke that starts on the brush's own symbol rubs out.
      const { cells } = sketch.board;
      stroke = {
        symbol: sketch.symbolAt(cell) === cells[state.brush] ? cells[0] : cells[state.brush],
      };
      paint(cell);
      if (byKey) release();
    },
    enter(cell, byKey) {
      const { held } = state;
      if (held) {
        // One piece may pass over another, but not stop there, where the two could not be told apart.
        const isTaken = sketchOf(state)?.hasPiece(cell);
        if (!isTaken && edit(state, actions, (sketch) => sketch.move(held, cell), stroke)) {
          actions.redraw({ held: cell });
        }
      } else if (stroke) paint(cell);
      else if (byKey) {
        actions.redraw({ remark: `At ${place(cell)}: ${sketchOf(state)?.symbolAt(cell) ?? ""}` });
      }
    },
  };
}
