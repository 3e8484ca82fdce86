/** Some mistakes show only where one large, irregular number or point is used twice, which chance never gives. */
import type { Random } from "@gridproof/grid-core/kit";
import { type Fields, isNames, type Part } from "../language/lines.ts";
import { memoized } from "../language/memoized.ts";
import type { Format, Value } from "../values/value.ts";
import { directSizesOf, extremes } from "../walk/sizes.ts";

/** For each name, a text that it shares with those that may have its data. Sizes and grids of symbols have none. */
const sortsOf = memoized((format: Format) => {
  const sortOf = ({ name, kind, numbers, host, isInteger, letters }: Value): unknown =>
    numbers
      ? !(isInteger && directSizesOf(format).has(name)) &&
        [extremes(format, numbers.min)[0], extremes(format, numbers.max)[1]]
      : host
      ? [kind, host]
      : letters && [kind, letters];
  return new Map(
    Object.values(format.values).map((value) => [value.name, `${sortOf(value) || ""}`]),
  );
});

/** For each scalar of a part, a change that copies another of its sort over it, often with the next on its line. */
export function copiesInto(
  format: Format,
  { lines }: Part,
  parts: Part[],
  random: Random,
): (() => { values: Fields })[] {
  const sorts = sortsOf(format);
  return slotsIn(lines).filter(([name]) =>
    sorts.get(name) && format.values[name].layout === "words"
  )
    .map(([name, next]) => () => {
      const { fields, pair } = random.pick(
        parts.flatMap(({ fields, lines }) =>
          slotsIn(lines).filter(([other]) => sorts.get(other) === sorts.get(name)).map((pair) => ({
            fields,
            pair,
          }))
        ),
      );
      const dataOf = (source: string): unknown =>
        format.values[source].layout === "words"
          ? fields[source]
          : random.pick((fields[source] as unknown[][]).flat());
      const isPair = format.values[next!]?.layout === "words" && sorts.get(next!) &&
        sorts.get(next!) === sorts.get(pair[1]!) && random.fraction() < 0.7;
      const entries = [[name, dataOf(pair[0])], ...isPair ? [[next, dataOf(pair[1]!)]] : []];
      return { values: Object.fromEntries(entries.filter(([, data]) => data !== undefined)) };
    });
}

/** Each name, with the next on its line. */
function slotsIn(lines: Part["lines"]): [string, string | undefined][] {
  return lines.filter(isNames).flatMap((line) =>
    line.map((name, at) => [name, line[at + 1]] as [string, string])
  );
}
