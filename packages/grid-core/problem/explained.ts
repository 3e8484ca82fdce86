/**
 * What an explanation is built from: scenes to draw, words for them, and the deque. Deno reads every
 * file that a command might import before it starts, so a command's code imports this, not the kit.
 * @module
 */
import { InputError } from "../input/errors.ts";
import type { Scene } from "../render/scene.ts";

export { count, GOAL, stepArrows } from "../render/scene.ts";
export type { Arrow, Ink, Pen, Piece, Scene, Terrain, Token } from "../render/scene.ts";
export { Deque } from "../structures/deque.ts";
export { place, sameCell } from "../structures/grid.ts";

/** What every explanation has. */
export interface Answered {
  /** What the plain run prints. */
  answer: number;
}

/** One answer with its reasons. It is good until the next is asked for. */
export interface Explained<Explanation extends Answered = Answered> {
  /** What `--json` prints. */
  explanation: Explanation;
  /** The same text in pieces, for an explanation that is too large to make at once. */
  json?(): Iterable<string>;
  /** What `--explain` and `--svg` draw. */
  scene(): Scene;
}

/** Refuses a board that is too large to explain. */
export function limitExplaining(
  found: number,
  most: number,
  { name, unit, where }: { name?: string; unit?: string; where?: string },
): void {
  if (found <= most) return;
  const limit = [name && `${name} to be`, `at most ${most}`, unit].filter(Boolean).join(" ");
  throw new InputError(`explaining needs ${limit}, found ${found}${where ? ` in ${where}` : ""}`);
}
