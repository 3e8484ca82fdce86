/** Joins `input`, `values` and `rules` into a format, and checks that they fit each other. */
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import {
  type BoardValue,
  type Format,
  isGrid,
  type Labels,
  type Line,
  type Value,
} from "../format.ts";
import { smallestOf } from "../generate/families.ts";
import { allNamesIn, isRepeat, repeatsIn } from "../lines.ts";
import { ruleOf } from "../rules.ts";
import { mentioned } from "../terms.ts";
import { formulaOf, withPlace } from "./bound.ts";
import { type Layout, NAME } from "./layout.ts";
import { checkRepeat, checkValue } from "./scope.ts";
import { boardOf, valueOf } from "./values.ts";
import type { Item } from "./yaml.ts";

const MAX_RULES = 50;
const MAX_BOARDS = 20;

/** Of values with one name, the last counts, as a subtask's does over the problem's. */
export function checkedFormat(
  layout: Layout,
  given: Item[],
  ruleItems: Item[],
  labels: Labels,
): Format {
  const { uses } = layout;
  const items = new Map(given.map((item) => [item.key, item]));
  const values: Record<string, Value> = {};
  let { lines } = layout;
  for (const [name, item] of items) {
    const value = values[name] = uses.has(name)
      ? valueOf(item)
      : NAME.test(name) && boardOf(item) ||
        item.fail(`${quote(name)} is not in input, which has ${[...uses.keys()].join(", ")}`);
    if (value.kind !== "board") continue;
    if (Object.keys(values).length > uses.size + MAX_BOARDS) {
      item.fail(`at most ${MAX_BOARDS} boards are left out of input`);
    }
    lines = withBoard(lines, name, value, item);
  }
  for (const [name, { line, isAlone }] of uses) {
    const value = items.has(name) ? values[name] : undefined;
    if (!value) throw new InputError(`${name} is not among the values`, line);
    if (!isAlone && isGrid(value)) {
      throw new InputError(`${name} is a grid, so it needs a line of its own in input`, line);
    }
    if (value.kind !== "word") continue;
    if (isAlone && value.min === value.max) value.mayBeEmpty = true;
    else if (value.min === "0") {
      items.get(name)!.fail(
        "a word may be empty only if it stands alone, and its length is a name",
      );
    }
  }

  const rules = ruleItems.map((item) => item.text("a comparison such as H*W <= 2e5").trim());
  ruleItems[MAX_RULES]?.fail(`a problem has at most ${MAX_RULES} rules`);
  const format: Format = {
    lines,
    labels,
    values: { ...values, ...layout.literals },
    ...rules.length > 0 && { rules },
    origins: new Map([
      ...layout.origins,
      ...items.values().map(({ key, line }) => [key, line] as const),
      ...rules.map((rule, at) => [rule, ruleItems[at].line] as const),
    ]),
  };
  for (const name of allNamesIn(lines)) {
    if (items.has(name)) withPlace(items.get(name)!, () => checkValue(format, name));
  }
  for (const repeat of repeatsIn(lines)) {
    const fail = (reason: string): never => {
      throw new InputError(reason, layout.origins.get(repeat.as));
    };
    withPlace({ fail }, () => checkRepeat(format, repeat));
  }
  rules.forEach((rule, at) => withPlace(ruleItems[at], () => ruleOf(format, formulaOf(rule))));
  // This throws, with the line to blame, if no input is found.
  smallestOf(format);
  return format;
}

/** A board that is not printed comes into scope as soon as its sides have. */
function withBoard(
  all: readonly Line[],
  name: string,
  { rows, columns }: BoardValue,
  { fail }: Item,
): Line[] {
  const sides = [rows, columns].flatMap(mentioned);
  const last = allNamesIn(all).findLast((other) => sides.includes(other));
  const insert = (lines: readonly Line[]): Line[] =>
    lines.flatMap((line): Line[] => {
      if (isRepeat(line)) return [{ ...line, lines: insert(line.lines) }];
      if (!allNamesIn([line]).includes(last!)) return [line];
      return "as" in line
        ? fail(`${last} is under \`one of\`, so it cannot be a board's side`)
        : [line, [name]];
    });
  return last ? insert(all) : [[name], ...all];
}
