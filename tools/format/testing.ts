import { formatIn } from "./description.ts";

/** A problem file with these `input` and `values`, which are given without their indent. */
export function fileOf(input: string, values: string, rest = "") {
  const indented = (text: string) => text.replace(/^/gm, "  ");
  return `input: |\n${indented(input)}\nvalues:\n${indented(values)}\n${rest}`;
}

export function formatOf(input: string, values: string, rest = "") {
  return formatIn(fileOf(input, values, rest));
}
