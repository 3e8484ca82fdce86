import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

const LEAST_SOLVER = `
  import { main } from ${JSON.stringify(import.meta.resolve("./cli.ts"))};
  await main({
    name: "double",
    help: "Doubles two numbers.",
    *read(reader) {
      const numbers = [reader.integer("x", 0, 99), reader.integer("y", 0, 99)];
      reader.endLine();
      reader.endInput();
      yield numbers;
    },
    solve: (numbers) => numbers.map((number) => 2 * number),
  });`;

function run(input: string, ...flags: string[]) {
  const { status, stdout, stderr } = spawnSync(
    Deno.execPath(),
    ["eval", "--no-config", LEAST_SOLVER, "--", ...flags],
    { input, encoding: "utf8" },
  );
  return [status, stdout, stderr];
}

Deno.test("a solver with only a name, help, read and solve is a command", () => {
  assert.deepEqual(run("4  21"), [0, "8\n42\n", ""]);
  assert.deepEqual(run("4 21\n", "--strict"), [0, "8\n42\n", ""]);
  assert.deepEqual(run("4  21", "--strict").slice(0, 2), [2, ""]);
  assert.deepEqual(run("4 21\n", "--answer", "1"), [0, "8\n", ""]);
  assert.deepEqual(run("4 21\n", "--json"), [2, "", "double: error: double has no explanations\n"]);
});
