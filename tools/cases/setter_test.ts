/** The setter's tests and generators, and what their keys refuse. */
import assert from "node:assert/strict";
import { call } from "../commands/testing.ts";
import { sideRange } from "../format/mod.ts";
import { formatOf } from "../format/testing.ts";
import { printed } from "../problem/compare.ts";
import { loaded, prepared } from "../problem/file/testing.ts";
import { scratch } from "../testing.ts";
import { isSetters } from "./case.ts";
import { fixedCases } from "./fixed.ts";
import { contextFor } from "./testing.ts";

const FILE = "input: N\nvalues:\n  N: 1..9\n";
const script = (body: string) => `const [seed, size] = Deno.args.map(Number); ${body}`;

async function settersInputs(keys: string, files: Record<string, string>) {
  using it = await prepared(keys, files);
  const inputs: string[] = [];
  for (const { make } of (await fixedCases(it)).flat().filter(isSetters)) {
    inputs.push(printed((await it.pool.use(make))!.input));
  }
  return inputs;
}

Deno.test("the setter's inputs come in their exact form, and a generator with no marks gives one", async () => {
  assert.deepEqual(
    await settersInputs(`tests: t\ngenerators: g.js 1 "2"`, {
      "t/a.in": "\ufeff 4 \r\n\r\n",
      "g.js": script("console.log(`${seed + size} `)"),
    }),
    ["4\n", "3\n"],
  );
});

Deno.test("a test or a generated input that is not valid stops the command", async () => {
  const validator = {
    "v.js": script("Deno.exit(+(Deno.readTextFileSync('/dev/stdin') == 7))"),
  };
  for (
    const [files, message] of [
      [{ "t/a.in": "10\n" }, /a.in": line 1.*from 1 to 9/],
      [{ "t/a.in": "1\n2\n" }, /a.in": there is more data/],
      [{ "t/a.in": "7\n" }, /a.in": the validator refuses it/],
      [{ "t/a.in": "1\n", "t/a.ans": "2\n" }, /the reference disagrees with the test ".*a.ans"/],
    ] as const
  ) {
    const all = { ...validator, "r.js": script("console.log('1')"), ...files };
    await assert.rejects(settersInputs("tests: t\nvalidator: v.js\nreference: r.js", all), message);
  }
  await assert.rejects(
    settersInputs("generators: g.js\nvalidator: v.js", { ...validator, "g.js": "console.log(7)" }),
    /generator "g.js" printed an invalid input/,
  );
});

Deno.test("a generator's fault is told with its command", async () => {
  for (
    const [body, status, message] of [
      [
        "throw Error('oops')",
        2,
        /generator "g.js 5" failed \(exit status 1\).*oops/s,
      ],
      [
        "console.log('12')",
        2,
        /generator "g.js 5" printed an invalid input.*from 1 to 9.*saved as/s,
      ],
      ["console.log('1 1')", 2, /generator "g.js 5" printed an invalid input.*more data/s],
      ["console.log('1')", 0, /"g.js \{seed\}" ignores its seed: 6 seeds gave the same input/],
      [
        "console.log('1' + ' '.repeat(Deno.pid % 999))",
        0,
        /ignores its seed: one seed gave two inputs/,
      ],
      ["console.log(`${seed}`)", 0, /^$/],
    ] as const
  ) {
    using folder = scratch({
      "p.yaml": `${FILE}generators: ["g.js {seed}"]`,
      "g.js": script(body),
    });
    const run = await call(folder, "gen", "p.yaml", "--family", "generator-1", "--seed", "5");
    assert.match(run.stderr.replace('"g.js 1"', '"g.js 5"'), message);
    assert.equal(run.status, status);
  }
});

Deno.test("{size} keeps to the sides that the problem allows, and reaches each subtask's limit", async () => {
  const problem = loaded(`input: |
  H W
  maze
values: { H: 5..90, W: 1..1000, maze: { rows: H, columns: W, cells: "." } }
subtasks: [{ points: 10, values: { H: 5..30, W: 1..20 } }, points: 90]
generators: ["g.py {size}"]`);
  assert.deepEqual(
    (await fixedCases(contextFor(problem))).flat().filter(isSetters).map(({ name }) => name),
    [5, 6, 10, 30, 100, 1000].map((size) => `g.py ${size}`),
  );
  assert.deepEqual(sideRange(formatOf("N\nrepeat N\n  x", "N: 4..70\nx: 0..1")), [4, 70]);
  assert.deepEqual(sideRange(formatOf("w", "w: { letters: ab, length: 2..8 }")), [2, 8]);
});

Deno.test("the setter's keys are read, and a mistake in one is refused with its line", () => {
  const { solutions } = loaded(`${FILE}solutions: { a.c: tle, b.c: 12.5, c.c: Rejected }`);
  assert.deepEqual(solutions.map(({ claim }) => claim), ["TLE", 12.5, "rejected"]);
  for (
    const [key, message] of [
      ["solutions: { a.c: wrong }", /line 4.*expected AC, WA.* for a.c, found "wrong"/],
      ["solutions: { a.c: 101 }", /line 4.*a score from 0 to 100/],
      ["solutions: [a.c]", /line 4.*expected a map such as/],
      ['generators: ["g.py {n}"]', /line 4.*but not "\{n\}"/],
      ["generators: [python3 g.py]", /line 4.*leave out "python3"/],
      ["license: cc0", /did you mean "licence"/],
    ] as const
  ) assert.throws(() => loaded(FILE + key), message);
});
