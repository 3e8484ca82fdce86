import assert from "node:assert/strict";
import { gridproof, judged, scratch } from "../testing.ts";

Deno.test("judge, gen, mark and export all say when the tests are weak", () => {
  const no = "Deno.pid; console.log('No')";
  using folder = scratch({
    "p.yaml": "input: N\nvalues:\n  N: 1..12\nreference: ref.js\n",
    "ref.js": no,
    "class/ana.js": no,
  });
  for (
    const command of [
      "judge p.yaml -- echo No",
      "judge p.yaml --all -- echo No",
      "gen p.yaml --suite s",
      "mark p.yaml class",
      "export p.yaml --format luogu",
    ]
  ) {
    const { status, stdout, stderr } = gridproof(folder, ...command.split(" "));
    assert.equal(status, 0, stderr);
    assert.match(stdout, /\d+ distinct inputs: all with [^]*, but the tests are weak: [^\n]*\n$/);
  }
  const capped = "export p.yaml --format hydro --time-limit 20 --force".split(" ");
  assert.match(gridproof(folder, ...capped).stdout, /^3 distinct inputs[^]*too few.*--no-caps/);
  assert.match(folder.read("marks/index.html"), /The tests are weak: /);
  const { evidence, warnings } = judged(folder, "p.yaml", "--", "echo", "No");
  assert.deepEqual([evidence.inputs, warnings.length], [12, 1]);
  assert.match(warnings[0], /^Warning: nearly every case has the answer "No"/);
});
