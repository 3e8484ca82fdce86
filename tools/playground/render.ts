/** Makes the board, its words and its controls show a state. */
import type { Cell } from "@gridproof/grid-core";
import { escape } from "@gridproof/grid-core/internal";
import type { BoardView, Mark } from "./board.ts";
import { byId, choices, dim, setText } from "./dom.ts";
import { PLAYABLE } from "./problems.ts";
import { MAX_PAINTED_SIDE, type Piece } from "./sketch.ts";
import { cursorOf, gameOf, MODES, sheetsOf, sketchOf, type State } from "./state.ts";
import type { View } from "./work.ts";

export function render(state: State, board: BoardView): void {
  const { problem, mode, view, fault } = state;
  const names = [...PLAYABLE.keys()];
  choices("problems", names, names.indexOf(problem));
  choices("modes", [...MODES], MODES.indexOf(mode));
  Object.assign(document.body.dataset, {
    mode,
    busy: `${state.isWaiting || !!state.hasErrand}`,
    stale: `${!!fault}`,
  });
  setText("title", fault ? "The input cannot be read" : view?.title);
  setText("summary", fault ? fault.message : view?.summary);
  setText("remark", state.remark);
  setText("help", helpOf(state));
  setText("receipt", state.receipt);
  renderQuestions(state);
  renderDrawing(state);
  renderSteps(state);
  renderPlay(state);

  const others = mode === "Draw" ? sketchOf(state)?.pieces.filter(({ tag }) => tag) ?? [] : [];
  board.show(view?.drawing);
  board.mark(view && !fault ? marksOf(state, others) : []);
  renderLegend(view, others[0]);
}

/** What can be done, for when there is no remark. */
function helpOf(state: State): string | undefined {
  const { mode, view, fault, stroke, isWaiting } = state;
  if (fault) return view && "This is the last board that could be read.";
  if (mode === "Steps") return undefined;
  const sketch = sketchOf(state);
  if (!sketch) {
    return isWaiting
      ? undefined
      : `Boards of up to ${MAX_PAINTED_SIDE} cells a side can be painted and played.`;
  }
  if (mode === "Play") return view?.turn || isWaiting ? undefined : "This board has no game.";
  const isTouch = matchMedia("(pointer: coarse)").matches;
  if (stroke?.held) {
    const wayBack = isTouch ? "" : " Escape puts it back.";
    return `Choose a cell for ${sketch.pieceAt(stroke.held)!.label}.${wayBack}`;
  }
  const how = isTouch ? "Tap, or hold and drag," : "Click or drag";
  return sketch.pieces.some(({ cell }) => sketch.canMove(cell))
    ? `${how} to paint or to move a piece.`
    : `${how} to paint. The start and the goal stay in their corners.`;
}

function marksOf(state: State, others: Piece[]): Mark[] {
  const turn = state.mode === "Play" ? state.view?.turn : undefined;
  const marks = (kind: Mark["kind"], cells: (Cell | undefined)[] = []): Mark[] =>
    cells.flatMap((cell) => cell ? [{ kind, cell }] : []);
  const drawn = new Set(state.view!.pieces.map(({ cell }) => `${cell}`));
  const tags = others.flatMap(({ cell, tag }): Mark[] => {
    if (drawn.has(`${cell}`)) return [];
    drawn.add(`${cell}`);
    return [{ kind: "other", cell, text: tag }];
  });
  return [
    ...tags,
    ...marks("pending", state.pending),
    ...marks("held", [state.stroke?.held]),
    ...marks("choice", turn?.choices),
    ...marks("hint", state.showsHint ? [turn?.hint.cell] : []),
    ...marks("cursor", [cursorOf(state)]),
  ];
}

function renderLegend(view: View | undefined, other: Piece | undefined): void {
  const keys = [...view?.drawing.legend ?? []];
  if (other) {
    const key = `<text class="other" x="4" y="16" font-size="14">${other.tag}</text>`;
    keys.push([key, `${other.label}, and so on`]);
  }
  byId("legend").innerHTML = keys.map(([key, label]) =>
    `<li><svg viewBox="0 0 32 22" aria-hidden="true">${key}</svg>${escape(label)}</li>`
  ).join("");
}

function renderQuestions(state: State): void {
  const { questions = 0, answers = [] } = state.view ?? {};
  const { solver, repeat } = PLAYABLE.get(state.problem)!;
  const noun = solver.labels[repeat?.as ?? ""];
  const labels = answers.map((answer, at) => `${noun} ${at + 1}: ${state.fault ? "?" : answer}`);
  const shown = Math.min(sheetsOf(state).now.question, questions - 1);
  choices("questions", questions > 1 ? labels : [], shown);
}

function renderDrawing(state: State): void {
  const { solver, grid } = PLAYABLE.get(state.problem)!;
  const labels = [...grid.cells].map((symbol) =>
    `${symbol} ${solver.labels[symbol].replace(/^an? /, "")}`
  );
  choices("brushes", labels, state.brush);
  const isSquare = grid.rows === grid.columns;
  byId("columns").parentElement!.hidden = isSquare;
  setText("rows-name", isSquare ? "Side" : "Rows");
  const size = sketchOf(state)?.size;
  for (const [axis, id] of ["rows", "columns"].entries()) {
    const [field, side] = [byId(id), `${size?.[axis] ?? ""}`];
    field.readOnly = !size;
    // A field is written only when its side changes, so that what is being typed there stays.
    if (field.defaultValue !== side) field.value = field.defaultValue = side;
  }
  dim("undo", sheetsOf(state).past.length === 0);
  dim("redo", sheetsOf(state).future.length === 0);
}

function renderSteps({ view, mode, step, fault }: State): void {
  const steps = view?.steps ?? 0;
  Object.assign(byId("slider"), { max: `${steps}`, value: `${step}` });
  dim("back", step === 0);
  dim("forth", step >= steps);
  byId("step").parentElement!.hidden = mode !== "Steps" || !view || !!fault;
  setText("step-number", steps === 0 ? "No steps." : `Step ${step} of ${steps}.`);
  const noStep = steps === 0
    ? "There is no route to follow; the board shows why."
    : "This is the start.";
  setText("step", view?.step ?? noStep);
}

function renderPlay(state: State): void {
  const [turn, game] = [state.view?.turn, gameOf(state)];
  const sides = turn && turn.sides.length > 1 ? turn.sides.map((name) => `Play ${name}`) : [];
  choices("sides", sides, sheetsOf(state).now.side);
  dim("hint", !turn?.choices.length);
  dim("take-back", game.past.length === 0);
  dim("restart", game.now.length === 0);
}
