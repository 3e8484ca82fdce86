/** The buttons and fields beside the board: what they show, and what they do. */
import { amend, redraw, update } from "./actions.ts";
import { button, byId, choices, numberIn, setText } from "./dom.ts";
import { edit } from "./gestures.ts";
import { advanced } from "./history.ts";
import { giveHint, setGame, travel } from "./play.ts";
import { PLAYABLE } from "./problems.ts";
import { MAX_PAINTED_SIDE } from "./sketch.ts";
import { MODES, shownGame, shownSheets, shownSketch, state } from "./state.ts";

const CUT = "Cells were cut off, and any piece on them has moved in. Undo brings them back.";
const BAD_SIDE = `Not changed: a side is a whole number from 1 to ${MAX_PAINTED_SIDE}.`;

export function renderControls(): void {
  const { problem, mode } = state;
  const names = [...PLAYABLE.keys()];
  choices("problems", names, names.indexOf(problem), (at) => update({ problem: names[at] }));
  choices(
    "modes",
    MODES,
    MODES.indexOf(mode),
    (at) => update({ mode: MODES[at], cursor: undefined }),
  );
  renderQuestions();
  renderDrawing();
  renderSteps();
  renderPlay();
}

function renderQuestions(): void {
  const { questions = 0, answers = [] } = state.view ?? {};
  const { solver, repeat } = PLAYABLE.get(state.problem)!;
  const noun = solver.labels[repeat?.as ?? ""];
  const labels = answers.map((answer, at) => `${noun} ${at + 1}: ${state.fault ? "?" : answer}`);
  const shown = Math.min(shownSheets().now.question, questions - 1);
  const ask = (question: number): void => amend({ question }, { step: 0, cursor: undefined });
  choices("questions", questions > 1 ? labels : [], shown, ask);
}

function renderDrawing(): void {
  const { solver, grid } = PLAYABLE.get(state.problem)!;
  const labels = [...grid.cells].map((symbol) =>
    `${symbol} ${solver.labels[symbol].replace(/^an? /, "")}`
  );
  choices("brushes", labels, state.brush, (brush) => redraw({ brush, stroke: undefined }));
  const isSquare = grid.rows === grid.columns;
  byId("columns").parentElement!.hidden = isSquare;
  setText("rows-name", isSquare ? "Side" : "Rows");
  const size = shownSketch()?.size;
  for (const [axis, id] of ["rows", "columns"].entries()) {
    const [field, shown] = [byId(id), `${size?.[axis] ?? ""}`];
    field.max = `${MAX_PAINTED_SIDE}`;
    field.readOnly = !size;
    // A field is written only when its side changes, so that what is being typed there stays.
    if (field.defaultValue !== shown) field.value = field.defaultValue = shown;
    field.onchange = () => {
      const side = numberIn(id);
      if (!side) return redraw({ remark: BAD_SIDE });
      const [rows, columns] = isSquare ? [side, side] : size!.with(axis, side);
      const remark = side < size![axis] ? CUT : undefined;
      edit((sketch) => sketch.resize([rows, columns]), { remark });
    };
  }
  button("undo", shownSheets().past.length > 0, () => travel("past", "Draw"));
  button("redo", shownSheets().future.length > 0, () => travel("future", "Draw"));
}

function renderSteps(): void {
  const [{ step }, steps, slider] = [state, state.view?.steps ?? 0, byId("slider")];
  const stepTo = (step: number): void => update({ step: Math.max(0, Math.min(steps, step)) });
  Object.assign(slider, { max: `${steps}`, value: `${step}` });
  slider.oninput = () => stepTo(+slider.value);
  button("back", step > 0, () => stepTo(step - 1));
  button("forth", step < steps, () => stepTo(step + 1));
}

function renderPlay(): void {
  const [turn, game] = [state.view?.turn, shownGame()];
  const sides = turn && turn.sides.length > 1 ? turn.sides.map((name) => `Play ${name}`) : [];
  choices("sides", sides, shownSheets().now.side, (side) => amend({ side }, { cursor: undefined }));
  button("hint", !!turn?.choices.length, giveHint);
  button("take-back", game.past.length > 0, () => travel("past", "Play"));
  button("restart", game.now.length > 0, () => game.now.length > 0 && setGame(advanced(game, [])));
}
