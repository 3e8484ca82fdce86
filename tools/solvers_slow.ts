/** The solvers at full size, and behind slow pipes. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { type GridProblem, libraryOf, Random } from "@gridproof/grid-core/kit";
import { assertKernelMatchesPlain } from "../packages/grid-core/testing.ts";
import { solverCommand } from "./files.ts";
import type { Input } from "./format/mod.ts";
import { PROBLEMS } from "./problem/testing.ts";
import { exec, gridproof, scratch } from "./testing.ts";

const [, , portal] = PROBLEMS;

for (const { name, solver, size } of PROBLEMS.filter(({ solver }) => solver.plain)) {
  Deno.test(`${name}'s kernel agrees with the plain solver on every family at full size`, () => {
    assertKernelMatchesPlain(solver as GridProblem<Input, unknown>, [size]);
  });
}

for (const { name, solver, size } of PROBLEMS.filter(({ solver }) => solver.explain)) {
  Deno.test(`${name}'s pictures stay under 5 MB at full size`, async () => {
    for (const { make } of solver.families.filter(({ kind }) => kind === "worst")) {
      const text = await libraryOf(solver).toSvg(make(new Random(1), size));
      assert.doesNotMatch(text.replace(/base64,[^"]*/g, ""), /NaN|undefined|Infinity/);
      assert.ok(text.length < 5e6);
    }
  });
}

Deno.test("the cross-check takes one problem, and compares its solvers on generated inputs", () => {
  const { status, stdout } = gridproof({ path: "." }, "crosscheck", "bishop", "--count", "2");
  assert.equal(status, 0);
  assert.match(stdout, /^ok +bishop\/.*ok +bishop, family zigzag\n/s);
  assert.doesNotMatch(stdout, /misholovac|portal/);
});

Deno.test("a pipe that does not block loses and repeats nothing", () => {
  using folder = scratch({ in: "100000\n" + "1\n.\n".repeat(100_000) });
  const long = portal.solver.write(
    portal.solver.families!.find(({ name }) => name === "hops")!.make(new Random(1), 60),
  );
  Deno.writeTextFileSync(join(folder.path, "long"), long);
  const unblock = "use Fcntl; fcntl($_, F_SETFL, O_NONBLOCK) for STDIN, STDOUT; exec @ARGV";
  for (
    const [file, flags, expected] of [
      ["in", [], "0\n".repeat(100_000)],
      ["in", ["--json"], '{"answer":0,"jumps":[]}\n'.repeat(100_000)],
      ["long", ["--json"], exec([...solverCommand(portal), "--json"], { input: long }).stdout],
    ] as const
  ) {
    const script = `(sleep 0.2; cat ${file}) | perl -e '${unblock}' "$@" | (sleep 0.6; cat)`;
    const { stdout, stderr } = exec(
      ["sh", "-c", script, "sh", ...solverCommand(portal), ...flags],
      { cwd: folder.path },
    );
    assert.deepEqual([stdout.length, stdout === expected, stderr], [expected.length, true, ""]);
  }
});
