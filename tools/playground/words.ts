/** The words around the board. */
import { byId, setText } from "./dom.ts";
import { MAX_PAINTED_SIDE } from "./sketch.ts";
import { shownSketch, state } from "./state.ts";

export function renderWords(): void {
  const { mode, view, fault, step } = state;
  Object.assign(document.body.dataset, {
    mode,
    busy: `${state.isWaiting || !!state.hasErrand}`,
    stale: `${!!fault}`,
  });
  setText("title", fault ? "The input cannot be read" : view?.title);
  setText("summary", fault ? fault.message : view?.summary);
  setText("remark", state.remark);
  setText("help", help());
  setText("receipt", state.receipt);
  byId("step").parentElement!.hidden = mode !== "Steps" || !view || !!fault;
  setText("step-number", view?.steps ? `Step ${step} of ${view.steps}.` : "No steps.");
  const noStep = view?.steps
    ? "This is the start."
    : "There is no route to follow; the board shows why.";
  setText("step", view?.step ?? noStep);
}

/** What can be done, for when there is no remark. */
function help(): string | undefined {
  const { mode, view, fault, stroke, isWaiting } = state;
  if (fault) return view && "This is the last board that could be read.";
  if (mode === "Steps") return undefined;
  const sketch = shownSketch();
  if (!sketch) {
    return isWaiting
      ? undefined
      : `Boards of up to ${MAX_PAINTED_SIDE} cells a side can be painted and played.`;
  }
  if (mode === "Play") return view?.turn || isWaiting ? undefined : "This board has no game.";
  const isTouch = matchMedia("(pointer: coarse)").matches;
  if (stroke?.held) {
    const wayBack = isTouch ? "" : " Escape puts it back.";
    return `Choose a cell for ${sketch.pieceAt(stroke.held)!.label}.${wayBack}`;
  }
  const how = isTouch ? "Tap, or hold and drag," : "Click or drag";
  return sketch.pieces.some(({ cell }) => sketch.canMove(cell))
    ? `${how} to paint or to move a piece.`
    : `${how} to paint. The start and the goal stay in their corners.`;
}
