/** The variables that a statement's input section names, and the parts of a layout that they are. */
import { type Ending, type Field, FORMULAS, isOneRow, type Item } from "../layout.ts";
import { plainOf } from "./plain.ts";

export interface Variable {
  /** Its letter. The word that begins a kind of query has none. */
  base: string;
  /** Those that never change, as the 1 of `X_{i,1}`. The others are empty. */
  subscripts: string[];
  name: string;
  /** For each subscript that changes, outermost first, its first and last value if they are given. */
  spans: { first: number; last?: string }[];
  /** The word that begins its line, if that is one kind of query. */
  kind: string;
  /** Prose does not show every repeat that a variable stands in. */
  isInProse: boolean;
}

const MENTION = /(?<![A-Za-z\\'-])([A-Za-z]+'?)(?:\[([^\]]*)\])?/g;
const PROSE = /\p{Lo}|\b[A-Za-z][a-z]{3,}\b(?!\[)/u;
/** An "a" before a noun. */
export const ARTICLE = /^[aA] +(?!(is|are|and|or|to|has|does|consists|contains)\b)[a-zA-Z]{2}/;

export function variablesIn(section: string[]): Variable[] {
  const all = section.map((line) => plainOf(line));
  const format = all.filter((line) => !PROSE.test(line));
  const isInProse = !format.some((line) => /[a-z]/i.test(line));
  const unquoted = section.map((line) => plainOf(line.replace(/`[^`]*`|['"“‘]\S['"”’]/g, "")));
  const mentions = (isInProse ? unquoted : format).flatMap((line) => {
    const kind = /^(\d+|[-+?!*#=])(?= |$)/.exec(line)?.[0] ?? "";
    const named = [...line.matchAll(MENTION)].filter(({ 1: base, 2: subscripts, index }) =>
      !isInProse ||
      /^[^ijI]'?$/.test(base) && (subscripts || !ARTICLE.test(line.slice(index)))
    ).map(([, base, subscripts = ""]) => ({ base, subscripts, kind }));
    return kind && !isInProse ? [{ base: "", subscripts: "", kind }, ...named] : named;
  });
  const families = Map.groupBy(mentions, ({ kind, base }) => `${kind} ${base}`);
  const variables = new Map<string, Variable>();
  let outer: Variable["spans"] = [];
  for (const mention of mentions) {
    const { base, kind } = mention;
    const family = families.get(`${kind} ${base}`)!.map(({ subscripts }) => subscripts)
      .filter((one) => !one === !mention.subscripts);
    // In prose, "the array a" is the a_i that come later.
    if (isInProse && family.length < families.get(`${kind} ${base}`)!.length && !family[0]) {
      continue;
    }
    const split = (text: string): string[] =>
      /^(11|00|i[j1])$/.test(family[0]) ? [text[0], text.slice(1)] : text ? text.split(";") : [];
    const spans = split(family[0]).map((_, at) =>
      spanOf(family.map((one) => split(one)[at] ?? ""))
    );
    const subscripts = split(mention.subscripts).map((one, at) => spans[at] ? "" : one);
    const name = [base.replace("'", "_prime"), ...subscripts.filter(Boolean)].join("_");
    const own = spans.filter((span) => span && (span.last || outer.length === 0)) as typeof outer;
    // Such a name stands for a test or a query, whose own format follows.
    if (base.length > 3 && own.length > 0) outer = own;
    else {
      const variable = { base, subscripts, name, spans: [...outer, ...own], kind, isInProse };
      variables.getOrInsert(`${kind} ${name}`, variable);
      if (variables.size === 1 && !isInProse && hasTests(section)) {
        outer = [{ first: 1, last: name }];
      }
    }
  }
  return [...variables.values()].sort((one, other) =>
    +(one.kind > other.kind) - +(one.kind < other.kind)
  );
}

/** Whether an input section speaks of several tests in one input. */
export function hasTests(section: string[]): boolean {
  return /number of (test ?cases|tests)|\bT\$? (test cases|個のテストケース)/.test(
    section.join(" "),
  );
}

/** Nothing if a subscript's values are spelt out, as in `x_1 y_1 x_2 y_2`. */
function spanOf(values: string[]): Variable["spans"][number] | undefined {
  const known = values.filter((value) => !/^[ij]/.test(value));
  if (known.length === 0) return new Set(values).size === 1 ? { first: 1 } : undefined;
  const [first, last] = [+known[0], known.findLast((value) => isNaN(+value)) ?? known.at(-1)!];
  return isNaN(first) || +last - first < new Set(known).size ? undefined : { first, last };
}

/** Gives each part of a layout the next variable, if that has its shape. Says if nothing is amiss. */
export function matched(
  layout: Item[],
  variables: Variable[],
): { named: Map<object, Variable>; agrees: boolean } {
  const named = new Map<object, Variable>();
  let agrees = true;
  const isSame = (ending: Ending, { first, last }: Variable["spans"][number]): boolean => {
    if (!last || typeof ending === "string") return !last;
    const [, times, name = "", more = 0] = /^(\d*)\*?([a-z]\w*?)?([-+]\d+)?$/i.exec(last) ?? [];
    const size = +(times || 1) * (name ? 7 : 1) + +more - first + 1;
    if (!ending.x) return !name && size === +ending.formula;
    const isNamed = [name, name.split("_")[0]].includes(named.get(ending.x)?.name!);
    return isNamed && size === FORMULAS[ending.formula](7);
  };
  const fits = (variable: Variable, outer: Ending[], own: Ending[]): boolean => {
    const { spans, isInProse } = variable, sizes = [...outer, ...own];
    const unshown = sizes.length - spans.length;
    return unshown >= 0 && unshown <= (isInProse ? outer.length : 0) &&
      spans.every((span, at) => isSame(sizes[unshown + at], span));
  };
  const take = (part: Field | Item, outer: Ending[], kind: string, ...shapes: Ending[][]): void => {
    const next = variables[named.size];
    const isNext = next?.kind === kind && !next.base === (part.kind === "line") &&
      (!next.base || shapes.some((own) => fits(next, outer, own)));
    if (isNext) named.set(part, next);
    // Prose often gives a grid no name.
    else agrees &&= variables[0]?.isInProse && "rows" in part;
  };
  const visit = (item: Item, outer: Ending[], kind = ""): void => {
    if ("items" in item) {
      const within = item.kind === "repeat" ? [...outer, item.ending] : outer;
      for (const inner of item.items) visit(inner, within);
    } else if (item.kind === "line") {
      const { keyword = "", fields, list } = item;
      if (keyword) take(item, outer, keyword);
      for (const field of fields) take(field, outer, keyword, []);
      if (list) visit(list, outer, keyword);
    } else {
      const sides = isOneRow(item) ? [item.columns] : [item.rows, item.columns];
      // A statement may name a row of symbols, and not each symbol.
      const areRows = item.kind === "symbols" && !isOneRow(item) && item.columns.x;
      take(item, outer, kind, sides, areRows ? [item.rows] : sides);
    }
  };
  for (const item of layout) visit(item, []);
  return { named, agrees };
}
