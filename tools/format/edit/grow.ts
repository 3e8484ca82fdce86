/** Makes a large input out of a small one, in the hope that its answer stays as interesting. */
import type { Random } from "@gridproof/grid-core/kit";
import { largestOf, planOf, USUAL_BYTES } from "../generate/plan.ts";
import { type Integer, times } from "../language/integer.ts";
import { type Fields, type Input, partsOf } from "../language/lines.ts";
import { ifRoom } from "../shapes/no_room.ts";
import type { Lengthening } from "../shapes/resizing.ts";
import type { Format } from "../values/value.ts";
import { directSizesOf, isSide, parametersOf } from "../walk/sizes.ts";
import { refit } from "./refit.ts";

export interface Growth {
  lengthening: Lengthening;
  /** The sizes that stay as they are. */
  kept: string[];
  /** Whether parameters, such as a number of steps, grow with the sides. */
  scales: boolean;
}

/** The count of each repeat, short of full size. */
const MIDDLE_COUNT = 6;

export function anyGrowth(format: Format, random: Random): Growth {
  const hasNumbers = Object.values(format.values).some((value) =>
    value.layout !== "words" && value.numbers
  );
  const way = random.fraction() < 0.5
    ? "pad"
    : random.pick(["stretch", "stretch", "tile", "reflect"] as const);
  const lengthening: Lengthening = way !== "pad" ? { way } : {
    way,
    at: random.pick([0, 1, 1, 1, random.fraction()]),
    filler: hasNumbers && random.fraction() < 0.6
      ? "slope"
      : random.pick(["copy", "low", "high"] as const),
  };
  const sizes = [...directSizesOf(format).keys()];
  const [grown, growsAll] = [random.pick(sizes), random.fraction() < 0.5];
  return {
    lengthening,
    kept: growsAll ? [] : sizes.filter((name) => name !== grown && format.values[name]?.isInteger),
    scales: parametersOf(format).length > 0 && random.pick([false, true]),
  };
}

/** An input grown until its sides are `side`, or else to full size, or to a power of that. It keeps to the format. */
export function grow(
  format: Format,
  input: Input,
  growth: Growth,
  { side, exponent }: { side?: number; exponent?: number } = {},
): Input | undefined {
  const { lengthening, kept, scales } = growth;
  const uses = directSizesOf(format);
  const old: Fields = Object.assign(
    {},
    ...Array.from(partsOf(format.lines, input), ({ fields }) => fields).reverse(),
  );
  const sizes = side === undefined ? fullSizes(format, kept, old, exponent) : new Map(
    uses.entries().map(([name, use]) => [name, isSide(use) ? side : MIDDLE_COUNT]),
  );
  const factors = [...uses].filter(([name, use]) => isSide(use) && !kept.includes(name))
    .map(([name]) => Math.floor(Number(sizes.get(name)) / Number(old[name])))
    .filter(Number.isSafeInteger);
  const wanted = (name: string, number: Integer): Integer => {
    if (uses.has(name)) return kept.includes(name) ? number : sizes.get(name)!;
    const isScaled = scales && parametersOf(format).includes(name);
    return isScaled ? times(number, Math.max(1, ...factors)) : number;
  };
  return ifRoom(() => refit(format, input, { part: {}, values: {}, lengthening, wanted }));
}

/** The most for each size, while the `kept` ones have their `old` values. */
function fullSizes(
  format: Format,
  kept: string[],
  old: Fields,
  exponent?: number,
): ReadonlyMap<string, Integer> {
  const pinned = kept.filter((name) => name in old).map((name) =>
    [name, Number(old[name])] as const
  );
  return planOf(format, { ...largestOf(format, "few", USUAL_BYTES), pinned, exponent }).ceilings;
}
