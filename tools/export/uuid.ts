import { createHash } from "node:crypto";
import type { Problem } from "../problem/problem.ts";

/** It follows from a problem's name, and from what its file says of the input. */
export function uuidOf({ name, description }: Pick<Problem, "name" | "description">): string {
  return createHash("sha256").update(`${name}\n${description}`).digest("hex")
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}
