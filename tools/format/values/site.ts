import { quote } from "@gridproof/grid-core/internal";
import { boundOf, rangeOf } from "../language/bound.ts";
import type { Bound, Formula, Range } from "../language/formula.ts";
import { countedBy, INDEX, measuredIn, mentioned } from "../language/formula.ts";
import { MAX_MAGNITUDE } from "../language/integer.ts";
import { extremes, type Interval } from "../language/interval.ts";
import { NAME } from "../language/layout.ts";
import { allNamesIn, innermostRepeat, isChoice, isSeenFrom } from "../language/lines.ts";
import { type Position, repeatCounting } from "../language/lines.ts";
import type { Item } from "../language/yaml.ts";
import type { Format, Value } from "./value.ts";

/** A value's keys, as its problem file gives them. */
export type Keys = Readonly<Record<string, Item | undefined>>;

/** A format whose values are made as they are asked for, since a cell may come before its grid. */
export interface Draft {
  format: Format & { bounds: Bound[] };
  /** Says what a key demands as one more rule. */
  addRule(item: Item, text: string): void;
  /** Nothing while that very value is being made. */
  valueOf(name: string): Value | undefined;
}

/** Where a value or a repeat stands in its format. Its bounds are read through this, which checks their names. */
export class Site {
  readonly position: Position;

  constructor(
    readonly draft: Draft,
    readonly name: string,
    readonly fail: Item["fail"],
    /** Whether it has a line to itself. */
    readonly isAlone = false,
  ) {
    this.position = draft.format.positions.get(name)!;
  }

  bound(item: Item, text?: string): Bound {
    return this.#checked(boundOf(item, text));
  }

  /** `scaled` gives a bound in the units that are counted. The elements of a list each have an `index`. */
  range(item: Item, scaled?: (bound: Bound) => Bound, isOfList = false): Range {
    return this.checkedRange(rangeOf(item, scaled), this.name, isOfList);
  }

  usesIndex(...bounds: Bound[]): boolean {
    return bounds.flatMap(mentioned).includes(INDEX) && !this.draft.format.positions.has(INDEX);
  }

  /** What a formula lies within, in any input. */
  extremes(formula: Formula): Interval {
    return extremes(this.draft.format, formula);
  }

  /** The value of a name that is known to come earlier, or nothing for any other text. */
  earlier(name: string): Value | undefined {
    return this.draft.format.values[name];
  }

  /** Refuses a name that is out of scope, comes too late, or is not `what` it should be. */
  lookUp(
    name: string,
    what: string,
    isRight: (value: Value) => boolean,
    mayComeLater = false,
  ): Value {
    const [{ format: { lines, positions }, valueOf }, { fail }] = [this.draft, this];
    const position = positions.get(name);
    if (!position || !NAME.test(name)) {
      const names = allNamesIn(lines).filter((name) => NAME.test(name));
      return fail(`${quote(name)} is not a name in input, which has ${names.join(", ")}`);
    }
    if (!mayComeLater && position.order >= this.position.order) {
      fail(`${name} does not come earlier in input, so it cannot be used here`);
    }
    const value = valueOf(name);
    if (!value || !isRight(value)) return fail(`${name} is not ${what}`);
    // Its size is worked out again where it is used.
    const isIndexed = value.layout !== "words" &&
      this.usesIndex(...value.dimensions.map(([, size]) => `${size}`));
    if (isIndexed && innermostRepeat(position) !== innermostRepeat(this.position)) {
      fail(`the size of ${name} uses index, so it cannot be used in another repeat`);
    }
    if (isSeenFrom(this.position, position)) return value;
    const block = isChoice(position.within.at(-1)!.line) ? "a line of `one of`" : "a repeat";
    return fail(`${name} is inside ${block}, so it cannot be used outside`);
  }

  checkedRange(range: Range, name: string, isOfList = false): Range {
    const [min, max] = [range.min, range.max].map((bound) => this.#checked(bound, isOfList));
    if (this.extremes(min)[0] <= this.extremes(max)[1]) return range;
    return this.fail(`the range ${min}..${max} of ${name} is empty`);
  }

  #checked(bound: Bound, isOfList = false): Bound {
    for (const name of mentioned(bound)) {
      if (countedBy(name)) this.#checkCount(countedBy(name)!);
      else if (measuredIn(bound).includes(name)) {
        this.lookUp(name, "a word", ({ kind }) => kind === "word");
      } else if (!this.usesIndex(name)) {
        this.lookUp(name, "an integer", ({ isInteger }) => !!isInteger);
      } else if (!isOfList && !innermostRepeat(this.position)) {
        this.fail("index stands only in a repeat, or in the numbers of a list");
      }
    }
    const [least, most] = this.extremes(bound);
    if (least < -MAX_MAGNITUDE || most > MAX_MAGNITUDE) {
      this.fail(`${bound} can pass 1e40, the limit for numbers`);
    }
    this.draft.format.bounds.push(bound);
    return bound;
  }

  #checkCount(word: string): void {
    const choice = this.position.within.at(-1)?.line;
    const isSibling = choice === this.draft.format.positions.get(word)?.within.at(-1)?.line;
    if (isSibling && repeatCounting(word, this.draft.format)) return;
    this.fail(
      `count(${word}) stands only under a repeated \`one of\` that has a line ${word}, a word that stands nowhere else`,
    );
  }
}
