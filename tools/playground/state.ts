import type { Cell } from "@gridproof/grid-core";
import type { Input } from "@gridproof/grid-core/kit";
import type { History } from "./history.ts";
import type { Shared } from "./link.ts";
import type { View } from "./work.ts";

export const MODES = ["Draw", "Steps", "Play"] as const;

/** All that the page shows follows from this. */
export interface State {
  history: History<Shared>;
  mode: typeof MODES[number];
  /** The last that could be made, and its problem. It stays while the text is bad. */
  view?: View & { problem: string };
  /** The text as data, while it is good and the board is small enough to paint. */
  input?: Input;
  /** What is wrong with the text. */
  fault?: string;
  /** A word on what was just done. */
  remark?: string;
  isWaiting: boolean;
  /** The place of the symbol to paint among the board's. */
  brush: number;
  /** The piece that is being moved. */
  held?: Cell;
  /** Cells that have been painted since the view was made. */
  pending: Cell[];
  step: number;
  side: number;
  chosen: Cell[];
  showsHint: boolean;
}

/** What the controls can ask for. */
export interface Actions {
  /** Changes the state, and works the view out again. */
  update(change: Partial<State>): void;
  /** Changes only what the view does not depend on. */
  redraw(change: Partial<State>): void;
  /** Takes another board, or another question of this one. */
  open(change: Partial<Shared>, run?: unknown): void;
}
