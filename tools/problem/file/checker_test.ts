import assert from "node:assert/strict";
import { call, outcomeOf } from "../../commands/testing.ts";
import { scratch } from "../../testing.ts";

const FILES = {
  "ref.js": "await Deno.stdin.readable.pipeTo(Deno.stdout.writable);",
  "t/a.in": "4\n",
  "class/ana.js": "console.log('banana')",
};
const problem = (keys: string) => `input: N\nvalues:\n  N: 1..9\nreference: ref.js\n${keys}\n`;
const SAME = "const [, got, wanted] = Deno.args.map((path) => Deno.readTextFileSync(path));";
const ON_ONE = ["p.yaml", "--cases", "t", "--shrink-time", "0", "--", "echo"];

Deno.test("a checker that takes junk stops every command that would trust it", async () => {
  using folder = scratch({
    ...FILES,
    "p.yaml": problem("checker: c.js"),
    "c.js": "console.log(0)",
  });
  for (
    const args of [
      ["judge", ...ON_ONE, "banana"],
      ["mark", "p.yaml", "class"],
      ["export", "p.yaml", "--format", "icpc"],
    ]
  ) {
    const { status, stdout, stderr } = await call(folder, ...args);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /the checker "c.js" accepts the output "banana/);
  }
});

Deno.test("a checker may exit as Kattis's do, and be called as they are", async () => {
  for (
    const checker of [
      `${SAME} if (got !== wanted) console.error("differs"); Deno.exit(got === wanted ? 42 : 43)`,
      `const [, answer, feedback] = Deno.args;
       if (Deno.readTextFileSync('/dev/stdin') === Deno.readTextFileSync(answer)) Deno.exit(42);
       Deno.writeTextFileSync(feedback + "judgemessage.txt", "differs"); Deno.exit(43)`,
    ]
  ) {
    using folder = scratch({ ...FILES, "p.yaml": problem("checker: c.js"), "c.js": checker });
    assert.equal((await outcomeOf(folder, ...ON_ONE, "4")).verdict, "AC");
    assert.equal(
      (await outcomeOf(folder, ...ON_ONE, "5")).failure.detail,
      "the checker says: differs",
    );
  }
});

Deno.test("testlib's partial points are named, and are no verdict", async () => {
  using folder = scratch({
    ...FILES,
    "p.yaml": problem("checker: c.js"),
    "c.js": `${SAME} Deno.exit(got === wanted ? 0 : 7)`,
  });
  const { status, stderr } = await call(folder, "judge", ...ON_ONE, "5");
  assert.equal(status, 2);
  assert.match(stderr, /gave partial points, .* no verdict/);
});

Deno.test("a validator may exit as Kattis's do", async () => {
  using folder = scratch({
    "p.yaml": problem("validator: v.js"),
    "v.js": "Deno.exit(+Deno.readTextFileSync('/dev/stdin') % 2 ? 43 : 42)",
    "4": "4\n",
    "5": "5\n",
  });
  assert.equal(
    (await call(folder, "validate", "p.yaml", "4", "5")).stdout,
    "4: valid\n5: the validator refuses it: no reason given\n",
  );
});

Deno.test("a checker that only prints its verdict is found out, even if words crash it", async () => {
  using folder = scratch({
    ...FILES,
    "p.yaml": problem("checker: c.js"),
    "c.js": `${SAME} console.log(BigInt(got) === BigInt(wanted) ? "OK" : "WA")`,
  });
  const { status, stderr } = await call(folder, "judge", ...ON_ONE, "-7");
  assert.equal(status, 2);
  assert.match(stderr, /the checker "c.js" accepts the output "-123456788"/);
});

Deno.test("a checker's crash is no verdict, and shows the input and the output", async () => {
  for (const slip of ["isRigth(got)", "got.split(' ')[7].length", "BigInt('x')"]) {
    using folder = scratch({
      ...FILES,
      "p.yaml": problem("checker: c.js"),
      "c.js": `${SAME} if (got !== wanted) ${slip}`,
    });
    const { status, stdout, stderr } = await call(folder, "judge", ...ON_ONE, "04");
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(
      stderr,
      /"c.js" crashed, so there is no verdict.*The input.*\n +4\n.*The output.*\n +04\n/s,
    );
    for (const path of stderr.match(/(?<=saved as ).*(?=:)/g)!) Deno.removeSync(path);
  }
});

Deno.test("a WA stands although the checker crashes on a smaller input", async () => {
  using folder = scratch({
    ...FILES,
    "p.yaml": problem("checker: c.js"),
    "c.js": `${SAME} if (got !== wanted) +wanted < 4 ? null.crash : Deno.exit(1)`,
  });
  const { verdict } = await outcomeOf(folder, "p.yaml", "--cases", "t", "--", "echo", "0");
  assert.deepEqual([verdict, folder.read("failure.in")], ["WA", "4\n"]);
});

Deno.test("testlib's _pc(0) is a WA, although it exits with 0", async () => {
  using folder = scratch({
    ...FILES,
    "p.yaml": problem("checker: c.js"),
    "c.js": `${SAME} console.error(got === wanted ? "ok" : "partially correct (0) poor")`,
  });
  assert.equal((await outcomeOf(folder, ...ON_ONE, "5")).verdict, "WA");
});

Deno.test("with no reference the checker judges each output by itself, and the evidence says so", async () => {
  const [input, output, answer] = [0, 1, 2].map((at) => `+Deno.readTextFileSync(Deno.args[${at}])`);
  for (
    const checker of [
      `Deno.exit(+(${output} !== ${input}))`,
      `Deno.exit(+Deno.readTextFileSync("/dev/stdin") === ${input} ? 42 : 43)`,
      // testlib reads the answer first, and fails if that is not valid.
      `if (${answer} !== ${input}) console.error("FAIL bad (case.ans)"), Deno.exit(3);
       Deno.exit(+(${output} !== ${input}))`,
    ]
  ) {
    using folder = scratch({
      ...FILES,
      "p.yaml": "input: N\nvalues:\n  N: 3..4\nchecker: c.js",
      "c.js": checker,
    });
    const { verdict, evidence, warnings } = await outcomeOf(folder, "p.yaml", "--", "cat");
    assert.deepEqual([verdict, evidence.valid, evidence.compared], ["AC", 2, 0]);
    assert.match(
      warnings[0],
      /found 2 outputs valid, but had no answers to show that they are the best/,
    );
    const { stdout } = await call(folder, "judge", "p.yaml", "--cases", "t", "--", "echo", "0");
    assert.match(
      stdout,
      /wrong answer, the checker says.*as the answer too.*Input, shrunk:\n {2}3\nYour output/s,
    );
  }
});

const NO_REFERENCE = "input: N\nvalues:\n  N: 3..4\nchecker: c.js\n";

Deno.test("with no reference, a checker's own failure is still no verdict", async () => {
  for (
    const checker of [
      'console.error("FAIL the table is too small"); Deno.exit(3)',
      'Deno.readTextFileSync("/dev/stdin") ? isRigth() : Deno.exit(43)',
    ]
  ) {
    using folder = scratch({ "p.yaml": NO_REFERENCE, "c.js": checker });
    const { status, stderr } = await call(folder, "judge", "p.yaml", "--", "cat");
    assert.equal(status, 2, checker);
    for (const path of stderr.match(/(?<=saved as ).*(?=:)/g)!) Deno.removeSync(path);
  }
});

Deno.test("a checker with testlib's arguments may reject with 43", async () => {
  using folder = scratch({ "p.yaml": NO_REFERENCE, "c.js": `${SAME} Deno.exit(+got ? 0 : 43)` });
  assert.equal((await outcomeOf(folder, "p.yaml", "--", "echo", "0")).verdict, "WA");
});

Deno.test("a checker that accepts neither the output nor the answer file gives no verdict", async () => {
  using folder = scratch({
    ...FILES,
    "p.yaml": NO_REFERENCE,
    "c.js": "Deno.exit(1)",
    "t/a.out": "4\n",
  });
  const { status, stderr } = await call(folder, "judge", ...ON_ONE, "4");
  assert.equal(status, 2);
  assert.match(stderr, /accepts neither the output nor the answer file/);
  for (const path of stderr.match(/(?<=saved as ).*(?=:)/g)!) Deno.removeSync(path);
});
