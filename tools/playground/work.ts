/** All that takes time. It runs in a worker, and is a thin shell over the library. */
import { type Cell, InputError } from "@gridproof/grid-core";
import { drawAlone, type Extent, extentOf, Picture } from "@gridproof/grid-core/internal";
import { answersTo, boardsIn, type Game, Random, type Scene } from "@gridproof/grid-core/kit";
import { type Fields, scenesOf, write } from "../format/mod.ts";
import { remeasure } from "../format/walk/write.ts";
import { explainedAt, inputOf, orFault } from "../problem/input.ts";
import type { Shared } from "./link.ts";
import { PLAYABLE } from "./problems.ts";

/** What is asked of a board: its whole solution, some steps of it, or a turn of a game. */
export interface ViewOptions {
  step?: number;
  play?: { side: number; chosen: Cell[] };
}

export interface View {
  /** Those of the first questions. */
  answers: string[];
  questions: number;
  notes: string[];
  title: string;
  summary: string;
  drawing: Awaited<ReturnType<typeof drawAlone>> & Extent;
  /** What the drawing has on its cells, the most important first. */
  pieces: { label: string; cell: Cell }[];
  steps: number;
  /** The last step taken, in words. */
  step?: string;
  turn?: Pick<Game, "sides"> & Omit<ReturnType<Game["turn"]>, "scene" | "refusal"> & {
    /** For each cell that is not a choice, as "row,column", the reason. */
    refusals: Record<string, string | undefined>;
  };
}

const MAX_LISTED_ANSWERS = 100;

interface Study {
  key: string;
  facts: Pick<View, "answers" | "questions" | "notes">;
  scene: Scene;
  /** Only for play, and only if the question has a solution. */
  game?: Game;
}

let last: Study | undefined;

function study({ problem: name, question, text }: Shared, isForPlay = false): Study {
  // A scene is good only until the next search, and a game makes many.
  const key = `${name} ${question} ${isForPlay} ${text}`;
  if (last?.key === key) return last;
  last = undefined;
  const problem = PLAYABLE.get(name)!;
  const { solver, format, repeat } = problem;
  const notes: string[] = [];
  const answers = answersTo(solver, text, { onNote: (note) => notes.push(note) });
  const input = inputOf(problem, text) as Fields;
  const questions = repeat ? input[repeat.as] as Fields[] : [input];
  question = Math.min(question, questions.length - 1);
  // The question alone is an input too, with one board and one answer.
  const alone = repeat ? { ...input, [repeat.as]: [questions[question]] } : input;
  remeasure(format, alone);

  const solution = orFault(() => explainedAt(solver, text, question)?.scene());
  if (solution instanceof InputError) notes.push(solution.message);
  const scene = solution instanceof InputError ? undefined : solution;
  const title = question < answers.length ? `The answer is ${answers[question]}` : "No answer";
  const summary = `There is no solution to show: ${notes.at(-1)?.replace("note: ", "")}.`;
  const listed = questions.slice(0, MAX_LISTED_ANSWERS).map((_, at) => `${answers[at] ?? "none"}`);
  return last = {
    key,
    facts: { answers: listed, questions: questions.length, notes },
    scene: scene ?? { ...scenesOf(format, alone, "").next().value, title, summary },
    game: scene && isForPlay
      ? solver.game(boardsIn(solver, write(format, alone)).next().value, 0)
      : undefined,
  };
}

function turnOf(game: Game, turn: ReturnType<Game["turn"]>): View["turn"] {
  const { scene, choices, hint, from, refusal } = turn;
  const { first, rows, columns } = extentOf(scene);
  const refusals: Record<string, string | undefined> = {};
  const allowed = new Set(choices.map(String));
  for (let at = 0; choices.length > 0 && at < rows * columns; at++) {
    const cell: Cell = [first + Math.floor(at / columns), first + at % columns];
    if (!allowed.has(`${cell}`)) refusals[`${cell}`] = refusal?.(cell);
  }
  return { sides: game.sides, choices, hint, from, refusals };
}

export const work = {
  async view(shared: Shared, { step, play }: ViewOptions): Promise<View> {
    const { facts, game, scene: solution, scene: { steps } } = study(shared, !!play);
    const turn = game?.turn(play!.side, play!.chosen);
    const moment = step === undefined ? {} : solution.after?.(Math.min(step, steps.length));
    const scene = turn?.scene ?? { ...solution, ...moment };
    // An input that was pasted after another must not seem to have the first one's answer.
    const unread = !turn && /line (\d+): ignored data/.exec(facts.notes.join());
    return {
      ...facts,
      title: unread ? `The text from line ${unread[1]} on is not read` : scene.title,
      summary: unread ? `The input ends before it. ${scene.title}.` : scene.summary,
      drawing: { ...await drawAlone(scene), ...extentOf(scene) },
      pieces: scene.pieces.map(({ token: { label }, cell }) => ({ label, cell })),
      steps: steps.length,
      step: step && step <= steps.length ? steps.at(step - 1) : undefined,
      turn: turn && turnOf(game!, turn),
    };
  },

  async picture(shared: Shared): Promise<string> {
    const picture = new Picture();
    await picture.add(study(shared).scene);
    return picture.toString();
  },

  generate(name: string, family: string, size: number, seed: number): string {
    const { families, write } = PLAYABLE.get(name)!.solver;
    return write(families.find(({ name }) => name === family)!.make(new Random(seed), size));
  },
};
