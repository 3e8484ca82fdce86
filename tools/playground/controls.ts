/** What the buttons and fields beside the board do. */
import { byId, numberIn, onChoice } from "./dom.ts";
import { edit } from "./gestures.ts";
import { advanced } from "./history.ts";
import { giveHint, setGame, travel } from "./play.ts";
import { PLAYABLE } from "./problems.ts";
import { MAX_PAINTED_SIDE } from "./sketch.ts";
import { type Actions, gameOf, MODES, sketchOf, type State } from "./state.ts";

const CUT = "Cells were cut off, and any piece on them has moved in. Undo brings them back.";
const BAD_SIDE = `Not changed: a side is a whole number from 1 to ${MAX_PAINTED_SIDE}.`;

export function wireControls(state: State, actions: Actions): void {
  const { update, redraw, amend } = actions;
  onChoice("problems", (at) => update({ problem: [...PLAYABLE.keys()][at] }));
  onChoice("modes", (at) => update({ mode: MODES[at], cursor: undefined }));
  onChoice("questions", (question) => amend({ question }, { step: 0, cursor: undefined }));

  onChoice("brushes", (brush) => redraw({ brush, stroke: undefined }));
  for (const [axis, id] of ["rows", "columns"].entries()) {
    byId(id).max = `${MAX_PAINTED_SIDE}`;
    byId(id).onchange = () => {
      const [side, { size, grid }] = [numberIn(id), sketchOf(state)!];
      if (!side) return redraw({ remark: BAD_SIDE });
      const isSquare = grid.rows === grid.columns;
      const [rows, columns] = isSquare ? [side, side] : size.with(axis, side);
      const remark = side < size[axis] ? CUT : undefined;
      edit(state, actions, (sketch) => sketch.resize([rows, columns]), { remark });
    };
  }
  byId("undo").onclick = () => travel(state, actions, "past", "Draw");
  byId("redo").onclick = () => travel(state, actions, "future", "Draw");

  const stepTo = (step: number): void =>
    update({ step: Math.max(0, Math.min(state.view?.steps ?? 0, step)) });
  byId("back").onclick = () => stepTo(state.step - 1);
  byId("forth").onclick = () => stepTo(state.step + 1);
  byId("slider").oninput = () => stepTo(+byId("slider").value);

  onChoice("sides", (side) => amend({ side }, { cursor: undefined }));
  byId("hint").onclick = () => giveHint(state, actions);
  byId("take-back").onclick = () => travel(state, actions, "past", "Play");
  byId("restart").onclick = () => {
    if (gameOf(state).now.length > 0) setGame(state, actions, advanced(gameOf(state), []));
  };
}
