/** Joins `input`, `values` and `rules` into a format, and checks that they fit each other. */
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { boundOf, failAt, formulaOf, withPlace } from "./language/bound.ts";
import { mentioned } from "./language/formula.ts";
import { type Layout, NAME } from "./language/layout.ts";
import type { Line, Repeat } from "./language/lines.ts";
import { allNamesIn, isChoice, isRepeat, positionsIn, repeatsIn } from "./language/lines.ts";
import type { Item } from "./language/yaml.ts";
import { implyGraphs } from "./implied_graphs.ts";
import { isList, isRectangle } from "./values/collections/rectangle.ts";
import { addIfDistinct } from "./values/properties/tuple.ts";
import { kindOf } from "./values/kinds.ts";
import { literalAt } from "./values/scalars/literal.ts";
import type { Labels } from "./values/scope.ts";
import { type Draft, Site } from "./values/site.ts";
import type { Format, Value } from "./values/value.ts";
import { ruleOf } from "./walk/rules.ts";
import { waitsBeyond } from "./walk/write.ts";

const A_RULE = "a comparison such as H*W <= 2e5";
const MAX_RULES = 50;
const MAX_UNPRINTED = 20;

/** Of values with one name, the last counts, as a subtask's does over the problem's. */
export function assemble(layout: Layout, given: Item[], ruleItems: Item[], labels: Labels): Format {
  const { uses } = layout;
  const items = new Map(given.map((item) => [item.key, item]));
  const unprinted = [...items.values()].filter(({ key }) => !uses.has(key));
  for (const item of unprinted) {
    if (NAME.test(item.key) && kindOf(item, false)) continue;
    item.fail(`${quote(item.key)} is not in input, which has ${[...uses.keys()].join(", ")}`);
  }
  unprinted[MAX_UNPRINTED]?.fail(
    `at most ${MAX_UNPRINTED} boards and graphs are left out of input`,
  );
  for (const [name, { line }] of uses) {
    if (!items.has(name)) throw new InputError(`${name} is not among the values`, line);
  }
  const lines = unprinted.reduce(withUnprinted, layout.lines);

  ruleItems[MAX_RULES]?.fail(`a problem has at most ${MAX_RULES} rules`);
  const origins = new Map([
    ...layout.origins,
    ...given.map(({ key, line }) => [key, line] as const),
  ]);
  const stated = ruleItems.map((item): [Item, string] => [item, item.text(A_RULE)]);
  const rules: string[] = [];
  const positions = positionsIn(lines);
  const values: Record<string, Value> = Object.create(null);
  const draft: Draft = {
    format: { lines, values, rules, bounds: [], positions, origins, labels },
    addRule: (item, text) => void stated.push([item, text]),
    valueOf(name) {
      if (name in values) return values[name];
      const [item, use] = [items.get(name), uses.get(name)];
      if (!item) return values[name] = literalAt({ name, position: positions.get(name)! });
      // It takes its place now, and is nothing until it has been made.
      values[name] = undefined!;
      const value = kindOf(item, !!use)!(item, new Site(draft, name, item.fail, use?.isAlone));
      const mayShare = value.layout !== "lines" || isRectangle(value) && isList(value);
      if (mayShare || use!.isAlone) return values[name] = value;
      throw new InputError(`${name} is a grid, so it needs a line of its own in input`, use!.line);
    },
  };
  allNamesIn(lines).forEach((name) => draft.valueOf(name));
  for (const repeat of repeatsIn(lines)) checkRepeat(draft, repeat);
  for (const [item, typed] of stated) {
    const text = withPlace(item, () => formulaOf(typed));
    if (addIfDistinct(draft.format, text, item)) continue;
    withPlace(item, () => ruleOf(draft.format, text));
    origins.set(text, item.line);
    rules.push(text);
  }
  implyGraphs(draft.format);
  return draft.format;
}

function checkRepeat(draft: Draft, repeat: Repeat): void {
  const site = new Site(draft, repeat.as, failAt(draft.format.origins.get(repeat.as)));
  site.checkedRange({ min: repeat.least ?? repeat.repeat, max: repeat.repeat }, "this repeat");
  for (const name of repeat.until ? allNamesIn([repeat.lines[0]]) : []) {
    if (!waitsBeyond(draft.format, name, repeat)) continue;
    site.fail(
      `a repeat until a line cannot begin with ${name}, whose grid comes after it; a cell of a board that is left out of input can`,
    );
  }
}

/** A value that is not printed comes into scope as soon as the names in its keys have. */
function withUnprinted(all: readonly Line[], item: Item): Line[] {
  const sizes = item.entries("").flatMap((entry) => mentioned(boundOf(entry)));
  const last = allNamesIn(all).findLast((other) => sizes.includes(other));
  const insert = (lines: readonly Line[]): Line[] =>
    lines.flatMap((line): Line[] => {
      if (isRepeat(line)) return [{ ...line, lines: insert(line.lines) }];
      if (!allNamesIn([line]).includes(last!)) return [line];
      return isChoice(line)
        ? item.fail(`${last} is under \`one of\`, so it cannot be the size of ${item.key}`)
        : [line, [item.key]];
    });
  return last ? insert(all) : [[item.key], ...all];
}
