/** Makes a large input out of a small one, in the hope that its answer stays as interesting. */
import type { Whole } from "@gridproof/grid-core";
import type { Random } from "@gridproof/grid-core/kit";
import type { Fields, Format, Input, Value } from "../format.ts";
import type { Lengthening } from "../lengthen.ts";
import { partsOf, perFormat } from "../lines.ts";
import { ifRoom } from "../no_room.ts";
import { refit } from "../refit.ts";
import { directSizesOf, isSide, parametersOf } from "../sizes.ts";
import { times } from "../whole.ts";
import { largestOf, planOf, USUAL_BYTES } from "./plan.ts";

export interface Growth {
  lengthening: Lengthening;
  /** The sizes that stay as they are. */
  kept: string[];
  /** Whether parameters, such as a number of steps, grow with the sides. */
  scales: boolean;
}

/** The count of each repeat, short of full size. */
const MIDDLE_COUNT = 6;

const parametersIn = perFormat((format) => new Set(parametersOf(format)));

export function anyGrowth(format: Format, random: Random): Growth {
  const hasNumbers = Object.values(format.values).some(({ kind }) => kind === "numbers");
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
    kept: growsAll
      ? []
      : sizes.filter((name) => name !== grown && format.values[name]?.kind === "integer"),
    scales: parametersIn(format).size > 0 && random.pick([false, true]),
  };
}

/** An input grown until its sides are `side`, or else to full size. It keeps to the format. */
export function grow(
  format: Format,
  input: Input,
  growth: Growth,
  side?: number,
): Input | undefined {
  const { lengthening, kept, scales } = growth;
  const uses = directSizesOf(format);
  const old: Fields = Object.assign(
    {},
    ...Array.from(partsOf(format.lines, input), ({ fields }) => fields).reverse(),
  );
  const sizes = side === undefined ? fullSizes(format, kept, old) : new Map(
    uses.entries().map(([name, use]) => [name, isSide(use) ? side : MIDDLE_COUNT]),
  );
  const factors = [...uses].filter(([name, use]) => isSide(use) && !kept.includes(name))
    .map(([name]) => Math.floor(Number(sizes.get(name)) / Number(old[name])))
    .filter(Number.isSafeInteger);
  const wanted = (name: string, number: Whole): Whole => {
    if (uses.has(name)) return kept.includes(name) ? number : sizes.get(name)!;
    const isScaled = scales && parametersIn(format).has(name);
    return isScaled ? times(number, Math.max(1, ...factors)) : number;
  };
  return ifRoom(() => refit(format, input, { part: {}, values: {}, lengthening, wanted }));
}

/** The most for each size, while the `kept` ones have their `old` values. */
function fullSizes(format: Format, kept: string[], old: Fields): ReadonlyMap<string, Whole> {
  const values: Record<string, Value> = { ...format.values };
  for (const name of kept.filter((name) => name in old)) {
    values[name] = { kind: "integer", min: `${old[name]}`, max: `${old[name]}` };
  }
  return planOf({ ...format, values }, largestOf(format, "few", USUAL_BYTES)).ceilings;
}
