/// <reference lib="dom" />
/** Makes the page show a state. */
import { count, type SymbolsValue } from "@gridproof/grid-core/kit";
import type { BoardView, Mark } from "./board.ts";
import { byId, choices, element } from "./dom.ts";
import { type Chapter, PLAYABLE } from "./problems.ts";
import { questionsOf } from "./sketch.ts";
import { type Actions, MODES, type State } from "./state.ts";
import { MAX_PAINTED_SIDE } from "./work.ts";
import type { Cell } from "@gridproof/grid-core";

/** A browser takes seconds to lay out a longer text. */
export const MAX_SHOWN_TEXT = 150_000;

export function render(
  state: State,
  actions: Actions,
  board: BoardView,
  chapters: Record<string, Chapter>,
): void {
  const { history, mode, view, fault, remark, isWaiting } = state;
  const { problem, text } = history.now;
  const names = [...PLAYABLE.keys()];
  choices(
    "problems",
    names,
    names.indexOf(problem),
    (at) =>
      actions.open({
        problem: names[at],
        question: 0,
        text: Object.values(chapters[names[at]].inputs)[0],
      }),
  );
  choices(
    "modes",
    [...MODES],
    MODES.indexOf(mode),
    (at) => actions.update({ mode: MODES[at], step: 0, chosen: [], held: undefined }),
  );
  for (const some of MODES) byId(some.toLowerCase()).hidden = some !== mode;
  if (document.body.dataset.problem !== problem) renderChapter(problem, chapters[problem]);
  document.body.dataset.busy = `${isWaiting}`;
  document.body.dataset.stale = `${!!fault}`;
  document.body.dataset.touch = `${mode === "Draw" && !!state.input}`;

  const area = byId<HTMLTextAreaElement>("text");
  area.readOnly = text.length > MAX_SHOWN_TEXT;
  const shown = area.readOnly ? `${text.slice(0, 4000)}\n...` : text;
  // Setting it would move the caret. The element keeps LF alone.
  if (area.value !== shown.replace(/\r\n?/g, "\n")) area.value = shown;
  area.setAttribute("aria-invalid", `${!!fault}`);
  byId("fault").textContent = fault ?? "";
  const tooLong = area.readOnly &&
    `The text has ${count(text.length, "character")}; only its start is shown.`;
  byId("notes").textContent = [tooLong, ...fault ? [] : view?.notes ?? []].filter(Boolean).join(
    "\n",
  );
  byId("remark").textContent = remark ?? "";
  byId("undo").disabled = !history.canUndo;
  byId("redo").disabled = !history.canRedo;
  if (!view) return;

  byId("title").textContent = view.title;
  byId("summary").textContent = fault ? "This is the last board that could be read." : view.summary;
  renderQuestions(state, actions);
  if (mode === "Draw") renderDrawing(state, actions);
  else if (mode === "Steps") renderSteps(state);
  else renderPlay(state, actions);
  const marks = (kind: Mark, cells: (Cell | undefined)[] = []): [Mark, Cell][] =>
    cells.flatMap((cell) => cell ? [[kind, cell]] : []);
  board.mark([
    ...marks("pending", state.pending),
    ...marks("held", [state.held]),
    ...marks("choice", view.turn?.choices),
    ...marks("hint", state.showsHint ? [view.turn?.hint.cell] : []),
  ]);
}

export function renderLegend(legend: [key: string, label: string][]): void {
  byId("legend").replaceChildren(
    ...legend.map(([key, label]) =>
      element(
        "li",
        {},
        element("span", { innerHTML: `<svg viewBox="0 0 32 22" aria-hidden="true">${key}</svg>` }),
        label,
      )
    ),
  );
}

function renderChapter(problem: string, { rules, inputs }: Chapter): void {
  document.body.dataset.problem = problem;
  byId("rules").innerHTML = rules;
  const group = (label: string, kind: string, names: string[]): Element =>
    element(
      "optgroup",
      { label },
      ...names.map((name) => new Option(name.replaceAll("-", " "), `${kind} ${name}`)),
    );
  const [fixtures, families] = [
    Object.keys(inputs),
    PLAYABLE.get(problem)!.families!.filter(({ kind }) => kind !== "bulk"),
  ];
  byId("start").replaceChildren(
    new Option("Choose a board", ""),
    group("Samples", "input", fixtures.filter((name) => name.startsWith("sample"))),
    group("Traps", "input", fixtures.filter((name) => !name.startsWith("sample"))),
    group("Generated", "family", families.map(({ name }) => name)),
  );
  byId("generator").hidden = true;
}

function renderQuestions({ view, history }: State, { open }: Actions): void {
  const { questions, answers, problem } = view!;
  const noun = questionsOf(PLAYABLE.get(problem)!.format)?.label;
  const labels = Array.from(
    { length: questions > 1 ? Math.min(questions, 100) : 0 },
    (_, at) => `${noun} ${at + 1}: ${answers[at] ?? "none"}`,
  );
  choices("questions", labels, history.now.question, (question) => open({ question }, "question"));
}

function renderDrawing({ view, input, brush, fault, isWaiting }: State, { update }: Actions): void {
  const { problem, drawing: { rows, columns, first } } = view!;
  const board = Object.values(PLAYABLE.get(problem)!.format.values).find(({ kind }) =>
    kind === "symbols"
  ) as SymbolsValue;
  const labels = [...board.cells].map((symbol) =>
    `${symbol} ${board.names?.[symbol].replace(/^an? /, "") ?? ""}`
  );
  choices("brushes", labels, brush, (brush) => update({ brush }));
  byId("tools").disabled = !input;
  byId("too-large").hidden = !!input || !!fault || isWaiting;
  byId("too-large").textContent =
    `Boards of up to ${MAX_PAINTED_SIDE} cells a side can be painted and played.`;
  const isSquare = board.rows === board.columns;
  byId("columns").parentElement!.hidden = isSquare;
  byId("rows-name").textContent = isSquare ? "Side" : "Rows";
  if (isWaiting) return;
  // A frame adds a line on either side.
  byId("rows").value = `${rows - 2 * (1 - first)}`;
  byId("columns").value = `${columns - 2 * (1 - first)}`;
}

function renderSteps({ view, step }: State): void {
  const { steps } = view!;
  Object.assign(byId("slider"), { max: `${steps}`, value: `${step}`, disabled: steps === 0 });
  byId("back").setAttribute("aria-disabled", `${step === 0}`);
  byId("forth").setAttribute("aria-disabled", `${step >= steps}`);
  byId("step-number").textContent = steps === 0 ? "No steps" : `Step ${step} of ${steps}`;
  byId("step").textContent = view!.step ??
    (steps === 0 ? "There is no route to follow; the board shows why." : "This is the start.");
}

function renderPlay(
  { view, side, chosen, showsHint, isWaiting }: State,
  { update }: Actions,
): void {
  const { turn } = view!;
  const sides = turn && turn.sides.length > 1 ? turn.sides.map((name) => `Play ${name}`) : [];
  choices("sides", sides, side, (side) => update({ side, chosen: [] }));
  byId("hint").disabled = !turn?.choices.length;
  byId("take-back").disabled = byId("restart").disabled = chosen.length === 0;
  byId("advice").textContent = !turn && !isWaiting
    ? "This board cannot be played: it is too large, or has no answer."
    : showsHint
    ? turn?.hint.text ?? ""
    : "";
}
