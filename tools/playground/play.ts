/** What the player does in a game, and undo. */
import type { Cell } from "@gridproof/grid-core";
import { place, sameCell } from "@gridproof/grid-core/kit";
import { advanced, type History, travelled } from "./history.ts";
import { type Actions, gameName, gameOf, sheetsOf, type State } from "./state.ts";

export function setGame(state: State, { update }: Actions, game: History<Cell[]>): void {
  update({ games: { ...state.games, [gameName(state)]: game }, cursor: undefined });
}

/** Plays a move, or says why not. */
export function choose(state: State, actions: Actions, cell: Cell): void {
  const [turn, game] = [state.view?.turn, gameOf(state)];
  const refuse = (remark: string): void => actions.redraw({ remark });
  if (state.isWaiting) return refuse("The last move is still being answered.");
  if (state.fault) return refuse("There is no game until the text can be read.");
  if (turn?.choices.some((choice) => sameCell(choice, cell))) {
    return setGame(state, actions, advanced(game, [...game.now, cell]));
  }
  const why = game.now.length > 0
    ? "The game is over. Take back a move, or start again."
    : "There is no move to make on this board.";
  refuse(turn?.refusals[`${cell}`] ?? why);
}

/** Names the best move, and puts the keyboard's cursor on it. */
export function giveHint({ view, isWaiting, fault }: State, { redraw }: Actions): void {
  if (!view?.turn || isWaiting || fault) return;
  const { cell, text } = view.turn.hint;
  redraw({ showsHint: true, cursor: cell, remark: cell ? `Choose ${place(cell)}. ${text}` : text });
}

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
