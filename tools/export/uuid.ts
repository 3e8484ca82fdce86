import { createHash } from "node:crypto";
import { allNamesIn, evaluate, mentioned } from "@gridproof/grid-core/internal";
import type { Problem } from "../problem/problem.ts";
import { BOUND_KEYS } from "./validator.ts";

/** It follows from a problem's name and what its input may be, however a file spells or orders that. */
export function uuidOf({ name, format: { lines, values } }: Problem): string {
  const inOrder = Object.fromEntries(allNamesIn(lines).map((name) => [name, values[name]]));
  const json = JSON.stringify([name, { lines, values: inOrder }], (key, value) => {
    if (!BOUND_KEYS.includes(key) || typeof value !== "string") return value;
    return mentioned(value).length > 0 ? value.replace(/\s/g, "") : `${evaluate(value, () => 0)}`;
  });
  return createHash("sha256").update(json).digest("hex")
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}
