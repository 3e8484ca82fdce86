/// <reference lib="dom" />
/** Joins the page's controls to its state. */
import type { Cell } from "@gridproof/grid-core";
import { decode, largestSide } from "@gridproof/grid-core/internal";
import { BoardView } from "./board.ts";
import { byId, download } from "./dom.ts";
import { edit, gesturesOf, sketchOf } from "./gestures.ts";
import { History } from "./history.ts";
import { fromLink, type Shared, toLink } from "./link.ts";
import { type Chapter, PLAYABLE } from "./problems.ts";
import { Remote } from "./remote.ts";
import { MAX_SHOWN_TEXT, render, renderLegend } from "./render.ts";
import type { Actions, State } from "./state.ts";
import { MAX_PAINTED_SIDE } from "./work.ts";

const MAX_FILE_MIB = 32;
/** Chats and mail cut longer links, and browsers refuse them at about 2 MB. */
const MAX_LINK_LENGTH = 100_000;

export function startPage(script: string): void {
  const chapters: Record<string, Chapter> = JSON.parse(byId("chapters").textContent!);
  const given: Partial<Shared> | null = JSON.parse(byId("given").textContent!);
  const problem = given?.problem ?? Object.keys(chapters)[0];
  const state: State = {
    history: new History({
      problem,
      question: 0,
      text: given?.text ?? Object.values(chapters[problem].inputs)[0],
    }),
    ...{
      mode: "Draw",
      isWaiting: true,
      brush: 1,
      pending: [],
      step: 0,
      side: 0,
      chosen: [],
      showsHint: false,
    },
  };
  const { history } = state;
  // Errands have a worker of their own, so that they neither overtake a view nor are overtaken.
  const [viewer, errands] = [new Remote(script), new Remote(script)];

  const actions: Actions = {
    redraw: (change) => render(Object.assign(state, change), actions, board, chapters),
    update(change) {
      actions.redraw({ showsHint: false, remark: undefined, ...change, isWaiting: true });
      const { mode, step, side, chosen } = state;
      const asked = history.now;
      viewer.call(
        "view",
        asked,
        mode === "Steps" ? { step } : mode === "Play" ? { play: { side, chosen } } : {},
      ).then(
        (view) => {
          history.now = { ...asked, question: Math.min(asked.question, view.questions - 1) };
          board.show(view.drawing, `${view.title}. ${view.summary}`);
          renderLegend(view.drawing.legend);
          actions.redraw({
            view: { ...view, problem: asked.problem },
            input: view.input,
            fault: undefined,
            isWaiting: false,
            pending: [],
          });
        },
        ({ message }) =>
          actions.redraw({ input: undefined, fault: message, isWaiting: false, pending: [] }),
      );
    },
    open(change, run) {
      const isOther = change.problem !== undefined && change.problem !== history.now.problem;
      history.set({ ...history.now, ...change }, run);
      reopen(isOther);
    },
  };
  const board = new BoardView(byId<SVGSVGElement>("board"), gesturesOf(state, actions));
  const reopen = (isOther: boolean): void =>
    actions.update({ input: undefined, step: 0, chosen: [], ...isOther && { side: 0, brush: 1 } });
  const travel = (way: "undo" | "redo"): void => {
    const before = history.now.problem;
    history[way]();
    state.held = undefined;
    reopen(before !== history.now.problem);
  };

  wireBoardTools(state, actions);
  wireSources(state, actions, errands, chapters);
  wireSharing(state, actions, errands);
  byId("undo").onclick = () => travel("undo");
  byId("redo").onclick = () => travel("redo");
  document.onkeydown = (event) => {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    travel(key === "y" || event.shiftKey ? "redo" : "undo");
  };
  actions.update({});
  followLink(actions);
  onhashchange = () => followLink(actions);
}

async function followLink({ open, redraw }: Actions): Promise<void> {
  if (location.hash.length < 2) return;
  try {
    const shared = await fromLink(location.hash.slice(1));
    if (!PLAYABLE.has(shared.problem)) {
      throw new Error("This link is for a problem that this page does not have.");
    }
    open(shared);
  } catch (error) {
    redraw({ remark: (error as Error).message });
  }
}

function wireBoardTools(state: State, actions: Actions): void {
  const { update, redraw } = actions;
  for (const id of ["rows", "columns"]) {
    byId(id).max = `${MAX_PAINTED_SIDE}`;
    byId(id).onchange = () => {
      const sideOf = (id: string): number =>
        Math.max(1, Math.min(MAX_PAINTED_SIDE, Math.round(+byId(id).value) || 1));
      const { rows, columns } = sketchOf(state)?.board ?? {};
      const size: Cell = [sideOf("rows"), sideOf(rows === columns ? "rows" : "columns")];
      if (!edit(state, actions, (sketch) => sketch.resize(size))) redraw({});
    };
  }
  const stepTo = (step: number): void =>
    update({ step: Math.max(0, Math.min(state.view?.steps ?? 0, step)) });
  byId("back").onclick = () => stepTo(state.step - 1);
  byId("forth").onclick = () => stepTo(state.step + 1);
  byId("slider").oninput = () => stepTo(+byId("slider").value);
  byId("hint").onclick = () => redraw({ showsHint: true });
  byId("take-back").onclick = () => update({ chosen: state.chosen.slice(0, -1) });
  byId("restart").onclick = () => update({ chosen: [] });
}

function wireSources(
  state: State,
  { open, redraw }: Actions,
  errands: Remote,
  chapters: Record<string, Chapter>,
): void {
  const area = byId<HTMLTextAreaElement>("text");
  let typing = {};
  area.onfocus = () => typing = {};
  area.oninput = () => open({ text: area.value }, typing);
  area.onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= MAX_SHOWN_TEXT && !area.readOnly) return;
    event.preventDefault();
    open({ text, question: 0 });
  };
  byId("open").onclick = () => byId("file").click();
  byId("file").onchange = async () => {
    const file = byId("file").files?.[0];
    if (file && file.size > MAX_FILE_MIB << 20) {
      redraw({ remark: `This page opens files of up to ${MAX_FILE_MIB} MiB.` });
    } else if (file) open({ text: decode(new Uint8Array(await file.arrayBuffer())), question: 0 });
    byId("file").value = "";
  };

  let seed = 0;
  byId("start").onchange = byId("size").onchange = byId("another").onclick = async () => {
    const [kind, name] = byId("start").value.split(" ");
    const { problem } = state.history.now;
    byId("generator").hidden = kind !== "family";
    if (kind === "input") open({ text: chapters[problem].inputs[name], question: 0 });
    if (kind !== "family") return;
    const most = largestSide(PLAYABLE.get(problem)!.format);
    const size = Math.max(2, Math.min(most, Math.round(+byId("size").value) || 2));
    Object.assign(byId("size"), { max: `${most}`, value: `${size}` });
    redraw({ isWaiting: true });
    open({
      problem,
      text: await errands.call("generate", problem, name, size, ++seed),
      question: 0,
    });
  };
}

function wireSharing({ history }: State, { redraw }: Actions, errands: Remote): void {
  byId("save-input").onclick = () =>
    download(`${history.now.problem}.in`, "text/plain", history.now.text);
  byId("save-picture").onclick = () =>
    errands.call("picture", history.now).then(
      (svg) => download(`${history.now.problem}.svg`, "image/svg+xml", svg),
      () => redraw({ remark: "There is no picture until the text can be read." }),
    );
  byId("share").onclick = async () => {
    const link = await toLink(history.now);
    if (link.length > MAX_LINK_LENGTH) {
      return redraw({ remark: "This board is too large for a link; download its input instead." });
    }
    globalThis.history.replaceState(null, "", `#${link}`);
    const isCopied = await navigator.clipboard?.writeText(location.href).then(
      () => true,
      () => false,
    );
    redraw({
      remark: isCopied
        ? "The link is copied, and is in the address bar."
        : "The link is in the address bar.",
    });
  };
}
