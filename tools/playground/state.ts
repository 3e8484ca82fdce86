import type { Cell } from "@gridproof/grid-core";
import { clamped } from "./board.ts";
import { type History, historyOf } from "./history.ts";
import type { Shared } from "./link.ts";
import type { Fault } from "./remote.ts";
import { type Sketch, sketchIfPossible } from "./sketch.ts";
import type { View } from "./work.ts";

export const MODES = ["Draw", "Steps", "Play"] as const;

/** One step of undo: an input, and how it was looked at. */
export interface Sheet {
  text: string;
  /** Which of the input's answers is shown, from 0. */
  question: number;
  /** Whom the player plays as. */
  side: number;
}

/** An edit that is under way. It becomes one step of undo, and can still be cancelled. */
export interface Stroke {
  before: History<Sheet>;
  /** What it paints. */
  symbol?: string;
  /** Where the piece that it moves is now. */
  held?: Cell;
  /** Whether letting go puts that piece down. After a mere tap it waits for a second. */
  isDropping?: boolean;
}

/** All that the page shows follows from this. */
export interface State {
  problem: string;
  /** By problem. A history is replaced, never changed. */
  histories: Record<string, History<Sheet>>;
  /** The cells that were chosen, by {@linkcode gameName}. So a board that returns has its game. */
  games: Record<string, History<Cell[]>>;
  mode: typeof MODES[number];
  step: number;
  /** The place of the symbol to paint among the board's. */
  brush: number;
  stroke?: Stroke;
  /** The keyboard's cell, once it has left the piece. */
  cursor?: Cell;
  /** The last that could be made for this problem. It stays while the text is bad. */
  view?: View;
  /** What is wrong with the text. */
  fault?: Fault;
  /** Whether the view is older than the rest. */
  isWaiting: boolean;
  /** Cells that have been painted since the view was made. */
  pending: Cell[];
  /** Whether a board or a picture is being made. */
  hasErrand?: boolean;
  showsHint?: boolean;
  /** A word on what was just done, beside the board. */
  remark?: string;
  /** What came of opening, saving or copying. It is shown beside those buttons. */
  receipt?: string;
}

/** What the controls can ask for. */
export interface Actions {
  /** Changes only what the view does not depend on. */
  redraw(change: Partial<State>): void;
  /** Changes the state, ends any stroke, and works the view out again. */
  update(change: Partial<State>): void;
  /** Updates with a new history for the problem shown. */
  setSheets(sheets: History<Sheet>, change?: Partial<State>): void;
  /** Updates with a change to the sheet shown, which is no step of undo. */
  amend(sheet: Partial<Sheet>, change?: Partial<State>): void;
  /** Takes another board, as a step of undo. */
  open(board: Shared, change?: Partial<State>): void;
}

export function sheetsOf({ histories, problem }: State): History<Sheet> {
  return histories[problem];
}

export function sharedOf(state: State): Shared {
  const { question, text } = sheetsOf(state).now;
  return { problem: state.problem, question, text };
}

export function gameName(state: State): string {
  return `${state.problem} ${sheetsOf(state).now.side} ${sketchOf(state)?.position}`;
}

export function gameOf(state: State): History<Cell[]> {
  return state.games[gameName(state)] ?? historyOf([]);
}

/** The keyboard's cell. It starts on the piece that is to move. */
export function cursorOf({ cursor, view }: State): Cell | undefined {
  return view && clamped(cursor ?? view.turn?.from ?? view.pieces[0]?.cell ?? [1, 1], view.drawing);
}

let last: { sheet: Sheet; sketch?: Sketch } | undefined;

/** The board as data, while the text is good and the board is small enough to paint and play on. */
export function sketchOf(state: State): Sketch | undefined {
  const sheet = sheetsOf(state).now;
  if (last?.sheet !== sheet) last = { sheet, sketch: sketchIfPossible(sharedOf(state)) };
  return last.sketch;
}
