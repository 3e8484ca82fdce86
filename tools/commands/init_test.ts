import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { loaded } from "../problem/file/testing.ts";
import { exec, FIXTURES, GRIDPROOF, scratch } from "../testing.ts";
import { call, outcomeOf } from "./testing.ts";

Deno.test("samples lead to a draft, which is refused until it is filled in, and then to a counterexample", async () => {
  using folder = scratch({
    'my "test"/sample-1.in': "2 3\nS#.\n..G\n",
    'my "test"/sample-1.out': "2\n",
    'my "test"/sample-2.in': "3 2\r\n.S\r\n##\r\nG.",
    'my "test"/sample-2.out': "3\n",
    'my "test"/failure.in': "no sample\n",
    'my "test"/failure.got': "",
    "p/rows.ts": 'console.log((await new Response(Deno.stdin.readable).text()).split(" ")[0]);',
  });
  const { status, stdout } = await call(folder, "init", "p/maze", "--samples", 'my "test"/');
  assert.equal(status, 0);
  assert.match(stdout, /fits the 2 samples.*\n {4}H: \?\.\.\? # in the samples: 2 to 3\n/s);

  const draft = folder.read("p/maze.yaml");
  assert.match(draft, /^samples: "\.\.\/my \\"test\\"" /m);
  const line = draft.split("\n").findIndex((text) => text.startsWith("  H:")) + 1;
  const refusal = await call(folder, "validate", "p/maze.yaml", 'my "test"/sample-1.in');
  assert.equal(refusal.status, 2);
  assert.deepEqual(refusal.stderr.match(/line \d+: \w/g), [
    `line ${line}: H`,
    `line ${line + 1}: W`,
  ]);
  assert.match(refusal.stderr, /rules that samples cannot show/);

  const path = join(folder.path, "p/maze.yaml");
  Deno.writeTextFileSync(
    path,
    draft.replaceAll("?..?", "1..9").replace("reference: brute.py", "reference: rows.ts"),
  );
  assert.deepEqual(loaded(folder.read("p/maze.yaml")).limits.guessed, {
    seconds: true,
    mebibytes: true,
  });
  // It passes both samples.
  const wrong = ["sh", "-c", "read rows _; echo $((rows > 2 ? 3 : 2))"];
  assert.equal(
    (await outcomeOf(folder, "p/maze.yaml", "--shrink-time", "0", "--", ...wrong)).verdict,
    "WA",
  );
});

const STATEMENT = Deno.readTextFileSync(join(FIXTURES, "examples/wallbreak/statement.md"));

Deno.test("a statement on standard input gives a finished file, with its samples beside it", async () => {
  using folder = scratch({ "p/keep": "" });
  const input = new TextEncoder().encode(STATEMENT.replace("2 sec", "3000 ms"));
  const { stdout } = exec([...GRIDPROOF, "init", "p/maze", "--statement", "-"], {
    cwd: folder.path,
    input,
  });
  assert.match(stdout, /There is no "p\/brute.py" yet.*delete the reference/s);
  assert.deepEqual(["in", "out"].map((end) => folder.read(`p/maze-samples/1.${end}`)), [
    "2 4 1\nS#.G\n....\n",
    "3\n",
  ]);
  assert.partialDeepStrictEqual(loaded(folder.read("p/maze.yaml")), {
    size: 1000,
    limits: { seconds: 3, mebibytes: 256 },
  });
  assert.equal((await call(folder, "validate", "p/maze.yaml", "p/maze-samples/1.in")).status, 0);

  // The program is not even looked for.
  const { stderr } = await call(folder, "judge", "p/maze.yaml", "--", "no-such-program");
  assert.match(stderr, /there is no "p\/brute.py" for reference.*reference: editorial.cpp/s);
});

Deno.test("a file is refused until its list of unread lines is gone", async () => {
  const odd = String.raw`$K \in$ "Takahashi's" set: #1`;
  using folder = scratch({
    "s.md": STATEMENT.replace("- Each", `- ${odd}\x1b\n- Each`),
    "in": "1 2 0\nSG\n",
  });
  assert.equal((await call(folder, "init", "p", "--statement", "s.md")).status, 0);
  const text = folder.read("p.yaml");
  assert.deepEqual(parse(text).unread, [`${odd}\\x1b`]);
  const { status, stderr } = await call(folder, "validate", "p.yaml", "in");
  assert.equal(status, 2);
  assert.deepEqual(stderr.match(/(?<=line \d+: )\S+/g), ["unread:", "-"]);
  assert.doesNotThrow(() => loaded(text.replace(/^unread:\n.*\n/m, "")));
});

Deno.test("--samples replaces a statement's own, and one that breaks a constraint is named", async () => {
  using folder = scratch({ "s.md": STATEMENT, "t/big.in": "2 3 11\nS#.\n..G\n" });
  const { status, stdout } = await call(
    folder,
    "init",
    "p",
    "--statement",
    "s.md",
    "--samples",
    "t",
  );
  assert.deepEqual([status, existsSync(join(folder.path, "p-samples"))], [1, false]);
  assert.match(stdout, /# t\/big.in breaks it.*: line 1.*"11"\n +- '\$0 \\le K \\le 10\$'/);
});

Deno.test("a statement that cannot be used, or whose samples would replace a file, leaves nothing", async () => {
  using folder = scratch({
    "s.md": STATEMENT,
    "p-samples/1.out": "mine\n",
    "none.md": "Add two numbers.",
    "talk.md": "This problem is interactive.",
    "long.md": "word ".repeat(1001),
    "big.md": "x".repeat(9e6),
  });
  const faults = {
    s: /1.out" is there already/,
    none: /no sample/,
    talk: /interactive/,
    big: /8 MiB/,
    long: /5000 characters/,
  };
  for (const [name, fault] of Object.entries(faults)) {
    const { status, stderr } = await call(folder, "init", "p", "--statement", `${name}.md`);
    assert.match(stderr, fault);
    assert.deepEqual([status, existsSync(join(folder.path, "p.yaml"))], [2, false]);
  }
  assert.equal(folder.read("p-samples/1.out"), "mine\n");
});

Deno.test("a file that is there stays, and if no layout fits a statement's constraints are kept", async () => {
  using folder = scratch({ "s.md": STATEMENT.replace("S#.G", "S█.G"), "mine.yaml": "mine" });
  assert.equal((await call(folder, "init", "mine", "--statement", "s.md")).status, 2);
  assert.deepEqual([folder.read("mine.yaml"), existsSync(join(folder.path, "mine-samples"))], [
    "mine",
    false,
  ]);
  assert.equal((await call(folder, "init", "p", "--statement", "s.md")).status, 1);
  assert.equal(parse(folder.read("p.yaml")).unread.length, 4);
});

Deno.test("if nothing fits, init writes the example and says how far it got", async () => {
  using folder = scratch({
    "one.txt": "2 3\n.#.\n...\n\x1b[2J 0.5\n",
    "one.txt.out": "0.5\n",
    "big.in": "1\n".repeat(6e5),
    "long.in": "1\n".repeat(10_001),
  });
  const { status, stdout } = await call(folder, "init", "p", "--samples", "one.txt");
  assert.equal(status, 1);
  assert.match(stdout, /No layout.*H W\n +grid\n.*"one.txt", line 4: \\x1b\[2J 0\.5\n/s);
  assert.match(folder.read("p.yaml"), /^input: \|\n {2}H W K\n {2}maze$/m);
  assert.doesNotThrow(() => loaded(folder.read("p.yaml")));
  assert.match(folder.read("p.yaml"), /^time-limit: 2 .*\nmemory-limit: 256 /m);
  assert.match(folder.read("p.yaml"), /^samples: "one.txt" /m);

  for (
    const [file, limit] of [["big.in", /more than 1 MiB/], ["long.in", /10000 lines/]] as const
  ) {
    const { status, stderr } = await call(folder, "init", "q", "--samples", file);
    assert.match(stderr, limit);
    assert.deepEqual([status, existsSync(join(folder.path, "q.yaml"))], [2, false]);
  }
});

Deno.test("a sample may be called failure, if the judge did not save it", async () => {
  using folder = scratch({ "t/1.in": "1 2\n.#\n", "t/failure.in": "2 1\n#\n.\n" });
  assert.match((await call(folder, "init", "p", "--samples", "t")).stdout, /fits the 2 samples/);
});

Deno.test("init warns of a layout with no grid, and asks for the tolerance of real answers", async () => {
  using folder = scratch({ "1.in": "3\n.#.\n...\n..\n", "1.out": "0.500\n" });
  assert.match((await call(folder, "init", "p", "--samples", "1.in")).stdout, /No grid was found/);
  const filled = folder.read("p.yaml").replaceAll("?..?", "1..9");
  assert.throws(() => loaded(filled), ({ details }) => /line \d+: tolerance: \?/.test(details[1]));
  assert.equal(
    loaded(filled.replace("tolerance: ?", "tolerance: 1e-6")).comparison.tolerance,
    1e-6,
  );
});

Deno.test("only a ? that stands for a limit makes a file unfinished", () => {
  const file = (size: string, more = "") =>
    `name: Who...?...\ninput: |\n  N # 1..?\n  g\nvalues:\n  N: ${size}\n  g: { rows: N, columns: 2, cells: ".?" }\n${more}`;
  assert.equal(loaded(file("1..9")).size, 9);
  assert.throws(() => loaded(file("1..9", "tolerence: 1")), /unknown key/);
  assert.throws(
    () => loaded(file("1..? # \x1b[2J")),
    ({ details }) => details[1].endsWith("\\x1b[2J"),
  );
  assert.throws(() => loaded(file("1..9").replace('".?"', "?")), /is not finished/);
  for (const size of ["1..?", "?..9", "-?..?", '"1 .. ?"', "?"]) {
    assert.throws(
      () => loaded(file(size)),
      ({ details }) =>
        `${details.filter((line: string) => /line \d/.test(line))}` === `  line 6: N: ${size}`,
    );
  }
});
