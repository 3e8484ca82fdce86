/** A failure's input, drawn: with the right answer's route for a small WA, and otherwise bare. */
import { drawText, Picture, textOptions } from "@gridproof/grid-core/internal";
import type { Scene } from "@gridproof/grid-core/kit";
import { TURNED } from "../cases/symmetry.ts";
import { graphDrawingsOf, keepFirst, MAX_DRAWN_TIMES, scenesOf } from "../format/mod.ts";
import { lineOfWord } from "../problem/compare.ts";
import { explainedAt, inputOf, unlessInvalid } from "../problem/input.ts";
import type { Problem } from "../problem/problem.ts";
import { type Result, wrongWordOf } from "./trial.ts";

const MAX_EXPLAINED_BYTES = 10_000;
const MAX_BARE_BOARDS = 4;
const MAX_LISTED_STEPS = 50;
const ON_SCREEN = { rows: 14, columns: 30, steps: 5 };

/** For a failure's input, and then for its twin. */
function scenesFor(problem: Problem, failure: Result): Scene[][] {
  const { case: { input }, ruling: { twin } } = failure;
  const route = routeTo(problem, failure);
  const own = route ? [route] : blamed(problem, failure, bareScenes(problem, input, problem.name));
  if (!twin) return [own];
  const turned = bareScenes(problem, twin.input, `${problem.name}, ${TURNED[twin.turn]}`);
  return [own, blamed(problem, failure, turned)];
}

/** The solver's explanation of the first answer that a run got wrong. */
function routeTo(problem: Problem, failure: Result): Scene | undefined {
  const [{ solver }, { input }] = [problem, failure.case];
  if (!solver?.explain || input.length > MAX_EXPLAINED_BYTES) return undefined;
  const wrong = wrongWordOf(problem, failure);
  if (wrong === undefined) return undefined;
  return unlessInvalid(() => explainedAt(solver, input, wrong))?.scene();
}

function bareScenes(problem: Problem, input: Uint8Array, title: string): Scene[] {
  const times = input.length <= MAX_EXPLAINED_BYTES ? Infinity : MAX_DRAWN_TIMES;
  const data = inputOf(problem, input, keepFirst(times, Infinity));
  const scenes = [...scenesOf(problem.format, data, title).take(MAX_DRAWN_TIMES)];
  if (scenes.length === 1) return scenes;
  return scenes.map((scene, at) => ({ ...scene, title: `${scene.title} (board ${at + 1})` }));
}

/** Of many boards, those that are most likely to be the one that fails. */
function blamed(problem: Problem, failure: Result, scenes: Scene[]): Scene[] {
  if (scenes.length <= MAX_BARE_BOARDS) return scenes;
  const [{ expected = "", shrunk }, wrong] = [failure.case, wrongWordOf(problem, failure)];
  const hasLineEach = lineOfWord(expected, Infinity) === scenes.length - 1;
  if (wrong !== undefined && hasLineEach) return [scenes[lineOfWord(expected, wrong)]];
  // Shrinking drops all that comes after the test that fails.
  return shrunk ? scenes.slice(-MAX_BARE_BOARDS) : scenes.slice(0, MAX_BARE_BOARDS);
}

/** Nothing if the input has no board, and no small graph. */
export async function failureSvg(problem: Problem, failure: Result): Promise<string | undefined> {
  const picture = new Picture();
  for (const scene of scenesFor(problem, failure).flat()) await picture.add(scene);
  const { input } = failure.case;
  const data = input.length <= MAX_EXPLAINED_BYTES && inputOf(problem, input);
  const graphs = data
    ? graphDrawingsOf(problem.format, data, problem.name).take(MAX_BARE_BOARDS)
    : [];
  for (const drawing of graphs) picture.addDrawing(drawing);
  return picture.isEmpty ? undefined : picture.toString();
}

/** The right answer's steps in words, where there is a route to show. */
export function failureSteps(problem: Problem, failure: Result): string[] {
  if (failure.case.input.length > MAX_EXPLAINED_BYTES) return [];
  const steps = scenesFor(problem, failure)[0][0]?.steps;
  const length = Math.min(steps?.length ?? 0, MAX_LISTED_STEPS);
  return Array.from({ length }, (_, at) => steps.at(at));
}

/** The lines of each board that fits on a screen beside the rest of the report. Any of them may be the one that fails. */
export function failureDrawing(problem: Problem, failure: Result): string[] {
  if (failure.case.input.length > MAX_EXPLAINED_BYTES) return [];
  return scenesFor(problem, failure).flat().flatMap(sceneText);
}

function sceneText(scene: Scene): string[] {
  if (scene.grid.rows > ON_SCREEN.rows || scene.grid.columns > ON_SCREEN.columns) {
    return [];
  }
  const { steps, arrows, region } = scene;
  const more = steps.length - ON_SCREEN.steps;
  const brief = {
    ...scene,
    region: arrows.length > 0 ? undefined : region,
    steps: { ...steps, length: Math.min(steps.length, ON_SCREEN.steps) },
  };
  return [
    ...drawText(brief, { ...textOptions(), width: 100, isCompact: true }).trimEnd().split("\n"),
    ...more > 0 ? [`... and ${more} more; the picture has them all.`] : [],
  ];
}
