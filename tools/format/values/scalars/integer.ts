import type { Integer } from "../../language/integer.ts";
import { fromTo } from "../../language/phrases.ts";
import { towardsZero, variedNumber } from "../../shapes/numbers.ts";
import { keysOf, scalarProperties } from "../properties/table.ts";
import { allowedBy, faultBy } from "../property.ts";
import type { Scope } from "../scope.ts";
import { type Kind, valueAt } from "../value.ts";

/** One number. */
export const integer: Kind = {
  takes: (keys) => keys.includes("range") || keys.includes("distinct"),

  create(item, site) {
    const { name } = site;
    const keys = item.isMap ? keysOf(item, "integer", ["range"]) : { range: item };
    const range = site.range(
      keys.range ?? item.fail(`${name} needs a range, as in { range: 1..N, distinct: true }`),
    );
    const properties = scalarProperties("integer", keys, site);
    const held = (number: Integer, scope: Scope): Integer => {
      const expected = faultBy(properties, number, scope.loop);
      return expected ? scope.impossible(`${name} has ${expected}`) : number;
    };
    return valueAt<Integer>(site, {
      kind: "integer",
      layout: "words",
      ...{ range, properties, numbers: range, isInteger: true },
      bytes: (widthOf) => widthOf(range.min, range.max),

      read(reading) {
        const number = reading.reader.whole(name, ...reading.intervalIn(range, name));
        const expected = faultBy(properties, number, reading.loop);
        return expected ? reading.reader.fail(`${name} ${expected}`, `${number}`) : number;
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
      clauses: [fromTo(range)],
      python: { code: PYTHON, data: { range } },
    });
  },
};

const PYTHON = `
def read_integer(name, value):
    number, = to_numbers(take(1, name))
    within(value["range"], [number], name)
    return number
`;
