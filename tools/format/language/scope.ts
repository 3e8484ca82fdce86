/** Checks that a value or a repeat uses only what it can see, and can be there at all. Faults have no line yet. */
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { extremes } from "../bounds.ts";
import {
  type Bound,
  type CellValue,
  type Format,
  isGrid,
  type Range,
  type Repeat,
  type Value,
} from "../format.ts";
import { kindOf } from "../kinds/table.ts";
import { allNamesIn, innermostRepeat, isChoice, isSeenFrom, type Spot, spotsOf } from "../lines.ts";
import { countedBy, mentioned } from "../terms.ts";
import { symbolsIn } from "./values.ts";

const MAX_MAGNITUDE = 10n ** 40n;
const MAX_BOARD_SIDE = 1e9;

export function checkValue(format: Format, name: string): void {
  const [value, spot] = [format.values[name], spotsOf(format).get(name)!];
  for (const bound of kindOf(value).bounds(value)) checkBound(format, bound, spot);
  if ("min" in value) checkRange(format, value, name);
  for (const side of isGrid(value) ? [value.rows, value.columns] : []) {
    const [, most] = extremes(format, side);
    if (most < 1) refuse(`${name} has no cells, since ${side} is never 1 or more`);
    if (value.kind === "board" && most > MAX_BOARD_SIDE) {
      refuse(`${side} can pass 1e9, the limit for a board's side`);
    }
  }
  if (
    (value.kind === "integer" || value.kind === "cell") && value.distinct && !innermostRepeat(spot)
  ) {
    refuse(`${name} is in no repeat, so it cannot be distinct`);
  }
  if (value.kind === "cell") checkCell(format, value, spot);
}

export function checkRepeat(format: Format, { as, repeat, least, until, lines }: Repeat): void {
  for (const bound of [repeat, least ?? 0]) checkBound(format, bound, spotsOf(format).get(as)!);
  if (least !== undefined) checkRange(format, { min: least, max: repeat }, "this repeat");
  const spots = spotsOf(format);
  for (const name of until ? allNamesIn([lines[0]]) : []) {
    const value = format.values[name];
    if (value.kind !== "cell") continue;
    const { end } = spots.get(name)!.within.find(({ line }) => line.as === as)!;
    if (spots.get(value.grid)!.order < end) continue;
    refuse(
      `a repeat until a line cannot begin with ${name}, whose grid comes after it; a cell of a board that is left out of input can`,
    );
  }
}

function checkCell(
  format: Format,
  { grid: name, on = "", not = [], distinct }: CellValue,
  spot: Spot,
): void {
  const grid = lookUp(format, name, { ...spot, order: Infinity }, isGrid, "a grid");
  const stray = [...on].find((symbol) =>
    grid.kind !== "symbols" || !symbolsIn(grid).includes(symbol)
  );
  if (stray) refuse(`${quote(stray)} is not a symbol of ${name}`);
  if (distinct && spotsOf(format).get(name)!.within.includes(innermostRepeat(spot)!)) {
    refuse(`each time of the repeat has a new ${name}, so its cell cannot be distinct`);
  }
  for (const other of not) {
    const cell = lookUp(format, other, spot, ({ kind }) => kind === "cell", "a cell");
    if ((cell as CellValue).grid !== name) refuse(`${other} is a cell of another grid`);
  }
}

function checkRange(format: Format, { min, max }: Range, name: string): void {
  if (extremes(format, min)[0] > extremes(format, max)[1]) {
    refuse(`the range ${min}..${max} of ${name} is empty`);
  }
}

function checkBound(format: Format, bound: Bound, user: Spot): void {
  for (const name of mentioned(bound)) {
    if (countedBy(name)) checkCount(format, countedBy(name)!, user);
    else lookUp(format, name, user, ({ kind }) => kind === "integer", "an integer");
  }
  const [least, most] = extremes(format, bound);
  if (least < -MAX_MAGNITUDE || most > MAX_MAGNITUDE) {
    refuse(`${bound} can pass 1e40, the limit for numbers`);
  }
}

function checkCount(format: Format, word: string, user: Spot): void {
  const choice = user.within.at(-1)?.line;
  const isSibling = choice && isChoice(choice) && choice.oneOf.some(([first]) => first === word);
  const times = allNamesIn(format.lines).filter((name) => name === word).length;
  if (isSibling && times === 1 && innermostRepeat(user)) return;
  refuse(
    `count(${word}) stands only under a repeated \`one of\` that has a line ${word}, a word that stands nowhere else`,
  );
}

/** Refuses a name that is of the wrong kind, comes too late or is out of scope. */
function lookUp(
  format: Format,
  name: string,
  user: Spot,
  isRight: (value: Value) => boolean,
  right: string,
): Value {
  const spot = Object.hasOwn(format.values, name) ? spotsOf(format).get(name) : undefined;
  if (!spot) {
    const names = allNamesIn(format.lines).filter((name) => !name.startsWith('"'));
    refuse(`${quote(name)} is not a name in input, which has ${names.join(", ")}`);
  }
  if (!isRight(format.values[name])) refuse(`${name} is not ${right}`);
  if (spot.order >= user.order) {
    refuse(`${name} does not come earlier in input, so it cannot be used here`);
  }
  if (!isSeenFrom(user, spot)) {
    const block = isChoice(spot.within.at(-1)!.line) ? "a line of `one of`" : "a repeat";
    refuse(`${name} is inside ${block}, so it cannot be used outside`);
  }
  return format.values[name];
}

function refuse(reason: string): never {
  throw new InputError(reason);
}
