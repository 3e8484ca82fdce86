/** Finds where in an input each of a format's rules is checked, and each of its totals added to. */
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import type { Bound, Format } from "./format.ts";
import { kindOf } from "./kinds/table.ts";
import { type Block, innermostRepeat, isSeenFrom, perFormat, type Spot, spotsOf } from "./lines.ts";
import { countedBy, mentioned } from "./terms.ts";

/** Two bounds, of which the first is at most the second. */
export type Need = readonly [low: Bound, high: Bound];

/** A sum over repeats. It starts from 0 at the first of its blocks. */
export interface Total {
  /** Its name in bounds, and in messages. */
  name: string;
  label: string;
  term: Bound;
  /** The name after which the term is added. */
  after: string;
  blocks: readonly Block[];
}

export interface Rule extends Spot {
  text: string;
  /** What it says, with each sum as a name. */
  needs: Need[];
  names: string[];
  totals: Total[];
  /** The name, or the `as` of the lines, after which it is checked. */
  after: string;
}

const COMPARISONS: Record<string, (left: string, right: string) => Need[]> = {
  "<=": (left, right) => [[left, right]],
  ">=": (left, right) => [[right, left]],
  "<": (left, right) => [[`(${left})+1`, right]],
  ">": (left, right) => [[`(${right})+1`, left]],
  "==": (left, right) => [[left, right], [right, left]],
  "!=": (left, right) => [differing(left, right)],
};

export function differing(one: Bound, other: Bound): Need {
  return [1, `max((${one})-(${other}),(${other})-(${one}))`];
}

export const rulesOf: (format: Format) => Rule[] = perFormat((format) =>
  (format.rules ?? []).map((text, at) => ruleOf(format, text, at))
);

/** The rules' sums, and each count of a choice's line that a bound uses. */
export const totalsOf: (format: Format) => Total[] = perFormat((format) => {
  const bounds = Object.values(format.values).flatMap((value) => kindOf(value).bounds(value));
  const counts = [...new Set(bounds.flatMap(mentioned))].flatMap((name): Total[] => {
    const after = countedBy(name);
    const repeat = after && innermostRepeat(spotsOf(format).get(after)!);
    return repeat ? [{ name, label: name, term: 1, after, blocks: [repeat] }] : [];
  });
  return [...rulesOf(format).flatMap(({ totals }) => totals), ...counts];
});

/** Throws an `InputError` if the rule is malformed, or its names are never in scope together. */
export function ruleOf(format: Format, text: string, number = 0): Rule {
  const spots = spotsOf(format);
  const refuse = (reason: string): never => {
    throw new InputError(reason);
  };
  const lastOf = (names: readonly string[]): string | undefined => {
    const stray = names.find((name) => format.values[name]?.kind !== "integer");
    if (stray) {
      refuse(
        `${
          quote(stray)
        } is not an integer of the input; for a grid or a cell, see its keys sum, count and not`,
      );
    }
    const last = names.toSorted((one, other) => spots.get(one)!.order - spots.get(other)!.order).at(
      -1,
    );
    const hidden = names.find((name) => !isSeenFrom(spots.get(last!)!, spots.get(name)!));
    return hidden ? refuse(`${hidden} is out of scope where ${last} stands`) : last;
  };

  const sums = new Map<string, string>();
  const named = withNamedSums(text, (term) => {
    const name = `_sum_${number}_${sums.size}`;
    sums.set(name, term);
    return name;
  });
  const pieces = named.split(/(<=|>=|==|!=|<|>)/).map((piece) => piece.trim());
  if (pieces.length < 3) {
    refuse(`expected a comparison by <, <=, ==, !=, >= or >, found ${quote(text.slice(0, 40))}`);
  }
  const names = pieces.flatMap((side, at) => at % 2 === 0 ? mentioned(side) : []);
  const last = lastOf(names.filter((name) => !sums.has(name)));
  const home: Spot = last ? spots.get(last)! : { order: -1, within: [] };
  const rule: Rule = {
    ...home,
    text,
    needs: pieces.flatMap((sign, at) =>
      at % 2 === 1 ? COMPARISONS[sign](pieces[at - 1], pieces[at + 1]) : []
    ),
    names: [...new Set(names)],
    totals: [],
    after: last ?? "",
  };
  for (const [name, term] of sums) {
    const label = `sum(${term})`;
    const after = lastOf(mentioned(term));
    const { within = [] } = spots.get(after ?? "") ?? {};
    const blocks = within.filter((block) => !home.within.includes(block));
    if (blocks.length === 0) refuse(`${label} has no repeat to add over`);
    rule.totals.push({ name, label, term, after: after!, blocks });
    if (blocks[0].end < rule.order) continue;
    if (!isSeenFrom({ within }, home)) refuse(`${last} is out of scope where ${label} ends`);
    [rule.order, rule.after] = [blocks[0].end, blocks[0].line.as];
  }
  return rule.after ? rule : refuse("a rule needs a name in it");
}

function withNamedSums(text: string, nameOf: (term: string) => string): string {
  const match = /(?<![\p{L}\p{N}_])sum\s*\(/u.exec(text);
  if (!match) return text;
  const start = match.index + match[0].length;
  for (let end = start, depth = 1; end < text.length; end++) {
    depth += +(text[end] === "(") - +(text[end] === ")");
    if (depth > 0) continue;
    const name = nameOf(text.slice(start, end));
    return `${text.slice(0, match.index)}(${name})${withNamedSums(text.slice(end + 1), nameOf)}`;
  }
  throw new InputError(`expected a ")" after sum( in ${quote(text.slice(0, 40))}`);
}
