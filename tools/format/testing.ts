import { InputError } from "@gridproof/grid-core";
import { descriptionIn } from "./description.ts";
import { keepFirst } from "./language/keep.ts";
import { parseYaml } from "./language/yaml.ts";
import type { Format } from "./values/value.ts";
import { validate } from "./walk/read.ts";

/** A problem file with these `input` and `values`, which are given without their indent. */
export function fileOf(input: string, values: string, rest = "") {
  const indented = (text: string) => text.replace(/^/gm, "  ");
  return `input: |\n${indented(input)}\nvalues:\n${indented(values)}\n${rest}`;
}

export function formatIn(text: string): Format {
  return descriptionIn(parseYaml(text, () => {})).format;
}

export function formatOf(input: string, values: string, rest = "") {
  return formatIn(fileOf(input, values, rest));
}

export function fits(format: Format, text: Uint8Array): boolean {
  try {
    validate(format, text, keepFirst(0));
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
