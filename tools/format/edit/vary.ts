/** Makes a small input out of another. */
import type { Random } from "@gridproof/grid-core/kit";
import type { Fields, Input, Repeat } from "../language/lines.ts";
import { isRepeat, namesIn, partsOf } from "../language/lines.ts";
import { ifRoom } from "../shapes/no_room.ts";
import type { Format } from "../values/value.ts";
import { directSizesOf, sizesOf } from "../walk/sizes.ts";
import { copiesInto } from "./copy.ts";
import { type Change, refit } from "./refit.ts";

type Edit = () => Omit<Change, "part">;

/** An input with a few small things changed. It keeps to the format, and no size is raised past `most`. */
export function vary(format: Format, input: Input, random: Random, most = 10): Input {
  for (let changes = random.pick([1, 1, 1, 2, 2, 3, 5]); changes > 0; changes--) {
    const parts = [...partsOf(format.lines, input)];
    const part = random.pick(parts), { fields, lines } = part;
    const ofValues = namesIn(lines).flatMap((name): Edit[] => {
      const value = format.values[name];
      if (value.isInteger && sizesOf(format).has(name)) {
        const isDirect = directSizesOf(format).has(name);
        return [() => resized(name, Number(fields[name]), isDirect, most, random)];
      }
      const edit: Edit = () => ({ values: { [name]: value.vary(fields[name], random) } });
      return Array(value.weight).fill(edit);
    });
    const ofRepeats = lines.filter(isRepeat).map((repeat): Edit => () => ({
      values: { [repeat.as]: variedIterations(repeat, fields, most, random) },
    }));
    const edit = random.pick([
      ...ofValues,
      ...ofRepeats,
      ...copiesInto(format, part, parts, random),
    ]);
    if (edit) input = ifRoom(() => refit(format, input, { part: fields, ...edit() })) ?? input;
  }
  return input;
}

/** Some lines go, or one is added. */
function resized(
  name: string,
  size: number,
  mayGrow: boolean,
  most: number,
  random: Random,
): ReturnType<Edit> {
  if (size < most && random.pick([false, true])) {
    const at = random.pick([0, 1, random.fraction()]);
    const filler = random.pick(["copy", "copy", "slope", "slope", "low", "high"] as const);
    const values = { [name]: size + 1 };
    return mayGrow ? { values, lengthening: { way: "pad", at, filler } } : { values };
  }
  const by = random.pick([1, random.between(1, Math.max(1, size - 1))]);
  const place = (): number => random.pick([0, size - by, random.between(0, size - by)]);
  return { values: { [name]: size - by }, cut: { name, by, at: [place(), place()] } };
}

/** One iteration replaces another, or they swap. Where no count is printed, one may also come or go. */
function variedIterations(
  { until, as }: Repeat,
  part: Fields,
  most: number,
  random: Random,
): Fields[] {
  const iterations = part[as] as Fields[];
  if (iterations.length === 0) return iterations;
  const one = random.between(0, iterations.length - 1);
  const other = random.between(0, iterations.length - 1);
  const copied = iterations.with(one, iterations[other]);
  const longer = iterations.length < most ? [iterations.toSpliced(one, 0, iterations[other])] : [];
  return random.pick([
    copied,
    copied.with(other, iterations[one]),
    ...until === undefined ? [] : [iterations.toSpliced(one, 1), ...longer],
  ]);
}
