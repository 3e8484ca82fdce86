import { createHash } from "node:crypto";
import { allNamesIn, evaluate, mentioned } from "@gridproof/grid-core/internal";
import type { Problem } from "../problem/problem.ts";

/** The keys of a format that hold bounds. */
const BOUND_KEYS = ["min", "max", "rows", "columns", "repeat", "least", "row", "column", "number"];

/** It follows from a problem's name and what its input may be, however a file spells or orders that. */
export function uuidOf({ name, format: { lines, values, rules } }: Problem): string {
  const inOrder = Object.fromEntries(allNamesIn(lines).map((name) => [name, values[name]]));
  const json = JSON.stringify([name, {
    lines,
    values: inOrder,
    rules: rules?.map((rule) => rule.replace(/\s/g, "")).sort(),
  }], (key, value) => {
    if (!BOUND_KEYS.includes(key) || typeof value !== "string" || value === "*") return value;
    return mentioned(value).length > 0 ? value.replace(/\s/g, "") : `${evaluate(value, () => 0)}`;
  });
  return createHash("sha256").update(json).digest("hex")
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}
