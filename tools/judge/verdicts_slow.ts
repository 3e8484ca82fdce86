/** The whole judge on real processes. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT } from "../files.ts";
import { PROBLEMS } from "../problem/built_in.ts";
import { FIXTURES, gridproof, judged, scratch } from "../testing.ts";

/** The mistakes that the cases of a bare problem file do not find. */
const NEED_OUR_FAMILIES: string[] = ["short-queue", "requeues-equal-distance", "long-shot-upwards"];

for (const { name, home, solutions, wrong } of PROBLEMS.filter(({ wrong }) => wrong)) {
  const file = join(FIXTURES, "examples", `${name}.yaml`);
  const verdictOn = (...args: string[]) => {
    using folder = scratch();
    return judged(folder, "--seed", "1", "--shrink-time", "0", ...args).verdict;
  };

  Deno.test(`${name}: the textbook C++, which shares no code with our solver, is accepted`, () => {
    assert.equal(verdictOn(name, join(ROOT, home, "solutions", "textbook.cpp")), "AC");
  });

  for (const { name: mistake, program: kept } of solutions) {
    if (typeof kept === "string") continue;
    const verdict = wrong!.verdicts[mistake];
    const program = [
      // A slow machine must not turn another verdict into a timeout.
      ...verdict === "TLE" ? ["--time-limit", "2"] : ["--time-limit", "60"],
      ...["--", ...kept.command],
    ];
    // With no search, these are all in the suite too.
    Deno.test(`${name}: ${mistake} gets ${verdict} from the fixed cases`, () => {
      assert.equal(verdictOn(name, "--count", "0", ...program), verdict);
    });

    // Exports rely on this to choose cases.
    const family = wrong!.needSize[mistake];
    if (family) {
      Deno.test(`${name}: ${mistake} gets ${verdict} from ${family}`, () => {
        using folder = scratch({
          "a.in": gridproof({ path: "." }, "gen", name, "--family", family).stdout,
        });
        assert.equal(verdictOn(name, "--cases", folder.path, ...program), verdict);
      });
    }

    Deno.test(`${name}.yaml: ${mistake} gets ${verdict}`, {
      ignore: NEED_OUR_FAMILIES.includes(mistake),
    }, () => {
      assert.equal(verdictOn(file, "--count", "1500", ...program), verdict);
    });
  }
}
