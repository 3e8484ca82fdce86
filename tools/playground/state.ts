import type { Cell } from "@gridproof/grid-core";
import { type History, historyOf } from "./history.ts";
import type { Shared } from "./link.ts";
import { PLAYABLE } from "./problems.ts";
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
export class State {
  problem: string = [...PLAYABLE.keys()][0];
  /** By problem. A history is replaced, never changed. */
  histories: Record<string, History<Sheet>> = {};
  /** The cells that were chosen, by {@linkcode gameName}. So a board that returns has its game. */
  games: Record<string, History<Cell[]>> = {};
  mode: typeof MODES[number] = "Draw";
  step = 0;
  /** The place of the symbol to paint among the board's. */
  brush = 1;
  stroke?: Stroke;
  /** The keyboard's cell, once it has left the piece. */
  cursor?: Cell;
  /** The last that could be made for this problem. It stays while the text is bad. */
  view?: View;
  /** What is wrong with the text. */
  fault?: Fault;
  /** Whether the view is older than the rest. */
  isWaiting = true;
  /** Cells that have been painted since the view was made. */
  pending: Cell[] = [];
  /** Whether a board or a picture is being made. */
  hasErrand?: boolean;
  showsHint?: boolean;
  /** A word on what was just done, beside the board. */
  remark?: string;
  /** What came of opening, saving or copying. It is shown beside those buttons. */
  receipt?: string;
}

/** It is loaded from the tab's memory, and changed by actions.ts. */
export const state: State = new State();

export function shownSheets(): History<Sheet> {
  return state.histories[state.problem];
}

export function shownBoard(): Shared {
  const { question, text } = shownSheets().now;
  return { problem: state.problem, question, text };
}

export function gameName(): string {
  return `${state.problem} ${shownSheets().now.side} ${shownSketch()?.position}`;
}

export function shownGame(): History<Cell[]> {
  return state.games[gameName()] ?? historyOf([]);
}

let last: { sheet: Sheet; sketch?: Sketch } | undefined;

/** The board as data, while the text is good and the board is small enough to paint and play on. */
export function shownSketch(): Sketch | undefined {
  const sheet = shownSheets().now;
  if (last?.sheet !== sheet) last = { sheet, sketch: sketchIfPossible(shownBoard()) };
  return last.sketch;
}
