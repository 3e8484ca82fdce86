/** Joins the page's parts to its state. */
import { AddressBar, firstAddress } from "./address.ts";
import { BoardView } from "./board.ts";
import { wireControls } from "./controls.ts";
import { byId } from "./dom.ts";
import { gesturesOf } from "./gestures.ts";
import { advanced } from "./history.ts";
import { followKeys } from "./keys.ts";
import { Memory } from "./memory.ts";
import { followPointer } from "./pointer.ts";
import { type Fault, Remote } from "./remote.ts";
import { render } from "./render.ts";
import { renderSources, wireSources } from "./sources.ts";
import { type Actions, gameOf, sharedOf, sheetsOf, sketchOf, type State } from "./state.ts";
import { TextBox } from "./textbox.ts";
import type { ViewOptions } from "./work.ts";

export async function startPage(script: string): Promise<void> {
  const memory = new Memory(byId("given").textContent!);
  const addressBar = new AddressBar();
  const state: State = { ...memory.load(), brush: 1, isWaiting: true, pending: [] };
  // Errands have a worker of their own, so that they neither overtake a view nor are overtaken.
  const [viewer, errands] = [new Remote(script), new Remote(script)];

  const actions: Actions = {
    redraw(change) {
      render(Object.assign(state, change), board);
      renderSources(state);
      textBox.render(state);
    },
    update(change) {
      if ((change.problem ?? state.problem) !== state.problem) {
        const unseen = { view: undefined, fault: undefined, cursor: undefined };
        Object.assign(state, unseen, { pending: [], step: 0, brush: 1 });
      }
      Object.assign(state, { stroke: undefined, remark: undefined, showsHint: false, ...change });
      memory.save(state);
      addressBar.show(sharedOf(state));
      const unkept = memory.unsaved.has(state.problem)
        ? "board"
        : state.mode === "Play" && memory.unsaved.has("games") && "game";
      const remark = unkept
        ? `This browser has no room to keep this ${unkept} over a reload.`
        : state.remark;
      actions.redraw({ isWaiting: true, remark, receipt: undefined });
      const arrive = (change: Partial<State>): void =>
        actions.redraw({ ...change, isWaiting: false, pending: [] });
      viewer.call("view", sharedOf(state), viewOptionsOf(state)).then(
        (view) => arrive({ view, fault: undefined }),
        (fault: Fault) => arrive({ fault }),
      );
    },
    setSheets: (sheets, change) =>
      actions.update({
        histories: { ...state.histories, [change?.problem ?? state.problem]: sheets },
        ...change,
      }),
    amend(sheet, change) {
      const sheets = sheetsOf(state);
      actions.setSheets({ ...sheets, now: { ...sheets.now, ...sheet } }, change);
    },
    open({ problem, question, text }, change) {
      const sheets = state.histories[problem];
      const now = { ...sheets.now, question, text };
      actions.setSheets(
        text === sheets.now.text ? { ...sheets, now } : advanced(sheets, now),
        { problem, step: 0, cursor: undefined, ...change },
      );
    },
  };
  const board = new BoardView(byId<SVGSVGElement>("board"));
  const textBox = new TextBox(state, actions);

  onhashchange = ({ newURL }) => addressBar.follow(newURL, state, actions);
  await addressBar.follow(firstAddress(), state, actions);
  onbeforeunload = (event) => void (memory.unsaved.size > 0 && event.preventDefault());
  const gestures = gesturesOf(state, actions);
  followPointer(board, gestures);
  followKeys(state, actions, gestures);
  wireControls(state, actions);
  wireSources(state, actions, errands);
}

function viewOptionsOf(state: State): ViewOptions {
  if (state.mode === "Steps") return { step: state.step };
  if (state.mode === "Draw" || !sketchOf(state)) return {};
  return { play: { side: sheetsOf(state).now.side, chosen: gameOf(state).now } };
}
