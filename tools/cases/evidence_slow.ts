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

Deno.test("a run that tested little says so", () => {
  const warnings = (reference: string, ...program: string[]) => {
    using folder = scratch({
      "p.yaml": "input: N\nvalues:\n  N: 1..1e9\nreference: ref.js",
      "ref.js": reference,
    });
    return (judged(folder, "p.yaml", "--count", "12", "--seed", "1", "--", ...program))
      .warnings
      .join("\n");
  };
  assert.match(
    warnings("Deno.pid; console.log('NO')", "echo", "NO"),
    /nearly every case has the answer "NO"/,
  );
  assert.match(
    warnings(
      `const n = +Deno.readTextFileSync('/dev/stdin'); while (n > 999); console.log(String(n));`,
      "cat",
    ),
    /the reference is too slow, so answers were compared only on \d+ of/,
  );
});

Deno.test("no output is called valid or wrong by a checker that needs a true answer", () => {
  const SAME = "const [, got, wanted] = Deno.args.map((path) => Deno.readTextFileSync(path));";
  for (
    const [checker, answer] of [
      [`${SAME} Deno.exit(+(got !== wanted))`, "4\n"],
      [`${SAME} Deno.exit(+(wanted !== "possible\\n" || !(+got > 0)))`, "possible\n"],
      [`${SAME} Deno.exit(+(+got !== +wanted.split(" ")[1].trim()))`, "best 4\n"],
    ]
  ) {
    using folder = scratch({
      ...{ "p.yaml": `input: N\nvalues:\n  N: 3..4\nchecker: c.js\nsamples: t`, "c.js": checker },
      ...{ "t/a.in": "4\n", "t/a.out": answer, "my.in": "3\n" },
    });
    // The sample is the last to end.
    const slowly = "read n; [ $n = 3 ] || sleep 0.4; echo $n";
    const flags = ["--json", "--jobs", "2", "--", "sh", "-c", slowly];
    const { stdout, stderr } = gridproof(folder, "judge", "p.yaml", ...flags);
    const { verdict, evidence } = JSON.parse(stdout);
    assert.deepEqual([verdict, evidence.inputs, evidence.valid, stderr], ["AC", 2, 0, ""]);
    const own = judged(folder, "p.yaml", "--cases", "my.in", "--", "cat");
    assert.deepEqual([own.verdict, own.evidence.valid], ["AC", 0]);
  }
});
