/** The whole judge on real processes. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { fixedCases } from "../cases/fixed.ts";
import { contextFor } from "../cases/testing.ts";
import { ROOT } from "../files.ts";
import { PROBLEMS } from "../problem/testing.ts";
import { FIXTURES, judged, scratch } from "../testing.ts";

/** The mistakes that the cases of a bare problem file do not find. */
const NEED_OUR_FAMILIES: string[] = ["short-queue", "requeues-equal-distance", "long-shot-upwards"];
/** It shows that a plain run reaches the full-size cases. The others get only their own, to save time. */
const THROUGH_ALL_CASES = "long-shot-upwards";

for (const problem of PROBLEMS.filter(({ wrong }) => wrong)) {
  const { name, home, solutions, wrong } = problem;
  const file = join(FIXTURES, "examples", `${name}.yaml`);
  const verdictOn = (...args: string[]) => {
    using folder = scratch();
    return judged(folder, "--seed", "1", "--shrink-time", "0", ...args).verdict;
  };

  Deno.test(`${name}: the textbook C++, which shares no code with our solver, is accepted`, () => {
    const source = join(ROOT, home, "solutions", "textbook.cpp");
    assert.equal(verdictOn(name, source, "--count", "500"), "AC");
  });

  for (const { name: mistake, program: kept } of solutions) {
    if (typeof kept === "string") continue;
    const verdict = wrong!.verdicts[mistake];
    const program = [
      // A slow machine must not turn another verdict into a timeout.
      ...verdict === "TLE" ? ["--time-limit", "2"] : ["--time-limit", "60"],
      ...["--", ...kept.command],
    ];
    const family = wrong!.needSize[mistake];
    Deno.test(`${name}: ${mistake} gets ${verdict} from ${family ?? "the fixed cases"}`, async () => {
      // With no search, only the cases that are also in an exported suite are run.
      if (!family || mistake === THROUGH_ALL_CASES) {
        assert.equal(verdictOn(name, "--count", "0", ...program), verdict);
      }
      if (!family) return;
      // Exports choose this very case for the mistake.
      const { make } = (await fixedCases(contextFor(problem))).flat()
        .find((one) => one.group === "fullSize" && one.family === family)!;
      using folder = scratch({ "a.in": (await make(undefined!))!.input });
      assert.equal(verdictOn(name, "--cases", folder.path, ...program), verdict);
    });

    if (NEED_OUR_FAMILIES.includes(mistake)) continue;
    Deno.test(`${name}.yaml: ${mistake} gets ${verdict}`, () => {
      // The search would only delay the full-size cases, which come with any count.
      assert.equal(verdictOn(file, "--count", family ? "0" : "5000", ...program), verdict);
    });
  }
}
