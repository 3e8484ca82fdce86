/** Turns a chain of comparisons, such as `1 ≤ u < v ≤ N`, into limits and rules. */
import type { Value } from "../sheet.ts";
import { addOnce, asText, MENTION, need, type Reading, subscriptsOf } from "./reading.ts";

/** One formula of a chain. */
interface Operand {
  /** As a problem file writes it. It is empty if it stands for several values. */
  formula: string;
  values: Value[];
  /** Whether it is no more than its values, or their lengths, so that its limits are theirs. */
  isBare: boolean;
}

export function compare(reading: Reading, chain: string): void {
  const pieces = chain.split(/([<≤>≥=≠])/);
  const signs = pieces.filter((_, at) => at % 2).join("");
  const terms = pieces.filter((_, at) => at % 2 === 0).map(listOf);
  // A comma may part two chains, as in 1≤l≤N,1≤x≤9.
  for (let at = 1; at < signs.length; at++) {
    const [first, ...others] = terms[at], before = pieces.slice(0, 2 * at).join("");
    const isNew = (one: string): boolean => /^\|?‹[^›]*›\|?$/.test(one) && !before.includes(one);
    if (others.length === 0 || !"=≠".includes(signs[at]) && terms[at].every(isNew)) continue;
    compare(reading, before + first);
    return compare(reading, others + pieces.slice(2 * at + 1).join(""));
  }
  if (/^[>≥]+$/.test(signs)) {
    return compare(reading, pieces.reverse().join("").replaceAll(">", "<").replaceAll("≥", "≤"));
  }
  if (/^=+$/.test(signs)) {
    return [terms, terms.toReversed()].forEach((one) => compare(reading, one.join("≤")));
  }
  const magnitudes = terms[0].flatMap((one) => /^\|(‹[^›]*›)\|$/.exec(one)?.[1] ?? []);
  const isNumber = (one: string): boolean => reading.valuesOf(one)[0]?.kind.startsWith("number");
  if (signs === "≤" && magnitudes.length === terms[0].length && magnitudes.every(isNumber)) {
    const most = /[-+]/.test(pieces[2]) ? `(${pieces[2]})` : pieces[2];
    return compare(reading, `-${most}≤${magnitudes}≤${most}`);
  }
  const operands = terms.map((term) => term.flatMap((one) => operandOf(reading, one, chain)));
  // No rule can relate two iterations, as in A_i < B_j.
  const [one, other] = terms.flatMap((term) => `${term}`.match(/(?<=\[)[i-l]/)?.[0] ?? []);
  need(!other || one === other);
  if (signs !== "≠") return ascending(reading, operands, signs);
  for (const left of operands[0]) for (const right of operands[1]) rule(reading, left, "!=", right);
}

/** Splits at the commas that are in no brackets. */
function listOf(text: string): string[] {
  let depth = 0;
  const depthAt = (sign: string): number => depth += +"({".includes(sign) - +")}".includes(sign);
  return text.replace(/[(){},]/g, (sign) => !depthAt(sign) && sign === "," ? "\n" : sign).split(
    "\n",
  );
}

function ascending(reading: Reading, terms: Operand[][], signs: string): void {
  need(/^[<≤]+$/.test(signs));
  const { values } = reading.sheet;
  const precedes = ({ formula, values: own }: Operand, value: Value): boolean =>
    formula !== "" && !formula.includes("sum(") &&
    own.every((one) => values.indexOf(one) < values.indexOf(value));
  const limits = (one: Operand, other: Operand): boolean =>
    other.isBare && other.values.every((value) => precedes(one, value));
  for (const [at, term] of terms.entries()) {
    for (const value of term.flatMap(({ values, isBare }) => isBare ? values : [])) {
      for (const step of [-1, 1]) {
        // If its neighbour comes later in the input, a further term may give a limit that it lacks.
        for (let to = at + step, gap = 0; terms[to]; to += step) {
          gap += +(signs[Math.min(to, to - step)] === "<");
          const known = terms[to].filter((one) => precedes(one, value));
          for (const { formula } of known) limit(value, step, formula, gap);
          if ((step < 0 ? value.low : value.high).length > 0) break;
        }
      }
    }
    for (const left of term) {
      for (const right of terms[at + 1] ?? []) {
        if (limits(left, right) || limits(right, left)) continue;
        rule(reading, left, signs[at] === "<" ? "<" : "<=", right);
        // In H*W ≤ 1e6, H may have no limit of its own.
        const isRising = !/[-/%]/.test(left.formula + left.values.map(({ low }) => low[0]?.[0]));
        for (const value of isRising ? left.values : []) {
          if (value.high.length === 0 && precedes(right, value)) limit(value, 1, right.formula, 0);
        }
      }
    }
  }
}

/** `step` is -1 for a lower limit. The value stays `gap` away from it. */
function limit(value: Value, step: number, formula: string, gap: number): void {
  // Division rounds down, and the next decimal is not 1 away.
  need(!(step < 0 && formula.includes("/")) && !(gap && value.keys.decimals));
  const moved = /^-?\d+$/.test(formula)
    ? `${BigInt(formula) - BigInt(step * gap)}`
    : formula + (gap ? `${step < 0 ? "+" : "-"}${gap}` : "");
  const limits = step < 0 ? value.low : value.high;
  // "Positive" often stands beside a limit that says as much.
  if (moved !== "1" || step > 0 || !limits.some((one) => +one > 1)) addOnce(limits, moved);
  if (value.kind !== "symbols") return;
  // The rows of a grid have one length, so both its limits must be that.
  need([...value.low, ...value.high].every((one) => one === moved));
  if (value.low.length + value.high.length === 2) value.keys.columns = moved;
}

function rule({ sheet: { rules } }: Reading, left: Operand, sign: string, right: Operand): void {
  need(left.formula && right.formula);
  need(!left.formula.includes("/") && (sign === "<=" || !right.formula.includes("/")));
  const reversed = sign === "<=" ? rules.indexOf(`${right.formula} <= ${left.formula}`) : -1;
  if (reversed < 0) addOnce(rules, `${left.formula} ${sign} ${right.formula}`);
  else rules[reversed] = rules[reversed].replace("<=", "==");
}

/** Nothing if it is a variable that this kind of query lacks. */
function operandOf({ valuesOf, variableOf }: Reading, text: string, chain: string): Operand[] {
  const groups = text.match(MENTION)?.map(valuesOf) ?? [], values = groups.flat();
  if (groups.length === 1 && values.length === 0) return [];
  need(groups.every(({ length }) => length > 0));
  const named = (_: string, bar: string, mention: string): string => {
    if (bar === "‖") valuesOf(mention).forEach(asText);
    const [{ name, kind }] = valuesOf(mention), isText = !kind.startsWith("number");
    need(bar || !isText);
    return !bar ? `‹${name}›` : isText ? `‹length(${name})›` : `‹max(${name},-${name})›`;
  };
  const index = (_: string, letter: string): string => {
    const mention = chain.match(MENTION)?.find((one) => subscriptsOf(one).at(-1) === letter);
    const span = mention && valuesOf(mention).map(variableOf)[0]?.spans.at(-1);
    need(span);
    return span.first === 1 ? "‹index›" : `(‹index›${span.first ? `+${span.first - 1}` : "-1"})`;
  };
  const formula = text.replace(/([|‖]?)(‹[^›]*›)\1/g, named).replace(/«(.)»/g, index)
    .replace(/(‹\w+›)\^([23])\b/g, (_, name, times) => name.repeat(times))
    .replace(/\{(‹\w+›|\d+)\}/g, "$1").replaceAll("{", "(").replaceAll("}", ")")
    .replace(/(?<=[\d›)])(?=[‹(m])/g, "*").replace(/[‹›]/g, "").replaceAll(",", ", ");
  const isBare = /^(\w+|length\(\w+\))$/.test(formula) && values.length > 0;
  need(isBare || values.length === groups.length);
  return [{ formula: values.length > groups.length ? "" : formula, values, isBare }];
}
