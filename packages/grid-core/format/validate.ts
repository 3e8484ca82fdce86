import { InputError } from "../input/errors.ts";
import type { Reader } from "../input/reader.ts";
import { sourceOf } from "../input/scanner.ts";
import { StrictReader } from "../input/strict_reader.ts";
import type { Datum, Fields, Format, Input, Repeat, Value } from "./format.ts";
import { keepAll, type Keeper, keepFirst } from "./keep.ts";
import { kindOf } from "./kinds/table.ts";
import { type Made, Walk } from "./walk.ts";

/** Reads an input that keeps to the letter of its format, or else throws an `InputError`. */
export function validate(format: Format, text: Uint8Array, keep: Keeper = keepAll): Input {
  return readInput(format, new StrictReader(sourceOf(text), () => {}), keep);
}

/** Whether an input keeps to the letter of its format. */
export function fits(format: Format, text: Uint8Array): boolean {
  try {
    validate(format, text, keepFirst(0));
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Reads an input and holds it to its format's rules. The reader says how tidy it must be. */
export function readInput(format: Format, reader: Reader, keep: Keeper = keepAll): Input {
  const input = new Reading(format, reader, keep).run();
  reader.endInput();
  return input;
}

export class Reading extends Walk {
  /** Which time of which repeat this is, for messages. */
  time: readonly [label: string, number: number] = ["", 0];

  constructor(format: Format, readonly reader: Reader, readonly keep: Keeper) {
    super(format);
  }

  override impossible(reason: string): never {
    throw new InputError(`with the numbers so far, ${reason}`, this.reader.line || 1);
  }

  protected value(value: Value, name: string): Made {
    return kindOf(value).read(value, name, this);
  }

  protected repeat(repeat: Repeat, count: number, makeTime: () => Fields): Datum {
    const outer = this.time;
    const times = this.keep.times(repeat, count, (at) => {
      this.reader.enter(...this.time = [repeat.label ?? "repeat", at + 1]);
      return makeTime();
    });
    this.reader.enter(...this.time = outer);
    return times;
  }

  protected override endLine(): void {
    this.reader.endLine();
  }
}
