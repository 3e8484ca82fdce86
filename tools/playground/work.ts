/** All that takes time. It runs in a worker, and is a thin shell over the library. */
import { type Cell, InputError } from "@gridproof/grid-core";
import {
  drawAlone,
  extentOf,
  type Fields,
  Picture,
  scenesOf,
  write,
} from "@gridproof/grid-core/internal";
import { type Game, type Input, libraryOf, Random, type Scene } from "@gridproof/grid-core/kit";
import { inputOf } from "../problem/input.ts";
import type { Shared } from "./link.ts";
import { PLAYABLE } from "./problems.ts";
import { questionsOf } from "./sketch.ts";

/** What is asked of a board: its whole solution, some steps of it, or a turn of a game. */
export interface Angle {
  step?: number;
  play?: { side: number; chosen: Cell[] };
}

export interface View {
  answers: string[];
  questions: number;
  notes: string[];
  title: string;
  summary: string;
  drawing: Awaited<ReturnType<typeof drawAlone>> & ReturnType<typeof extentOf>;
  /** Only where the board is small enough to paint and play on. */
  input?: Input;
  steps: number;
  /** The last step taken, in words. */
  step?: string;
  turn?: Pick<Game, "sides"> & Omit<ReturnType<Game["turn"]>, "scene">;
}

export const MAX_PAINTED_SIDE = 60;
const MAX_PAINTED_TEXT = 100_000;
const MAX_LISTED_ANSWERS = 100;

interface Study {
  key: string;
  input: Input;
  facts: Pick<View, "answers" | "questions" | "notes">;
  scene: Scene;
  game?(): Game;
}

let last: Study | undefined;

function study({ problem: name, question, text }: Shared, isForPlay = false): Study {
  // A scene is good only until the next search, and a game makes many.
  const key = `${name} ${question} ${isForPlay} ${text}`;
  if (last?.key === key) return last;
  last = undefined;
  const problem = PLAYABLE.get(name)!;
  const library = libraryOf(problem);
  const notes: string[] = [];
  const answers = library.answer(text, { onNote: (note) => notes.push(note) });
  const input = inputOf({ format: problem.format, solver: problem }, text);
  const repeat = questionsOf(problem.format);
  const questions = repeat ? ((input as Fields)[repeat.as] as Fields[]).length : 1;
  question = Math.min(question, questions - 1);
  // The question alone is an input too, with one board and one answer.
  const alone = repeat
    ? { ...input, [repeat.as]: [((input as Fields)[repeat.as] as Fields[])[question]] }
    : input;

  let scene: Scene | undefined, game: Game | undefined;
  try {
    scene = library.explained(input).drop(question).next().value?.scene();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notes.push(error.message);
  }
  const title = question < answers.length ? `Answer ${answers[question]}` : "No answer";
  return last = {
    key,
    input,
    facts: { answers: answers.slice(0, MAX_LISTED_ANSWERS).map(String), questions, notes },
    scene: scene ?? { ...scenesOf(problem.format, alone, "").next().value, title, summary: "" },
    game: scene && problem.game &&
      (() => game ??= library.use(alone, (board) => problem.game!(board, 0))[0]),
  };
}

function sceneAt({ scene }: Study, step: number | undefined): Scene {
  return step === undefined || !scene.after
    ? scene
    : { ...scene, ...scene.after(Math.min(step, scene.steps.length)) };
}

export const work = {
  async view(shared: Shared, { step, play }: Angle): Promise<View> {
    const studied = study(shared, !!play);
    const { grid, steps } = studied.scene;
    const isSmall = Math.max(grid.rows, grid.columns) <= MAX_PAINTED_SIDE &&
      shared.text.length <= MAX_PAINTED_TEXT;
    const game = play && isSmall ? studied.game?.() : undefined;
    const turn = game?.turn(play!.side, play!.chosen);
    const scene = turn?.scene ?? sceneAt(studied, step);
    return {
      ...studied.facts,
      title: scene.title,
      summary: scene.summary,
      drawing: { ...await drawAlone(scene), ...extentOf(scene) },
      input: isSmall ? studied.input : undefined,
      steps: steps.length,
      step: step && step <= steps.length ? steps.at(step - 1) : undefined,
      turn: turn && { sides: game!.sides, choices: turn.choices, hint: turn.hint },
    };
  },

  async picture(shared: Shared): Promise<string> {
    const picture = new Picture();
    await picture.add(study(shared).scene);
    return picture.toString();
  },

  generate(name: string, family: string, size: number, seed: number): Promise<string> {
    const { families, format } = PLAYABLE.get(name)!;
    return Promise.resolve(
      write(format, families!.find(({ name }) => name === family)!.make(new Random(seed), size)),
    );
  },
};
