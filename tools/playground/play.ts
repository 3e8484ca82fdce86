/** What the player does in a game, and undo. */
import type { Cell } from "@gridproof/grid-core";
import { place } from "@gridproof/grid-core/kit";
import { redraw, setSheets, update, viewed } from "./actions.ts";
import { advanced, type History, travelled } from "./history.ts";
import { gameName, shownGame, shownSheets, type State, state } from "./state.ts";

const UNANSWERED = "The last move is still being answered.";

export function setGame(game: History<Cell[]>): void {
  update({ games: { ...state.games, [gameName()]: game }, cursor: undefined });
}

/** Plays a move, or says why not. */
export function choose(cell: Cell): void {
  const [turn, game] = [state.view?.turn, shownGame()];
  if (state.isWaiting) {
    viewed.then(() => state.remark === UNANSWERED && redraw({ remark: undefined }));
    return redraw({ remark: UNANSWERED, cursor: undefined });
  }
  const remark = whyNoMove() ?? turn!.refusals[`${cell}`];
  if (remark) redraw({ remark });
  else setGame(advanced(game, [...game.now, cell]));
}

/** Names the best move, and puts the keyboard's cursor on it. */
export async function giveHint(): Promise<void> {
  await viewed;
  const remark = whyNoMove();
  if (remark) return redraw({ remark });
  const { cell, text } = state.view!.turn!.hint;
  redraw({ showsHint: true, cursor: cell, remark: cell ? `Choose ${place(cell)}. ${text}` : text });
}

export function whyNoMove(): string | undefined {
  if (state.fault) return "There is no game until the text can be read.";
  if (state.view?.turn?.choices.length) return undefined;
  return shownGame().now.length > 0
    ? "The game is over. Take back a move, or start again."
    : "There is no move to make on this board.";
}

/** Undoes or redoes what is done in a mode: an edit in Draw, and a move in Play. */
export function travel(way: "past" | "future", mode: State["mode"]): void {
  const [sheets, game] = [travelled(shownSheets(), way), travelled(shownGame(), way)];
  if (mode === "Draw" && sheets) return setSheets(sheets, { step: 0 });
  if (mode === "Play" && game) return setGame(game);
  const verb = way === "past" ? "undo" : "redo";
  const remark = {
    Draw: `There is nothing to ${verb}.`,
    Steps: `To ${verb} an edit, choose Draw.`,
    Play: `There is no move to ${way === "past" ? "take back" : "redo"}.`,
  }[mode];
  redraw({ remark });
}
