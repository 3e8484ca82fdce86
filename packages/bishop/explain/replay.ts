import type { Cell } from "@gridproof/grid-core";
import { isCell, isListOf, rule, sameCell, symbolAt } from "@gridproof/grid-core/kit";
import type { Puzzle } from "../puzzle.ts";
import type { Explanation } from "./explain.ts";

/** Checks that a route is legal and as long as its answer. It cannot tell that none is shorter. */
export function replay({ rows, start, goal }: Puzzle, explanations: readonly Explanation[]): void {
  rule(explanations.length === 1, `expected 1 explanation, found ${explanations.length}`);
  const [{ answer, route }] = explanations;
  if (route === null) return rule(answer === -1, "only the answer -1 has no route");
  rule(isListOf(route, isCell) && route.length > 0, "the route is not a list of cells");
  const moves = route.length - 1;
  rule(answer === moves, `the route has ${moves} moves, not the answer's number`);
  rule(sameCell(route[0], start), "the route does not begin at the start");
  rule(sameCell(route[answer], goal), "the route does not end at the goal");
  for (let move = 1; move <= answer; move++) {
    const [from, to] = [route[move - 1], route[move]];
    const [down, right] = [to[0] - from[0], to[1] - from[1]];
    const length = Math.abs(down);
    rule(length > 0 && length === Math.abs(right), `move ${move} is not along a diagonal`);
    for (let step = 1; step <= length; step++) {
      const square: Cell = [from[0] + step * down / length, from[1] + step * right / length];
      rule(symbolAt(rows, square) === ".", `move ${move} meets a pawn or the edge`);
    }
  }
}
