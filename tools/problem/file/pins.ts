/** Holds the examples' families to their bytes. Users store a family, size and seed in place of an input. */
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { join } from "node:path";
import type { GeneralFamily } from "@gridproof/grid-core/internal";
import { validInput } from "../../cases/generated.ts";
import { Pool } from "../../run/process/pool.ts";
import { FIXTURES } from "../../testing.ts";
import { familyNamed } from "../../usage.ts";
import type { Problem } from "../problem.ts";
import { load } from "./load.ts";

const EXAMPLES = join(FIXTURES, "examples");
const SMALL_SIZES = [2, 3, 5, 9, 20, 33];

/** The rows of families.tsv, by problem file. */
export const PINS: Map<string, string[][]> = Map.groupBy(
  Deno.readTextFileSync(join(EXAMPLES, "families.tsv")).trim().split("\n").slice(1)
    .map((row) => row.split("\t")),
  ([file]) => file,
);
/** Its validator needs a compiler. */
export const NEEDS_COMPILER = "route/route.yaml";

/** `see` gets each input, since making a full-size one again would take long. */
export async function assertPinned(
  file: string,
  scale: "small" | "full",
  see?: (problem: Problem, family: GeneralFamily, input: Uint8Array | undefined) => void,
): Promise<void> {
  using pool = new Pool(1);
  const problem = load(join(EXAMPLES, file));
  await problem.oracle.prepare(pool, true);
  for (const [, name, small, full] of PINS.get(file)!) {
    const [family, hash] = [familyNamed(problem, name), createHash("sha256")];
    for (const [at, size] of (scale === "small" ? SMALL_SIZES : [problem.size]).entries()) {
      const input = await pool.use((runner) => validInput(problem, family, size, at + 1, runner));
      hash.update(input ?? "none");
      see?.(problem, family, input);
    }
    assert.equal(hash.digest("hex").slice(0, 12), { small, full }[scale], name);
  }
}
