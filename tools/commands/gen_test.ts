import assert from "node:assert/strict";
import { Library, Random } from "@gridproof/grid-core/kit";
import { list } from "../files.ts";
import { validCase } from "../judge/cases.ts";
import { misholovac } from "../problems.ts";
import { exec, GRIDPROOF, scratch } from "../testing.ts";
import { PROBLEMS } from "../usage.ts";

const gen = (...args: string[]) => exec([...GRIDPROOF, "gen", "misholovac", ...args]);

Deno.test("every judged family keeps to the statement and to its size", () => {
  for (const problem of PROBLEMS) {
    for (const { name, make } of problem.families.filter(({ kind }) => kind !== "bulk")) {
      for (let seed = 0; seed < 60; seed++) {
        const size = 2 + seed % 20;
        const layouts = make(new Random(seed), size);
        assert.ok(validCase(problem, layouts), `${problem.name} ${name} ${seed}`);
        assert.ok(layouts.every(({ rows }) => rows.length <= size && rows[0].length <= size));
      }
    }
  }
});

Deno.test("gen prints a family's input, and lists the families", () => {
  const [family] = misholovac.families;
  assert.equal(
    gen("--family", family.name, "--size", "7", "--seed", "9").stdout,
    misholovac.write(family.make(new Random(9), 7)),
  );
  assert.deepEqual(
    gen("--list").stdout.match(/^\w+/gm),
    misholovac.families.map(({ name }) => name),
  );
});

Deno.test("gen refuses what it cannot make", () => {
  for (
    const [args, message] of [
      [[], /one of --family/],
      [["--family", "nope"], /expected a family \(open, .*found "nope"/],
      [["--family", "open", "--size", "161"], /--size needs a whole number from 2 to 160/],
      [["--family", "open", "--seed", "1.5"], /--seed needs a whole number/],
      [["--family", "--list"], /--family needs a value/],
    ] as const
  ) {
    const { status, stderr } = gen(...args);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

Deno.test("a suite is numbered pairs with an index, and replaces no file", () => {
  using folder = scratch();
  assert.equal(gen("--suite", folder.path).status, 0);
  const numbers = folder.read("index.tsv").match(/^\d+/gm)!;
  assert.deepEqual(list(folder.path), [
    ...numbers.flatMap((number) => [`${number}.in`, `${number}.out`]),
    "index.tsv",
  ]);
  assert.equal(numbers[0], "01");
  for (const number of numbers.slice(0, 30)) {
    const layouts = new Library(misholovac).parse(folder.read(`${number}.in`), { strict: true });
    assert.equal(folder.read(`${number}.out`), misholovac.reference(layouts).join("\n") + "\n");
  }
  assert.match(gen("--suite", folder.path).stderr, /not empty/);
});
