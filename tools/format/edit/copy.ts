/** Some mistakes show only where one large, irregular number or point is used twice, which chance never gives. */
import type { Random } from "@gridproof/grid-core/kit";
import { extremes } from "../language/interval.ts";
import { type Fields, innermostRepeat, isNames, type Part } from "../language/lines.ts";
import { memoized } from "../language/memoized.ts";
import type { Format, Value } from "../values/value.ts";
import { directSizesOf } from "../walk/sizes.ts";

/** For each name, a text that it shares with those that may have its data. Sizes, grids of symbols and lone values have none. */
const sortsOf = memoized((format: Format) => {
  const sortOf = ({ name, kind, numbers, host, isInteger, letters }: Value): unknown =>
    numbers
      ? !(isInteger && directSizesOf(format).has(name)) &&
        [extremes(format, numbers.min)[0], extremes(format, numbers.max)[1]]
      : host
      ? [kind, host]
      : letters && [kind, letters];
  const sorts = Object.values(format.values).map((value) =>
    [value, `${sortOf(value) || ""}`] as const
  );
  const isShared = ([value, sort]: typeof sorts[number]): boolean =>
    !!innermostRepeat(value.position) ||
    sorts.some(([other, same]) => other !== value && same === sort);
  return new Map(sorts.filter(isShared).map(([{ name }, sort]) => [name, sort]));
});

/** For each scalar of a part, a change that copies another of its sort over it, mostly with the next on its line. */
export function copiesInto(
  format: Format,
  part: Part,
  parts: Part[],
  random: Random,
): (() => { values: Fields })[] {
  const sorts = sortsOf(format);
  const isScalar = (name: string): boolean =>
    !!sorts.get(name) && format.values[name].layout === "words";
  const copy = (pair: string[]): { values: Fields } => {
    const names = pair.slice(0, pair.every(isScalar) && random.fraction() < 0.7 ? 2 : 1);
    const sources = parts.flatMap(({ fields, lines }) =>
      pairsIn(lines).filter((others) =>
        (fields !== part.fields || others[0] !== names[0]) &&
        names.every((name, at) => sorts.get(name) === sorts.get(others[at]))
      ).map((others) =>
        others.map((other) =>
          isScalar(other) || !sorts.get(other)
            ? fields[other]
            : random.pick((fields[other] as unknown[][]).flat())
        )
      )
    );
    const source = random.pick(sources) ?? [];
    return {
      values: Object.fromEntries(names.map((name, at) => [name, source[at] ?? part.fields[name]])),
    };
  };
  return pairsIn(part.lines).filter(([name]) => isScalar(name)).map((pair) => () => copy(pair));
}

/** Each name, with the next on its line if there is one. */
function pairsIn(lines: Part["lines"]): string[][] {
  return lines.filter(isNames).flatMap((line) => line.map((_, at) => line.slice(at, at + 2)));
}
