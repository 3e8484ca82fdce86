import { InputError } from "../../input/errors.ts";
import { Random } from "../../structures/random.ts";
import type { Format } from "../format.ts";
import { NoRoom, noRoom } from "../walk.ts";
import { write } from "../write.ts";
import { type Ceilings, ceilingsWithin, Measure } from "./ceilings.ts";
import { type Lookahead, lookaheadOf } from "./lookahead.ts";
import { Making } from "./making.ts";
import { type Style, styleOf } from "./style.ts";

export const MAX_INPUT_BYTES = 32 << 20;
const MAX_STRING_LENGTH = 2 ** 29;
const MAX_TRIES = { blind: 200, careful: 20 };

/** What an input is to be like. */
export interface Demands {
  style: Partial<Style>;
  /** Sides and counts stay within these, as far as the format allows. */
  most: Ceilings;
  bytes: number;
  /** How many bytes of blind tries may be thrown away. */
  maxWaste: number;
}

/**
 * The text of a random input. Blind tries come first, which start over wherever the values so far
 * leave no room: stored seeds stand for their bytes. Careful tries then look ahead, and make a
 * part again by itself.
 */
export function generate(format: Format, demands: Demands, blindRandom: Random): string {
  const { style: given, most, bytes, maxWaste } = demands;
  const lookahead = lookaheadOf(format);
  const carefulRandom = Random.branchOf(blindRandom);
  let [fault, waste] = ["", 0];
  const tryOnce = (tries: number, random: Random, narrow?: Lookahead): string | undefined => {
    // Some formats have no input that is so small or so thin.
    const style = styleOf(tries <= 10 ? given : { ...given, sides: "any", repeats: "few" }, random);
    const side = Math.max(most.side, Math.ceil(1.05 ** (tries - 10)));
    const ceilings = ceilingsWithin(format, { ...most, side }, bytes, style, narrow);
    // A blind measure stops at the first empty range, so the input may be far longer.
    const length = new Measure(format, ceilings, style, lookahead).bytes;
    try {
      if (
        new Measure(format, ceilings, style, narrow).bytes > MAX_INPUT_BYTES ||
        length > Math.min(MAX_INPUT_BYTES + maxWaste, MAX_STRING_LENGTH)
      ) noRoom(`even the shortest is over ${MAX_INPUT_BYTES >> 20} MiB`);
      return write(format, new Making(format, given, style, ceilings, random, narrow).run());
    } catch (error) {
      if (!(error instanceof NoRoom)) throw error;
      fault = error.message;
      waste += length;
    }
  };
  let text: string | undefined;
  for (
    let tries = 1;
    text === undefined && tries <= MAX_TRIES.blind && waste <= maxWaste;
    tries++
  ) {
    text = tryOnce(tries, blindRandom);
  }
  for (let tries = 1; text === undefined && tries <= MAX_TRIES.careful; tries++) {
    text = tryOnce(tries, carefulRandom, lookahead);
  }
  if (text !== undefined) return text;
  throw new InputError(`cannot make an input: ${fault}`);
}
