/** The ways to change the state. */
import { advanced, type History } from "./history.ts";
import type { Shared } from "./link.ts";
import { keepDrawing, save, unsaved } from "./memory.ts";
import { type Fault, Remote } from "./remote.ts";
import {
  type Sheet,
  shownBoard,
  shownGame,
  shownSheets,
  shownSketch,
  type State,
  state,
} from "./state.ts";
import type { ViewOptions } from "./work.ts";

const viewer = new Remote();

/** Settles once the view has caught up with the last update. If another update comes, it never does. */
export let viewed: Promise<void>;

/** Each makes a part of the page show the state. */
export const renderers: (() => void)[] = [];

/** Changes only what the view does not depend on. */
export function redraw(change: Partial<State>): void {
  Object.assign(state, change);
  for (const render of renderers) render();
}

/** Changes the state, ends any stroke, and works the view out again. */
export function update(change: Partial<State>): void {
  if ((change.problem ?? state.problem) !== state.problem) {
    const unseen = { view: undefined, fault: undefined, cursor: undefined };
    Object.assign(state, unseen, { pending: [], step: 0, brush: 1 });
  }
  Object.assign(state, { stroke: undefined, remark: undefined, showsHint: false, ...change });
  save();
  const unkept = unsaved.has(state.problem)
    ? "board"
    : state.mode === "Play" && unsaved.has("games") && "game";
  if (unkept) state.remark = `This browser has no room to keep this ${unkept}.`;
  redraw({ isWaiting: true, receipt: undefined });
  viewed = viewer.call("view", shownBoard(), viewOptions()).then(
    (view) => redraw({ view, fault: undefined, isWaiting: false, pending: [] }),
    (fault: Fault) => redraw({ fault, isWaiting: false, pending: [] }),
  );
}

/** Updates with a new history for the problem shown. */
export function setSheets(sheets: History<Sheet>, change?: Partial<State>): void {
  const histories = { ...state.histories, [change?.problem ?? state.problem]: sheets };
  update({ histories, ...change });
}

/** Updates with a change to the sheet shown, which is no step of undo. */
export function amend(sheet: Partial<Sheet>, change?: Partial<State>): void {
  setSheets({ ...shownSheets(), now: { ...shownSheets().now, ...sheet } }, change);
}

/** Takes another board, as a step of undo. */
export function openBoard({ problem, question, text }: Shared, change?: Partial<State>): void {
  const sheets = state.histories[problem];
  const now = { ...sheets.now, question, text };
  keepDrawing(sheets.now.text, text);
  setSheets(
    text === sheets.now.text ? { ...sheets, now } : advanced(sheets, now),
    { problem, step: 0, cursor: undefined, ...change },
  );
}

function viewOptions(): ViewOptions {
  if (state.mode === "Steps") return { step: state.step };
  if (state.mode === "Draw" || !shownSketch()) return {};
  return { play: { side: shownSheets().now.side, chosen: shownGame().now } };
}
