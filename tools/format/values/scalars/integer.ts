import type { Range } from "../../language/formula.ts";
import type { Integer } from "../../language/integer.ts";
import { fromTo } from "../../language/phrases.ts";
import { fieldsOf, type Item } from "../../language/yaml.ts";
import { towardsZero, variedNumber } from "../../shapes/numbers.ts";
import { notationOf } from "../notation.ts";
import { distinctScalar } from "../properties/distinct.ts";
import { sortedScalar } from "../properties/sorted.ts";
import { allowedBy, faultBy } from "../property.ts";
import type { Scope } from "../scope.ts";
import type { Keys, Site } from "../site.ts";
import { type Value, valueAt } from "../value.ts";

const KEYS = ["range", "decimals", "distinct", "sorted"] as const;

/** One number. */
export function integer(item: Item, site: Site): Value<Integer> {
  const keys = item.isMap ? fieldsOf(item, KEYS) : { range: item };
  const range = keys.range ??
    item.fail(`${site.name} needs a range, as in { range: 1..N, distinct: true }`);
  return integerAt(site, keys, site.range(range, notationOf(keys.decimals).scaled));
}

export function integerAt(site: Site, keys: Keys, range: Range): Value<Integer> {
  const [{ name }, notation] = [site, notationOf(keys.decimals)];
  const { decimals, remark, text } = notation;
  const properties = [...distinctScalar(keys, site), ...sortedScalar(keys, site)];
  const held = (number: Integer, scope: Scope): Integer => {
    const expected = faultBy(properties, number, scope.loop);
    return expected ? scope.impossible(`no number is left for ${name} ${expected}`) : number;
  };
  return valueAt<Integer>(site, {
    kind: "integer",
    layout: "words",
    ...{ range, properties, numbers: range, isInteger: !decimals },
    bytes: (widthOf) => widthOf(range.min, range.max) + (decimals ? 2 : 0),
    write: text,

    read(reading) {
      const number = notation.read(reading.reader, name, ...reading.intervalIn(range, name));
      const expected = faultBy(properties, number, reading.loop);
      return expected ? reading.reader.fail(`${name} ${expected}`, text(number)) : number;
    },

    generate(generating) {
      const allowed = allowedBy(properties, generating.intervalIn(range, name), generating);
      return held(generating.integer(name, allowed), generating);
    },

    refit(old, refitting) {
      const interval = refitting.intervalIn(range, name);
      const allowed = allowedBy(properties, interval, refitting);
      const wanted = refitting.movedNumber(name, range, interval, old);
      return held(refitting.integer(name, allowed, wanted), refitting);
    },

    weight: 2,
    vary: variedNumber,
    simpler: (number) => towardsZero(number, 32).map((lower) => () => lower),
    clauses: [
      range.min === range.max
        ? fromTo(notation.typed(range)) + remark
        : `${decimals ? "a number" : "an integer"} ${fromTo(notation.typed(range))}${remark}`,
    ],
    python: { code: PYTHON, data: { range, decimals } },
  });
}

const PYTHON = `
def read_integer(name, value):
    number, = to_numbers(take(1, name), value.get("decimals"))
    within(value["range"], [number], in_units(name, value))
    return number
`;
