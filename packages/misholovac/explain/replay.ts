import type { Cell } from "@gridproof/grid-core";
import { isCell, isListOf, rule, sameCell, symbolAt } from "@gridproof/grid-core/kit";
import type { Position, Puzzle } from "../puzzle.ts";
import type { Explanation } from "./explain.ts";

/** Checks that each game is legal and ends as its answer says. It cannot tell that play is best. */
export function replay({ rows, pairs }: Puzzle, explanations: readonly Explanation[]): void {
  const { length } = pairs;
  rule(explanations.length === length, `expected an explanation for each of ${length} pairs`);
  pairs.forEach((pair, at) => replayGame(rows, pair, explanations[at], `pair ${at + 1}`));
}

function replayGame(
  rows: readonly string[],
  { mouse: mouseStart, cat: catStart }: Position,
  { answer, moves, play }: Explanation,
  name: string,
): void {
  const isList = isListOf<Position>(play, (at) => isCell(at?.mouse) && isCell(at.cat));
  rule(isList && play.length > 0, `${name}: the play is not a list of positions`);
  const isAtStart = sameCell(play[0].mouse, mouseStart) && sameCell(play[0].cat, catStart);
  rule(isAtStart, `${name}: the play does not begin at the start`);
  const mayGo = (from: Cell, to: Cell, symbols: string): boolean =>
    Math.abs(to[0] - from[0]) <= 1 && Math.abs(to[1] - from[1]) <= 1 &&
    symbols.includes(symbolAt(rows, to) ?? "X");
  const seen = new Set<string>();
  play.forEach(({ mouse, cat }, round) => {
    const where = `${name}, round ${round}`;
    const won = symbolAt(rows, mouse) === "*";
    if (round > 0) {
      const before = play[round - 1];
      rule(mayGo(before.mouse, mouse, ".*"), `${where}: the mouse cannot make that move`);
      rule(mayGo(before.cat, cat, "."), `${where}: the cat cannot make that move`);
      const decided = won || sameCell(mouse, before.cat);
      rule(!decided || sameCell(before.cat, cat), `${where}: the cat moves after the game is over`);
    }
    const repeats = seen.has(`${mouse} ${cat}`);
    seen.add(`${mouse} ${cat}`);
    const over = won || sameCell(mouse, cat) || repeats;
    if (round < play.length - 1) {
      return rule(!over, `${where}: play goes on after the game is over`);
    }
    rule(over, `${where}: play stops before the game is over`);
    rule(answer === +won, `${name}: the answer is not the result of the play`);
    rule(moves === (won ? round : null), `${name}: moves should be ${won ? round : null}`);
  });
}
