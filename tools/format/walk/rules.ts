/** Finds where in an input each of a format's rules is checked, and each of its totals added to. */
import { quote } from "@gridproof/grid-core/internal";
import { failAt } from "../language/bound.ts";
import type { Need, Term } from "../language/formula.ts";
import { countedBy, differing, measuredIn, mentioned } from "../language/formula.ts";
import { parse, sum, termOf } from "../language/formula.ts";
import { type Interval, intervalOf } from "../language/interval.ts";
import type { Block, Position } from "../language/lines.ts";
import { innermostRepeat, isSeenFrom, repeatCounting } from "../language/lines.ts";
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

/** Whether a rule cannot hold, with each of its names within an interval. */
export function isLost({ names, needs }: Rule, within: (name: string) => Interval): boolean {
  const intervals = new Map<Term, Interval>(names.map((name) => [name, within(name)]));
  return needs.some(([low, high]) =>
    intervalOf(termOf(low), intervals)[0] > intervalOf(termOf(high), intervals)[1]
  );
}

/** Throws an `InputError` if the rule is malformed, or its names are never in scope together. */
export function ruleOf(format: Format, text: string, number = 0): Rule {
  const [{ values, positions }, refuse] = [format, failAt()];
  const at = (name: string): Position => positions.get(name)!;
  const lastOf = (names: readonly string[], more: string[] = []): string | undefined => {
    for (const name of names) {
      const isWord = values[name]?.kind === "word";
      if (measuredIn(text).includes(name) ? isWord : values[name]?.isInteger) continue;
      const hint = isWord
        ? `write length(${name}) for its length`
        : "index goes in bounds, and a grid, a cell or an edge has keys such as sum and not";
      const what = values[name]?.isInteger ? "a word" : `an integer of the input; ${hint}`;
      refuse(`${quote(name)} is not ${what}`);
    }
    const [last] = [...names, ...more].sort((one, other) => at(other).order - at(one).order);
    const hidden = [...names, ...more].find((name) => !isSeenFrom(at(last), at(name)));
    return hidden ? refuse(`${hidden} is out of scope where ${last} stands`) : last;
  };

  const pieces = text.split(/(<=|>=|==|!=|<|>)/).map((piece) => piece.trim());
  if (pieces.length < 3) {
    refuse(`expected a comparison by <, <=, ==, !=, >= or >, found ${quote(text.slice(0, 40))}`);
  }
  const sums = new Map<string, { term: Term; label: string }>();
  const sides = pieces.filter((_, at) => at % 2 === 0).map((side) =>
    parse(side, (term, label) => {
      const name = `_sum_${number}_${sums.size}`;
      sums.set(name, { term, label });
      return name;
    })
  );
  const names = [...new Set(sides.flatMap(mentioned))];
  // A count starts again with each run of its repeat, so the rule holds for each.
  const counted = [...sums.values()].filter(({ label }) => countedBy(label)).map(({ label }) =>
    repeatCounting(countedBy(label)!, format)?.line.as ??
      refuse(`${label} needs a line of a repeated \`one of\` whose word stands nowhere else`)
  );
  const last = lastOf(names.filter((name) => !sums.has(name)), counted);
  const home: Position = last ? at(last) : { order: -1, within: [] };
  const needs = sides.slice(1).flatMap((right, at) =>
    COMPARISONS[pieces[2 * at + 1]](sides[at], right)
  );
  const rule: Rule = { ...home, text, needs, names, totals: [], after: last ?? "" };
  for (const [name, { term, label }] of sums) {
    const after = countedBy(label) ?? lastOf(mentioned(term));
    const within = after ? at(after).within : [];
    const blocks = within.filter((block) => !home.within.includes(block));
    if (blocks.length < (countedBy(label) ? 2 : 1)) {
      refuse(`${label} has no repeat to add over${countedBy(label) ? "; put it in a bound" : ""}`);
    }
    rule.totals.push({ name, label, term: countedBy(label) ? 1 : term, after: after!, blocks });
    if (blocks[0].end < rule.order) continue;
    if (!isSeenFrom({ within }, home)) refuse(`${last} is out of scope where ${label} ends`);
    [rule.order, rule.after] = [blocks[0].end, blocks[0].line.as];
  }
  return rule.after ? rule : refuse("a rule needs a name in it");
}
