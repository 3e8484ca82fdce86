/** The whole judge on real processes. Too slow for `deno test -A`; `deno task test:slow` runs it. */
import assert from "node:assert/strict";
import { inClone, solverCommand } from "../files.ts";
import { exec, GRIDPROOF, scratch } from "../testing.ts";
import { PROBLEMS } from "../usage.ts";
import { wrongSolutionsOf } from "./mistake.ts";

for (const { name } of PROBLEMS) {
  const verdictOn = (program: string[], ...flags: string[]) => {
    using folder = scratch();
    const judge = [...GRIDPROOF, "judge", name, "--json", "--seed", "1", "--shrink-time", "0"];
    return JSON.parse(exec([...judge, ...flags, "--", ...program], { cwd: folder.path }).stdout)
      .verdict;
  };

  Deno.test(`${name}: our solver is accepted`, () => {
    assert.equal(verdictOn(solverCommand(name), "--count", "30"), "AC");
  });

  for (const [mistake, verdict] of Object.entries((await wrongSolutionsOf(name))?.verdicts ?? {})) {
    // With no random cases, this is also the set that `gen --suite` writes.
    Deno.test(`${name}: ${mistake} gets ${verdict} from the fixed cases`, () => {
      const program = [
        Deno.execPath(),
        "run",
        "--allow-read",
        inClone("tools/judge/mistake.ts"),
        name,
        mistake,
      ];
      // A busy machine must not turn another verdict into a timeout.
      const patience = verdict === "TLE" ? [] : ["--time-limit", "60"];
      assert.equal(verdictOn(program, "--count", "0", ...patience), verdict);
    });
  }
}
