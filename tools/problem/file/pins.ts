/** Tests that the examples' families keep their bytes. Users store a family, size and seed in place of an input. */
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { validInput } from "../../cases/generated.ts";
import { Pool } from "../../run/process/pool.ts";
import { FIXTURES } from "../../testing.ts";
import { familyNamed } from "../../usage.ts";
import { load } from "./load.ts";

const EXAMPLES = join(FIXTURES, "examples");
const SMALL_SIZES = [2, 3, 5, 9, 20, 33];
/** These need a compiler, or several seconds. */
const SLOW = {
  small: /route/,
  full: /route|sums|bishop|portal|islands|bridges|coins|line|minigolf|paint|rook|tolls/,
};

export function testPins(suite: "quick" | "slow"): void {
  const rows = Deno.readTextFileSync(join(EXAMPLES, "families.tsv")).trim().split("\n").slice(1)
    .map((row) => row.split("\t"));
  for (const [file, pins] of Map.groupBy(rows, ([file]) => file)) {
    for (const scale of ["small", "full"] as const) {
      if (SLOW[scale].test(file) !== (suite === "slow")) continue;
      Deno.test(`${file}: each family has its pinned bytes at ${scale} size`, async () => {
        using pool = new Pool(1);
        const problem = load(join(EXAMPLES, file));
        await problem.oracle.prepare(pool, true);
        for (const [, name, small, full] of pins) {
          const hash = createHash("sha256");
          for (const [at, size] of (scale === "small" ? SMALL_SIZES : [problem.size]).entries()) {
            const family = familyNamed(problem, name);
            hash.update(
              await pool.use((runner) => validInput(problem, family, size, at + 1, runner)) ??
                "none",
            );
          }
          assert.equal(hash.digest("hex").slice(0, 12), { small, full }[scale], name);
        }
      });
    }
  }
}
