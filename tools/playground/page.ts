/// <reference lib="dom" />
/** Joins the page's parts to its state. */
import type { Cell } from "@gridproof/grid-core";
import { AddressBar, firstAddress } from "./address.ts";
import { BoardView } from "./board.ts";
import { byId, numberIn } from "./dom.ts";
import { edit, gesturesOf } from "./gestures.ts";
import { advanced } from "./history.ts";
import { followKeys } from "./keys.ts";
import type { Shared } from "./link.ts";
import { Memory } from "./memory.ts";
import { giveHint, setGame } from "./play.ts";
import { followPointer } from "./pointer.ts";
import { PLAYABLE } from "./problems.ts";
import { type Fault, Remote } from "./remote.ts";
import { render } from "./render.ts";
import { MAX_PAINTED_SIDE } from "./sketch.ts";
import { renderSources, wireSources } from "./sources.ts";
import { type Actions, gameOf, sharedOf, sheetsOf, sketchOf, type State } from "./state.ts";
import { TextBox } from "./textbox.ts";
import { travel } from "./undo.ts";
import type { Angle } from "./work.ts";

const CUT = "Cells were cut off, and any piece on them has moved in. Undo brings them back.";

export async function startPage(script: string): Promise<void> {
  const given: Partial<Shared> | null = JSON.parse(byId("given").textContent!);
  const memory = new Memory(byId("given").textContent!);
  const addressBar = new AddressBar();
  const texts = [...PLAYABLE].map(([name, { inputs }]) => [
    name,
    (name === given?.problem ? given.text : undefined) ?? inputs["sample-1"],
  ]);
  const state: State = {
    ...memory.load(given?.problem ?? texts[0][0], Object.fromEntries(texts)),
    brush: 1,
    isWaiting: true,
    pending: [],
  };
  // Errands have a worker of their own, so that they neither overtake a view nor are overtaken.
  const [viewer, errands] = [new Remote(script), new Remote(script)];

  const actions: Actions = {
    redraw(change) {
      render(Object.assign(state, change), actions, board);
      renderSources(state);
      textBox.render(state);
    },
    update(change) {
      if ((change.problem ?? state.problem) !== state.problem) {
        Object.assign(state, {
          view: undefined,
          fault: undefined,
          cursor: undefined,
          pending: [],
          step: 0,
          brush: 1,
        });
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
      viewer.call("view", sharedOf(state), angleOf(state)).then(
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

function angleOf(state: State): Angle {
  if (state.mode === "Steps") return { step: state.step };
  if (state.mode === "Draw" || !sketchOf(state)) return {};
  return { play: { side: sheetsOf(state).now.side, chosen: gameOf(state).now } };
}

function wireControls(state: State, actions: Actions): void {
  const { update, redraw } = actions;
  for (const [axis, id] of ["rows", "columns"].entries()) {
    byId(id).max = `${MAX_PAINTED_SIDE}`;
    byId(id).onchange = () => {
      const [side, { size, grid }] = [numberIn(id), sketchOf(state)!];
      if (!side) {
        return redraw({
          remark: `Not changed: a side is a whole number from 1 to ${MAX_PAINTED_SIDE}.`,
        });
      }
      const sides: Cell = grid.rows === grid.columns
        ? [side, side]
        : axis === 0
        ? [side, size[1]]
        : [size[0], side];
      const remark = side < size[axis] ? CUT : undefined;
      edit(state, actions, (sketch) => sketch.resize(sides), { remark });
    };
  }
  byId("undo").onclick = () => travel(state, actions, "past", "Draw");
  byId("redo").onclick = () => travel(state, actions, "future", "Draw");

  const stepTo = (step: number): void =>
    update({ step: Math.max(0, Math.min(state.view?.steps ?? 0, step)) });
  byId("back").onclick = () => stepTo(state.step - 1);
  byId("forth").onclick = () => stepTo(state.step + 1);
  byId("slider").oninput = () => stepTo(+byId("slider").value);

  byId("hint").onclick = () => giveHint(state, actions);
  byId("take-back").onclick = () => travel(state, actions, "past", "Play");
  byId("restart").onclick = () => {
    if (gameOf(state).now.length > 0) setGame(state, actions, advanced(gameOf(state), []));
  };
}
