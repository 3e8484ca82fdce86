import assert from "node:assert/strict";
import type { Cell } from "@gridproof/grid-core";
import { libraryOf, Random } from "@gridproof/grid-core/kit";
import { PLAYABLE } from "./problems.ts";
import { Sketch } from "./sketch.ts";

const MAZE = "3 3\n.X.\n...\n..*\n2\n1 1 3 1\n2 1 1 3\n";

function edited(problem: string, text: string, change: (sketch: Sketch) => void, question = 0) {
  const sketch = new Sketch({ problem, question, text });
  change(sketch);
  return sketch.toText();
}

Deno.test("a smaller board keeps its pieces", () => {
  assert.equal(
    edited("misholovac", MAZE, (sketch) => sketch.resize([2, 4])),
    "2 4\n....\n..*.\n2\n1 1 1 2\n2 1 1 3\n",
  );
  assert.equal(
    edited("portal", "1\n3\n.#.\n.#.\n...\n", (sketch) => sketch.resize([2, 2])),
    "1\n2\n.#\n..\n",
  );
  assert.throws(() => edited("misholovac", MAZE, (sketch) => sketch.resize([1, 1])), /no room/);
});

Deno.test("no edit covers a piece or a wall", () => {
  const refusals: [(sketch: Sketch) => void, RegExp][] = [
    [(sketch) => sketch.paint([2, 1], "X"), /the mouse of pair 2 is at \(2, 1\)/],
    [(sketch) => sketch.paint([3, 3], "."), /the cheese is at/],
    [(sketch) => sketch.move([3, 3], [1, 2]), /\(1, 2\) is a wall/],
    [(sketch) => sketch.move([3, 3], [2, 1]), /the mouse of pair 2 is at/],
    [(sketch) => sketch.move([1, 1], [3, 1]), /the cat is at/],
  ];
  for (const [change, words] of refusals) {
    assert.throws(() => edited("misholovac", MAZE, change), words);
  }
  assert.equal(
    edited("misholovac", MAZE, (sketch) => sketch.move([2, 1], [1, 1]), 1),
    MAZE.replace("2 1 1 3", "1 1 1 3"),
  );
  assert.equal(
    edited("portal", "1\n2\n.\u2028.\n..\n", (sketch) => sketch.paint([2, 1], "#")),
    "1\n2\n.\u2028.\n#.\n",
  );
  assert.equal(
    edited("portal", "1\n2\n#.\n..\n", (sketch) => sketch.paint([1, 1], ".")),
    "1\n2\n..\n..\n",
  );
});

Deno.test("an edit does to an untidy text what it does to a clean one, and keeps the rest", () => {
  const random = new Random(2);
  const [head, tail] = ["\ufeffSample 1\r\n```\r\n", " \r\n```\r\n7 7 7 7 \u5165\u529b"];
  let changed = 0;
  for (let round = 0; round < 300; round++) {
    const problem = random.pick([...PLAYABLE.values()]).solver;
    const family = random.pick(problem.families!.filter(({ kind }) => kind !== "bulk"));
    const clean = problem.write(family.make(random, random.between(3, 6)));
    const body = clean.trim().replace(
      /\d+|[.X]|\n/g,
      (part) =>
        part === "\n"
          ? random.pick(["\r\n", " \r\n\r\n\t"])
          : /\d/.test(part)
          ? random.pick([part, `0${part}`])
          : random.pick([part, `${part.toLowerCase()} `]),
    );
    const anyCell = (): Cell => [random.between(1, 7), random.between(1, 7)];
    const [cell, question] = [anyCell(), random.between(0, 3)];
    const change = random.pick<(sketch: Sketch) => void>([
      (sketch) => sketch.paint(cell, sketch.grid.cells[1]),
      (sketch) => sketch.resize(problem.name === "misholovac" ? cell : [cell[0], cell[0]]),
      (sketch) => sketch.canMove(sketch.pieces[1].cell) && sketch.move(sketch.pieces[1].cell, cell),
    ]);
    let expected;
    try {
      expected = edited(problem.name, clean, change, question);
    } catch {
      continue;
    }
    const untidy = edited(problem.name, head + body + tail, change, question);
    const { parse } = libraryOf(problem);
    assert.deepEqual(parse(untidy), parse(expected), untidy);
    assert.ok(untidy.startsWith(head) && untidy.endsWith(tail.trim()), untidy);
    assert.doesNotMatch(untidy, /[^\r]\n/);
    changed += +(expected !== clean);
  }
  assert.ok(changed > 100, `${changed}`);
});
