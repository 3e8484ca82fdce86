import type { Cell } from "@gridproof/grid-core";
import { isCell, rule, sameCell, symbolAt } from "@gridproof/grid-core/kit";
import type { Puzzle } from "../puzzle.ts";
import type { Explanation } from "./explain.ts";

/** Checks that each plan is legal and costs its answer. It cannot tell that none is cheaper. */
export function replay({ maps }: Puzzle, explanations: readonly Explanation[]): void {
  const stop = maps.findIndex((rows) => rows[0][0] !== "." || rows.at(-1)!.at(-1) !== ".");
  const answered = stop < 0 ? maps.length : stop;
  rule(explanations.length === answered, `expected an explanation for each of ${answered} maps`);
  explanations.forEach((explanation, at) => replayPlan(maps[at], explanation, `map ${at + 1}`));
}

function replayPlan(rows: readonly string[], { answer, jumps }: Explanation, name: string): void {
  if (jumps === null) return rule(answer === -1, `${name}: only the answer -1 has no jumps`);
  rule(Array.isArray(jumps), `${name}: the jumps are not a list`);
  rule(answer === 2 * jumps.length, `${name}: the answer is not twice the number of jumps`);
  const canWalk = walker(rows);
  let here: Cell = [1, 1];
  for (const [at, jump] of jumps.entries()) {
    const where = `${name}, jump ${at + 1}`;
    const { shootFrom, target, enterFrom, entrance, land } = jump ?? {};
    const cells = [shootFrom, target, enterFrom, entrance, land];
    rule(cells.every(isCell), `${where}: a cell is missing`);
    rule(canWalk(here, shootFrom), `${where}: no walk leads to shootFrom`);
    rule(hits(rows, shootFrom, target), `${where}: no shot hits the target`);
    const isTaken = at > 0 && sameCell(target, jumps[at - 1].entrance);
    rule(!isTaken, `${where}: the target holds the blue portal`);
    rule(canWalk(here, enterFrom), `${where}: no walk leads to enterFrom`);
    const canEnter = beside(enterFrom, entrance) && isWall(rows, entrance);
    rule(canEnter, `${where}: the entrance is not a wall beside enterFrom`);
    rule(!sameCell(entrance, target), `${where}: both portals are on one wall`);
    const canLand = beside(target, land) && symbolAt(rows, land) === ".";
    rule(canLand, `${where}: land is not ground beside the target`);
    here = land;
  }
  rule(canWalk(here, [rows.length, rows.length]), `${name}: no walk leads on to the goal`);
}

function hits(rows: readonly string[], from: Cell, target: Cell): boolean {
  const [down, right] = [Math.sign(target[0] - from[0]), Math.sign(target[1] - from[1])];
  if (Math.abs(down) + Math.abs(right) !== 1) return false;
  let cell = from;
  while (!isWall(rows, cell)) cell = [cell[0] + down, cell[1] + right];
  return sameCell(cell, target);
}

/** Says whether ground leads from one ground cell to another cell. Floods each region once. */
function walker(rows: readonly string[]): (from: Cell, to: Cell) => boolean {
  const regions = rows.map(() => new Int32Array(rows.length));
  const regionOf = ([row, column]: Cell): number | undefined => regions[row - 1]?.[column - 1];
  let flooded = 0;
  return (from, to) => {
    const waiting = [from];
    for (flooded++; waiting.length > 0;) {
      const [row, column] = waiting.pop()!;
      if (symbolAt(rows, [row, column]) !== "." || regionOf([row, column])) continue;
      regions[row - 1][column - 1] = flooded;
      waiting.push([row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]);
    }
    return regionOf(from) === regionOf(to);
  };
}

function isWall(rows: readonly string[], cell: Cell): boolean {
  return (symbolAt(rows, cell) ?? "#") === "#";
}

function beside(one: Cell, other: Cell): boolean {
  return Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]) === 1;
}
