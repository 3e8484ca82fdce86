/** Finds the variables and the phrases in one constraint. */
import type { Sheet, Value } from "../sheet.ts";
import { FILLER, kindsIn, PATTERNS, SCOPE, SUBJECTS, TURNS } from "./patterns.ts";
import { MENTION, need, type Reading, subscriptsOf } from "./reading.ts";
import { ARTICLE, type Variable } from "./variables.ts";

export interface Parsed {
  turn: number;
  /** Throws an `InputError` unless all of the constraint was understood. */
  apply(sheet: Sheet, story: string): void;
}

const MAX_LENGTH = 400;

export function parsed(plain: string, { values }: Sheet): Parsed {
  const named = new Map(values.flatMap(({ name, variable }) => variable ? [[name, variable]] : []));
  const text = plain.length > MAX_LENGTH ? "…" : marked(plain, [...named.values()]);
  const steps: ((reading: Reading) => void)[] = [];
  const turns: number[] = [];
  let rest = text.replace(SCOPE, "");
  for (const { regex, becomes, turn, means } of PATTERNS) {
    for (const [phrase, ...groups] of means ? rest.matchAll(regex) : []) {
      steps.push((reading) =>
        means!(reading, ...groups.length ? groups.filter(Boolean) : [phrase])
      );
      turns.push(turn!);
    }
    rest = rest.replace(regex, becomes);
  }

  const lists = new Set(rest.match(SUBJECTS));

  function subjects(): string[] {
    need(lists.size > 0);
    return [...lists][0].match(MENTION)!;
  }

  function apply(sheet: Sheet, story: string): void {
    need(lists.size <= 1 && rest.replace(SUBJECTS, "").match(FILLER));
    const scope = [...text.matchAll(SCOPE)][0]?.filter(Boolean)[1];
    const mentioned = [...named.values()].filter(({ base, kind }) =>
      kind && text.includes(`‹${base}`)
    );
    const kinds = new Set(scope ? kindsIn(scope) : mentioned.map(({ kind }) => kind));
    need([...kinds].every((kind) => mentioned.some((variable) => variable.kind === kind)));
    for (const kind of kinds.size > 0 ? kinds : [""]) {
      const valuesOf = (mention: string): Value[] => {
        const names = namesFor(mention, named).filter((name) =>
          ["", kind].includes(named.get(name)!.kind)
        );
        const values = sheet.values.filter(({ name }) => names.includes(name));
        // It may have become half of a cell or an edge.
        need(values.length === names.length);
        return values;
      };
      for (const step of steps) step({ sheet, text, story, subjects, valuesOf, variableOf });
    }
  }

  const turn = turns.includes(TURNS.strings) ? TURNS.strings : Math.max(TURNS.limits, ...turns);
  return { turn, apply };
}

function variableOf({ variable }: Value): Variable {
  need(variable);
  return variable;
}

/** In the form that the patterns are matched against. */
function marked(plain: string, variables: Variable[]): string {
  const bases = new Set(variables.map(({ base }) => base));
  // Any letter may be an index, and the patterns know i to l.
  const [index] =
    plain.match(/(?<=[[;])[a-hm-z](?=[\];])/g)?.filter((letter) =>
      !variables.some(({ base, subscripts }) => base === letter || subscripts.includes(letter))
    ) ?? [];
  const text = index && !/\bi\b/.test(plain)
    ? plain.replace(new RegExp(`\\b${index}\\b`, "g"), "i")
    : plain;
  return text.replace(
    /(?<![\\'A-Za-z])([A-Za-z]+(?:'(?![a-z]))?)(\[[^\]]*\])?/g,
    (all, word, subscripts = "", at) => {
      if (bases.has(word) && (subscripts || !ARTICLE.test(text.slice(at)))) return `‹${all}›`;
      if (/^[i-l]'?$/.test(all)) return `«${word[0]}»`;
      // HW is a product. So is nm, but only in a formula.
      const isProduct = [...word].every((letter) => bases.has(letter)) &&
        /.[A-Z]|[<≤>≥=]/.test(
          word + text.slice(0, at).trim().at(-1) + text.slice(at + all.length).trim()[0],
        );
      return isProduct ? `‹${[...word].join("›‹")}${subscripts}›` : all;
    },
  ).replace(/(?<=\d) +(?=\d)/g, ",").replace(/\s/g, "");
}

/** The values that a mention such as ‹A[i]› may stand for. It throws for one element, such as ‹A[N]›. */
function namesFor(mention: string, named: Map<string, Variable>): string[] {
  const [base, given] = [/[^‹[›]+/.exec(mention)![0], subscriptsOf(mention)];
  const family = [...named].filter(([, variable]) => variable.base === base);
  const exact = family.filter(([, { subscripts }]) => `${subscripts}` === `${given}`);
  const fitting = exact.length > 0
    ? exact
    : family.filter(([, { subscripts }]) =>
      given.every((subscript, at) => subscript === subscripts[at] || /^[i-l]'?$/.test(subscript))
    );
  need(fitting.length > 0);
  return fitting.map(([name]) => name);
}
