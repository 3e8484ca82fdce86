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
  assert.match(stderr, /gave partial points \(testlib's exit status 7\)/);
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

Deno.test("a checker's own mistake is no verdict, and a crash that the output may have caused gets a warning", async () => {
  for (
    const [slip, status, message] of [
      ["isRigth(got)", 2, /the checker "c.js" failed .* not to blame/],
      ["got.split(' ')[7].length", 1, /warning: the checker crashed on an output/],
    ] as const
  ) {
    using folder = scratch({
      ...FILES,
      "p.yaml": problem("checker: c.js"),
      "c.js": `${SAME} if (got !== wanted) ${slip}`,
    });
    const run = await call(folder, "judge", ...ON_ONE, "04");
    assert.equal(run.status, status);
    assert.match(run.stderr, message);
  }
});
