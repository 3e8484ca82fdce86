import { quote } from "@gridproof/grid-core/internal";
import { boundOf, rangeOf } from "./language/bound.ts";
import type { Bound, Formula, Range } from "./language/formula.ts";
import { countedBy, INDEX, measuredIn, mentioned } from "./language/formula.ts";
import { MAX_MAGNITUDE } from "./language/integer.ts";
import type { Interval } from "./language/interval.ts";
import { NAME } from "./language/layout.ts";
import type { Position, Repeat } from "./language/lines.ts";
import {
  allNamesIn,
  innermostRepeat,
  isChoice,
  isSeenFrom,
  repeatCounting,
} from "./language/lines.ts";
import type { Item } from "./language/yaml.ts";
import type { Site } from "./values/site.ts";
import type { Format, Neighbours, Value } from "./values/value.ts";
import { extremes } from "./walk/sizes.ts";
import { waitsBeyond } from "./walk/write.ts";

/** A format whose values are made as they are asked for, since a cell may come before its grid. */
export interface Draft {
  format: Format & { bounds: Bound[] };
  addRule(item: Item, text: string): void;
  /** Nothing while that very value is being made. */
  valueOf(name: string): Value | undefined;
}

/** Checks that a value or a repeat uses only what it can see, and can be there at all. */
export class Linker implements Site, Neighbours {
  readonly position: Position;

  constructor(
    readonly draft: Draft,
    readonly name: string,
    readonly fail: Site["fail"],
    readonly isAlone = false,
  ) {
    this.position = draft.format.positions.get(name)!;
  }

  bound(item: Item, text?: string): Bound {
    return this.#checked(boundOf(item, text));
  }

  range(item: Item, scaled?: (bound: Bound) => Bound, isOfList = false): Range {
    return this.#checkedRange(rangeOf(item, scaled), this.name, isOfList);
  }

  usesIndex(...bounds: Bound[]): boolean {
    return bounds.flatMap(mentioned).includes(INDEX) && !this.draft.format.positions.has(INDEX);
  }

  addRule(item: Item, text: string): void {
    this.draft.addRule(item, text);
  }

  extremes(formula: Formula): Interval {
    return extremes(this.draft.format, formula);
  }

  earlier(name: string): Value | undefined {
    return this.draft.format.values[name];
  }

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

  checkRepeat(repeat: Repeat): void {
    this.#checkedRange({ min: repeat.least ?? repeat.repeat, max: repeat.repeat }, "this repeat");
    for (const name of repeat.until ? allNamesIn([repeat.lines[0]]) : []) {
      if (!waitsBeyond(this.draft.format, name, repeat)) continue;
      this.fail(
        `a repeat until a line cannot begin with ${name}, whose grid comes after it; a cell of a board that is left out of input can`,
      );
    }
  }

  #checkedRange(range: Range, name: string, isOfList = false): Range {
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
