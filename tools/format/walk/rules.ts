/** Finds where in an input each of a format's rules is checked, and each of its totals added to. */
import { quote } from "@gridproof/grid-core/internal";
import { failAt } from "../language/bound.ts";
import type { Need, Term } from "../language/formula.ts";
import { countedBy, differing, mentioned, parse, sum } from "../language/formula.ts";
import { type Block, innermostRepeat, isSeenFrom, type Position } from "../language/lines.ts";
import { memoized } from "../language/memoized.ts";
import type { Format } from "../values/value.ts";

/** A sum over repeats. It starts from 0 at the first of its blocks. */
export interface Total {
  /** Its name in formulas, and in messages. */
  name: string;
  label: string;
  term: Term;
  /** The name after which the term is added. */
  after: string;
  blocks: readonly Block[];
}

export interface Rule extends Position {
  text: string;
  /** What it says, with each sum as a name. */
  needs: Need[];
  names: string[];
  totals: Total[];
  /** The name, or the `as` of the lines, after which it is checked. */
  after: string;
}

const COMPARISONS: Record<string, (left: Term, right: Term) => Need[]> = {
  "<=": (left, right) => [[left, right]],
  ">=": (left, right) => [[right, left]],
  "<": (left, right) => [[sum(left, 1), right]],
  ">": (left, right) => [[sum(right, 1), left]],
  "==": (left, right) => [[left, right], [right, left]],
  "!=": (left, right) => [differing(left, right)],
};

export const rulesOf: (format: Format) => Rule[] = memoized((format) =>
  format.rules.map((text, at) => ruleOf(format, text, at))
);

/** The rules' sums, and each count of a choice's line that a bound uses. */
export const totalsOf: (format: Format) => Total[] = memoized((format) => {
  const counts = [...new Set(format.bounds.flatMap(mentioned))].flatMap((name): Total[] => {
    const after = countedBy(name);
    const repeat = after && innermostRepeat(format.positions.get(after)!);
    return repeat ? [{ name, label: name, term: 1, after, blocks: [repeat] }] : [];
  });
  return [...rulesOf(format).flatMap(({ totals }) => totals), ...counts];
});

/** Throws an `InputError` if the rule is malformed, or its names are never in scope together. */
export function ruleOf({ values, positions }: Format, text: string, number = 0): Rule {
  const refuse = failAt();
  const at = (name: string): Position => positions.get(name)!;
  const lastOf = (names: readonly string[]): string | undefined => {
    const stray = names.find((name) => !values[name]?.isInteger);
    if (stray) {
      const hint = "for a grid or a cell, see its keys sum, count and not";
      refuse(`${quote(stray)} is not an integer of the input; ${hint}`);
    }
    const [last] = names.toSorted((one, other) => at(other).order - at(one).order);
    const hidden = names.find((name) => !isSeenFrom(at(last), at(name)));
    return hidden ? refuse(`${hidden} is out of scope where ${last} stands`) : last;
  };

  const pieces = text.split(/(<=|>=|==|!=|<|>)/).map((piece) => piece.trim());
  if (pieces.length < 3) {
    refuse(`expected a comparison by <, <=, ==, !=, >= or >, found ${quote(text.slice(0, 40))}`);
  }
  const sums = new Map<string, { term: Term; label: string }>();
  const sides = pieces.filter((_, at) => at % 2 === 0).map((side) =>
    parse(side, (term, text) => {
      const name = `_sum_${number}_${sums.size}`;
      sums.set(name, { term, label: `sum(${text})` });
      return name;
    })
  );
  const names = [...new Set(sides.flatMap(mentioned))];
  const last = lastOf(names.filter((name) => !sums.has(name)));
  const home: Position = last ? at(last) : { order: -1, within: [] };
  const needs = sides.slice(1).flatMap((right, at) =>
    COMPARISONS[pieces[2 * at + 1]](sides[at], right)
  );
  const rule: Rule = { ...home, text, needs, names, totals: [], after: last ?? "" };
  for (const [name, { term, label }] of sums) {
    const after = lastOf(mentioned(term));
    const within = after ? at(after).within : [];
    const blocks = within.filter((block) => !home.within.includes(block));
    if (blocks.length === 0) refuse(`${label} has no repeat to add over`);
    rule.totals.push({ name, label, term, after: after!, blocks });
    if (blocks[0].end < rule.order) continue;
    if (!isSeenFrom({ within }, home)) refuse(`${last} is out of scope where ${label} ends`);
    [rule.order, rule.after] = [blocks[0].end, blocks[0].line.as];
  }
  return rule.after ? rule : refuse("a rule needs a name in it");
}
