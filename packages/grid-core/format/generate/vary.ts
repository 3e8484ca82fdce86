import type { Random } from "../../structures/random.ts";
import type { Datum, Fields, Format, Input } from "../format.ts";
import { kindOf } from "../kinds/table.ts";
import { isChoice, isRepeat, namesIn, partsOf } from "../lines.ts";
import { ifRoom } from "../no_room.ts";
import { refit } from "../refit.ts";
import { sizesOf } from "../sizes.ts";

/** An input with a few small things changed. It keeps to the format. */
export function vary(format: Format, input: Input, random: Random): Input {
  const sizes = sizesOf(format);
  for (let changes = random.between(1, 8); changes > 0; changes--) {
    const { fields, lines } = random.pick([...partsOf(format.lines, input)]);
    const names = namesIn(lines).flatMap((name): string[] => {
      const value = format.values[name];
      return value.kind === "integer" && sizes.has(name)
        ? []
        : Array(kindOf(value).weight).fill(name);
    });
    const mixed = lines.filter(isRepeat).filter(({ lines }) => lines.some(isChoice));
    const name = names.length + mixed.length > 0 &&
      random.pick([...names, ...mixed.map(({ as }) => as)]);
    if (!name) continue;
    const [value, data] = [format.values[name], fields[name]];
    const values = {
      [name]: value
        ? kindOf(value).vary(value, data, random)
        : withCopiedTime(data as Fields[], random),
    };
    input = ifRoom(() => refit(format, input, { part: fields, values })) ?? input;
  }
  return input;
}

/** This is how a line of one kind becomes one of another. */
function withCopiedTime(times: Fields[], random: Random): Datum {
  return times.length > 0
    ? times.with(random.between(0, times.length - 1), random.pick(times))
    : times;
}
