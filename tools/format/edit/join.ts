import { type Fields, type Input, isRepeat, namesIn } from "../language/lines.ts";
import type { Format } from "../values/value.ts";

/** One input with all the iterations of some, if an input is only a repeat and its count. It may break a limit. */
export function joined({ lines }: Format, inputs: Input[]): Input | undefined {
  const [repeat, other] = lines.filter(isRepeat);
  const names = namesIn(lines);
  if (!repeat || other || names.some((name) => name !== repeat.repeat)) return undefined;
  const iterations = inputs.flatMap((input) => (input as Fields)[repeat.as] as Fields[]);
  return { ...names.length > 0 && { [names[0]]: iterations.length }, [repeat.as]: iterations };
}
