import type { Random } from "../../structures/random.ts";
import { type Format, type Input, isGrid } from "../format.ts";
import { kindOf } from "../kinds/table.ts";
import { namesIn, partsOf } from "../lines.ts";
import { refit } from "../refit.ts";
import { sizesOf } from "../sizes.ts";
import { ifRoom } from "../walk.ts";

/** An input with a few small things changed. The result must still be validated. */
export function vary(format: Format, input: Input, random: Random): Input {
  const sizes = sizesOf(format);
  for (let changes = random.between(1, 8); changes > 0; changes--) {
    const { fields, lines } = random.pick([...partsOf(format.lines, input)]);
    // A grid has more to change than a number has.
    const names = namesIn(lines).filter((name) => !sizes.has(name))
      .flatMap((name) => isGrid(format.values[name]) ? [name, name, name] : [name]);
    if (names.length === 0) continue;
    const name = random.pick(names);
    const value = format.values[name];
    const values = { [name]: kindOf(value).vary(value, fields[name], random) };
    input = ifRoom(() => refit(format, input, { part: fields, values })) ?? input;
  }
  return input;
}
