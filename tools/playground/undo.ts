import { travelled } from "./history.ts";
import { setGame } from "./play.ts";
import { type Actions, gameOf, sheetsOf, type State } from "./state.ts";

/** Undoes or redoes what is done in a mode: an edit in Draw, and a move in Play. */
export function travel(
  state: State,
  actions: Actions,
  way: "past" | "future",
  mode: State["mode"],
): void {
  const [sheets, game] = [travelled(sheetsOf(state), way), travelled(gameOf(state), way)];
  if (mode === "Draw" && sheets) return actions.setSheets(sheets, { step: 0 });
  if (mode === "Play" && game) return setGame(state, actions, game);
  const verb = way === "past" ? "undo" : "redo";
  const remark = {
    Draw: `There is nothing to ${verb}.`,
    Steps: `To ${verb} an edit, choose Draw.`,
    Play: `There is no move to ${way === "past" ? "take back" : "redo"}.`,
  }[mode];
  actions.redraw({ remark });
}
