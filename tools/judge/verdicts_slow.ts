/** The built-in problems' solutions, on their own cases and on those of a bare problem file. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { fixedCases } from "../cases/fixed.ts";
import { contextFor } from "../cases/testing.ts";
import { ROOT } from "../files.ts";
import { load } from "../problem/file/load.ts";
import { PROBLEMS } from "../problem/testing.ts";
import { FIXTURES, judged, scratch } from "../testing.ts";
import { FLOOR } from "./results.ts";
import { judging } from "./testing.ts";

/** The mistakes that the cases of a bare problem file do not find. */
const NEED_OUR_FAMILIES: string[] = ["short-queue", "requeues-equal-distance", "long-shot-upwards"];
/** It shows that a plain run reaches the full-size cases. The others get only their own, to save time. */
const THROUGH_ALL_CASES = "long-shot-upwards";

for (const problem of PROBLEMS.filter(({ wrong }) => wrong)) {
  const { name, home, solver, solutions, wrong } = problem;
  const file = join(FIXTURES, "examples", `${name}.yaml`);

  Deno.test(`${name}: the textbook C++, which shares no code with our solver, is accepted`, () => {
    using folder = scratch();
    const source = join(ROOT, home, "solutions", "textbook.cpp");
    assert.equal(judged(folder, name, source, "--seed", "1", "--count", "1250").verdict, "AC");
  });

  for (const { name: mistake, program } of solutions) {
    if (typeof program === "string") continue;
    const [verdict, family] = [wrong!.verdicts[mistake], wrong!.needSize[mistake]];
    const verdictOn = (...args: string[]) => {
      using folder = scratch();
      // A slow machine must not turn another verdict into a timeout.
      const limit = verdict === "TLE" ? "2" : "60";
      const flags = ["--seed", "1", "--shrink-time", "0", "--time-limit", limit];
      return judged(folder, ...args, ...flags, "--", ...program.command).verdict;
    };

    Deno.test(`${name}: ${mistake} gets ${verdict} from ${family ?? "the fixed cases"}`, async () => {
      // With no search, only the cases that are also in an exported suite are run.
      if (!family || mistake === THROUGH_ALL_CASES) {
        assert.equal(verdictOn(name, "--count", "0"), verdict);
      }
      if (!family) return;
      // Exports choose this very case for the mistake.
      const { make } = (await fixedCases(contextFor(problem))).flat()
        .find((one) => one.group === "fullSize" && one.family === family)!;
      using folder = scratch({ "a.in": (await make(undefined!))!.input });
      assert.equal(verdictOn(name, "--cases", folder.path), verdict);
    });

    if (NEED_OUR_FAMILIES.includes(mistake)) continue;
    Deno.test(`${name}.yaml: ${mistake} gets ${verdict}`, async () => {
      if (verdict !== "WA") return assert.equal(verdictOn(file, "--count", "0"), verdict);
      // A wrong answer needs no process, whose start would take most of the time.
      const trial = judging({ ...load(file), solver }, (words) => wrong!.solve(words, mistake));
      const [quick, atLimits] = await fixedCases(trial.context);
      // The search would only delay the full-size cases, which come with any count.
      const schedule = { quick, atLimits, floor: FLOOR.ordinary, count: family ? 0 : 5000 };
      assert.equal((await trial.search(1, schedule))?.ruling.verdict, verdict);
    });
  }
}
