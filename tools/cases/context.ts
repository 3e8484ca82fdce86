import { Buffer } from "node:buffer";
import { type Family, type Fields, largestSide, refit, validate, write } from "../format/mod.ts";
import { warn } from "../output.ts";
import { Oracle } from "../problem/oracle.ts";
import type { Problem, Subtask } from "../problem/problem.ts";
import type { Pool } from "../run/process/pool.ts";
import { SettersGenerator } from "./generators.ts";

/** One command's work on a problem: the programs that it runs, and what it counts and notes. */
export interface Context {
  problem: Problem;
  /** If `problem` stands for one subtask: that subtask, and the problem that has it. */
  part?: { subtask: Subtask; whole: Problem };
  pool: Pool;
  /** Whether small cases may have forked runs. */
  forks: boolean;
  oracle: Oracle;
  generators: SettersGenerator[];
  /** How many generated inputs the validator has seen and refused, and why it refused the first. */
  validation: { offered: number; refused: number; reason?: string };
  /** Where the cases that were made so far fall short of the format, in words. */
  shortfalls: Set<string>;
  /** Tells the user something at once, but never twice. */
  note(message: string): void;
  notes: ReadonlySet<string>;
}

export interface ContextOptions {
  forks?: boolean;
  /** Each build adds the files that it reads. */
  filesRead?: Set<string>;
}

export function contextOf(
  problem: Problem,
  pool: Pool,
  { forks = true, filesRead = new Set() }: ContextOptions = {},
): Context {
  const notes = new Set<string>();
  const note = (message: string): void => {
    if (!notes.has(message)) warn(message);
    notes.add(message);
  };
  const oracle = new Oracle(problem, note, filesRead);
  const generators = problem.generators.map((_, at) =>
    new SettersGenerator(problem, at, oracle, note)
  );
  const validation = { offered: 0, refused: 0 };
  const shortfalls = new Set<string>();
  return { problem, pool, forks, oracle, generators, validation, shortfalls, note, notes };
}

/** A subtask as a problem of its own, so that generating, shrinking and evidence all keep to it. */
export function within(context: Context, subtask: Subtask): Context {
  const [whole, { format }] = [context.problem, subtask];
  const refitted = (family: Family): Family => ({
    ...family,
    text(...order) {
      const input = validate(whole.format, Buffer.from(family.text(...order)));
      return write(format, refit(format, input, { part: input as Fields, values: {} }));
    },
  });
  const families = format === whole.format ? whole.families : whole.families?.map(refitted);
  return {
    ...context,
    // A test needs answers, and a pair of twins has none.
    problem: { ...whole, format, size: largestSide(format), families, symmetry: [] },
    part: { subtask, whole },
    validation: { offered: 0, refused: 0 },
  };
}

/** The subtasks that allow less than their problem does, each with its number, counted from 0. */
export function narrowerParts(context: Context): [number, Context][] {
  const { format, subtasks } = context.problem;
  return [...subtasks.entries()]
    .filter(([, subtask]) => subtask.format !== format || subtask.validator)
    .map(([at, subtask]) => [at, within(context, subtask)]);
}

/** Tells the user that the cases are weaker than they look, and keeps that for the report. */
export function noteShortfall({ shortfalls, note }: Context, shortfall: string): void {
  note(`warning: ${shortfall}`);
  shortfalls.add(shortfall);
}
