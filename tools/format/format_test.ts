import assert from "node:assert/strict";
import { Random } from "@gridproof/grid-core/kit";
import { EDITS } from "./edit/shrink.ts";
import { symmetries } from "./edit/turn.ts";
import { vary } from "./edit/vary.ts";
import { generalFamilies } from "./generate/families.ts";
import { isCapped } from "./generate/plan.ts";
import { evaluate } from "./language/formula.ts";
import { formatOf } from "./testing.ts";
import type { Format } from "./values/value.ts";
import { validate } from "./walk/read.ts";
import { largestSide } from "./walk/sizes.ts";
import { keepText, remeasure, write } from "./walk/write.ts";

/** Some of everything: a cell before its grid's sizes, nested repeats, and sizes by expression. */
const format = formatOf(
  "home K\nH W\nmaze\nT\nrepeat T\n  n\n  costs\n  repeat n-1\n    from to row",
  `home: { cell: maze, on: ".a", from: 0, order: column row }
K: -1e18..1e18
H: 1..20
W: 3..H+30
maze:
  { rows: 2*H+1, columns: W, cells: ".#aA", once: S, border: "#", fixed: { 1 2: D }, spaced: true }
T: 0..3
n: 1..9
costs: { rows: 2, columns: n, numbers: -5..H*W }
from: { cell: costs }
to: { cell: costs, not: from }
row: 1..H`,
);
const SAMPLE =
  "2 1 -999999999999999999\n1 4\n# D # #\n# S a #\n# # # #\n1\n2\n-5 4\n0 1\n1 1 2 2 1\n";
const check = (text: string, by = format) => validate(by, new TextEncoder().encode(text));

Deno.test("a valid input reads as plain data, and writes back the same", () => {
  const input = check(SAMPLE);
  assert.deepEqual(input, {
    home: [2, 3],
    K: -999999999999999999n,
    H: 1,
    W: 4,
    maze: ["#D##", "#Sa#", "####"],
    T: 1,
    "repeat 1": [{
      n: 2,
      costs: [[-5, 4], [0, 1]],
      "repeat 2": [{ from: [1, 1], to: [2, 2], row: 1 }],
    }],
  });
  assert.equal(write(format, input), SAMPLE);
});

Deno.test("each broken rule is named, with its line and column", () => {
  for (
    const [right, wrong, message] of [
      ["2 1 -", "1 1 -", 'line 1, column 1: expected home on "." or "a", found "S" at (1, 1)'],
      [
        "2 1 -",
        "4 1 -",
        "line 1, column 1: expected home within the 3 x 4 of maze, found it at (1, 4)",
      ],
      ["-999999999999999999", "1000000000000000001", "line 1, column 5: expected K"],
      ["1 4\n", "1 32\n", "line 2, column 3: expected W (a whole number from 3 to 31)"],
      ["# D # #", "# # # #", 'line 3, column 3: expected "D" at (1, 2) of maze, found "#"'],
      ["# S a #", "# S a .", 'line 4, column 7: expected "#" at (2, 4) of maze, found "."'],
      ["# S a #", "# D a #", 'line 4, column 3: expected one of "." "#" "a" "A" "S" at (2, 2)'],
      [
        "# S a #",
        "# S S #",
        'line 4, column 5: expected one "S", found one at (2, 2) and another at (2, 3)',
      ],
      [
        "# S a #",
        "# . a #",
        'line 5, column 1: expected one "S" in the grid that ends here, found none',
      ],
      ["# S a #", "# Sa #", "line 4, column 4: expected a space in row 2"],
      ["# S a #", "# S a # ", "line 4, column 8: expected the end of row 2"],
      [
        "-5 4",
        "-5 5",
        "line 8, column 4: expected a value of costs (a whole number from -5 to 4) in repeat 1",
      ],
      [
        "1 1 2 2",
        "2 2 2 2",
        "line 10, column 5: expected to and from apart in repeat 1, found both at (2, 2)",
      ],
      ["2 2 1\n", "2 2 1\n\n", "line 11, column 1: expected the end of the input"],
    ]
  ) {
    assert.throws(
      () => check(SAMPLE.replace(right, wrong)),
      (error: Error) => (assert.equal(error.message.slice(0, message.length), message), true),
    );
  }
});

Deno.test("bounds are exact, and division rounds down", () => {
  const expected = {
    "2e5": 200000,
    "1.5e3": 1500,
    "1e18+N": 10n ** 18n + 7n,
    "-N*2+1": -13,
    "2*(N-1)-3-1": 8,
    "N/2": 3,
    "-N/2": -4,
    "N/-2": -4,
    "(-1e18-1)/10": -(10n ** 17n) - 1n,
    "2*N/4": 3,
    "-N%4": 1,
    "1e20%N": 2,
    "max(N, 3, 9)-min(N, 3)": 6,
    "min+max": 14,
    "94906267*94906267": 9007199515875289n,
    "1/(N-7)": undefined,
  };
  for (const [bound, value] of Object.entries(expected)) {
    assert.equal(evaluate(bound, () => 7), value, bound);
  }
  for (
    const bound of [
      "",
      "max(N)",
      "sum(N)",
      "1.5",
      "2N",
      "N^2",
      "10^-1",
      "N+",
      "(N",
      "Deno.exit(0)",
      "1e99",
    ]
  ) {
    assert.throws(() => evaluate(bound, () => 7), { name: "InputError" });
  }
});

function* generated(by: Format, seeds: number) {
  for (const family of generalFamilies(by)) {
    for (let seed = 0; seed < seeds; seed++) {
      yield family.text(new Random(seed), 2 + seed % 12);
    }
  }
}

Deno.test("generated inputs are valid, and reach the ends of their ranges", () => {
  const texts = [...generated(format, 40)];
  const inputs = texts.map((text) => check(text) as { K: bigint; T: number; maze: string[] });
  for (const K of [-(10n ** 18n), 0, 10n ** 18n]) assert.ok(inputs.some((input) => input.K === K));
  assert.deepEqual(new Set(inputs.map(({ T }) => T)), new Set([0, 1, 2, 3]));
  assert.ok(inputs.some(({ maze }) => /a/.test(maze.join()) && /A/.test(maze.join())));
  assert.ok(inputs.every(({ maze }) => maze.length <= 13 && maze[0].length <= 13));
});

Deno.test("the largest input has the largest sizes, or else about 32 MiB", () => {
  const largest = (by: Format) =>
    generalFamilies(by).find(({ name }) => name === "largest")!.text(
      new Random(1),
      largestSide(by),
    );
  const { H, W } = check(largest(format)) as { H: number; W: number };
  assert.deepEqual([H, W, isCapped(format)], [20, 50, false]);
  const huge = formatOf(
    "H W\nmaze",
    'H: 1..1e9\nW: 1..1e9\nmaze: { rows: H, columns: W, cells: ".#" }',
  );
  const { length } = largest(huge);
  assert.ok(isCapped(huge) && length <= 32 << 20 && length > 31 << 20);
});

/** Keeps each edit that leaves a valid input of which `holds` is still true. */
function shrunk(text: string, holds: (text: string) => boolean) {
  for (const seen = new Set([text]);;) {
    const input = check(text);
    const smaller = EDITS.values().flatMap((edits) => edits(format, input)).map((edit) => edit())
      .filter(Boolean)
      .map((edited) => write(format, edited!)).find((next) => {
        if (seen.size === seen.add(next).size || next.length > text.length || !holds(next)) {
          return false;
        }
        try {
          return check(next);
        } catch {
          return false;
        }
      });
    if (!smaller) return text;
    text = smaller;
  }
}

Deno.test("shrinking keeps what matters, and takes all else to its least", () => {
  type Data = { K: number; maze: string[]; "repeat 1": { costs: number[][] }[] };
  const holds = (text: string) => {
    try {
      const { K, maze, "repeat 1": tests } = check(text) as Data;
      return K >= 1000 && maze.join().includes("A") &&
        tests.some(({ costs }) => costs.flat().includes(-5));
    } catch {
      return false;
    }
  };
  const starts = [...generated(format, 60).filter(holds).take(6)];
  assert.equal(starts.length, 6);
  for (const start of starts) {
    const { K, maze, "repeat 1": tests } = check(shrunk(start, holds)) as Data;
    assert.deepEqual([K, tests.map(({ costs }) => costs.flat().sort())], [1000, [[-5, 0]]]);
    assert.ok(maze.join("").length <= 21 && maze.join().match(/a/gi)!.length <= 2, maze.join("\n"));
  }
});

Deno.test("most variations of an input are valid, and new", () => {
  const random = new Random(1);
  const texts = [...generated(format, 12)].filter((text) => {
    const varied = write(format, vary(format, check(text), random));
    try {
      return check(varied) && varied !== text;
    } catch {
      return false;
    }
  });
  assert.ok(texts.length > 0.5 * 12 * generalFamilies(format).length, `${texts.length}`);
});

Deno.test("an input turns with its cells and sides, and keeps its other values", () => {
  const board = formatOf(
    "H W K\nmaze\nlist\nat",
    "H: 1..9\nW: 1..9\nK: 0..9\nmaze: { rows: H, columns: W, cells: abcdef }\nlist: { rows: 1, columns: 2, numbers: 0..9 }\nat: { cell: maze }",
  );
  const turned = new Map(
    symmetries(board, check("2 3 7\nabc\ndef\n8 9\n1 3\n", board)).map((
      [name, input],
    ) => [name, write(board, input)]),
  );
  assert.equal(new Set(turned.values()).size, 8);
  assert.equal(turned.get(", mirrored"), "2 3 7\ncba\nfed\n8 9\n1 1\n");
  assert.equal(turned.get(", turned 90"), "3 2 7\nda\neb\nfc\n8 9\n3 2\n");
});

Deno.test("a number that is a row moves with its row when others are cut", () => {
  const board = formatOf(
    "H row\nmaze",
    "H: 1..9\nrow: 1..H\nmaze: { rows: H, columns: 1, cells: abcd }",
  );
  const input = check("4 3\na\nb\nc\nd\n", board);
  const cut = EDITS.values().flatMap((edits) => edits(board, input)).map((edit) => edit()).filter(
    Boolean,
  ).map((edited) => write(board, edited!));
  assert.ok([...cut].includes("3 2\nb\nc\nd\n"));
});

Deno.test("the largest input has the most repeats, and the largest numbers that only bound them", () => {
  const sparse = formatOf("H N\nrepeat N\n  at", "H: 1..1e9\nN: 0..H-999999000\nat: 1..H");
  const { H, N } = check(
    generalFamilies(sparse).find(({ name }) => name === "largest")!.text(new Random(1), 1000),
    sparse,
  ) as { H: number; N: number };
  assert.deepEqual([H, N], [1e9, 1000]);
});

Deno.test("a grid with no rows leaves the width as it was given", () => {
  const boards = formatOf(
    "W T\nrepeat T\n  N\n  maze",
    'W: 1..5\nT: 0..3\nN: 0..3\nmaze: { rows: N, columns: W, cells: ".#" }',
  );
  for (const text of ["3 1\n0\n", "3 0\n", "3 2\n0\n1\n.#.\n"]) {
    for (const keep of [undefined, keepText(boards)]) {
      assert.equal(write(boards, validate(boards, new TextEncoder().encode(text), keep)), text);
    }
  }
  const edited = { W: 5, T: 1, "repeat 1": [{ N: 1, maze: [] }, { N: 3, maze: [".."] }] };
  remeasure(boards, edited);
  assert.equal(write(boards, edited), "2 2\n0\n1\n..\n");
});

Deno.test("a cell before its grid belongs to its own time of a repeat, not to the one before", () => {
  const boards = formatOf(
    "repeat 2\n  at\n  N\n  maze",
    'at: { cell: maze, on: "." }\nN: 1..3\nmaze: { rows: N, columns: N, cells: ".#" }',
  );
  check("1 1\n1\n.\n2 2\n2\n##\n#.\n", boards);
  assert.throws(
    () => check("1 1\n1\n.\n1 1\n1\n#\n", boards),
    /line 4, column 1: expected at on "."/,
  );
});

Deno.test("a repeat is kept as text, unless its cells wait for a later grid", () => {
  const cells = formatOf(
    "repeat 2\n  a\nmaze\nrepeat 2\n  b",
    'a: { cell: maze }\nb: { cell: maze }\nmaze: { rows: 1, columns: 2, cells: "." }',
  );
  assert.deepEqual(
    validate(cells, new TextEncoder().encode("1 1\n1 2\n..\n1 2\n1 1\n"), keepText(cells)),
    {
      "repeat 1": [{ a: [1, 1] }, { a: [1, 2] }],
      maze: [".."],
      "repeat 2": { text: "1 2\n1 1\n" },
    },
  );
});

Deno.test("a quoted word that stands again later makes no cell lose its grid", () => {
  const cells = formatOf(
    'repeat 1..2 until 0\n  "to"\nrepeat 2\n  a "to"\nmaze\n"to"',
    'a: { cell: maze }\nmaze: { rows: 1, columns: 2, cells: "." }',
  );
  const text = "to\n0\n1 1 to\n1 2 to\n..\nto\n";
  assert.equal(
    write(cells, validate(cells, new TextEncoder().encode(text), keepText(cells))),
    text,
  );
});

Deno.test("a value may have a name that every object has", () => {
  const odd = formatOf(
    "toString constructor\nvalueOf",
    'toString: 1..2\nconstructor: { cell: valueOf, on: "." }\n' +
      'valueOf: { rows: 1, columns: toString, cells: ".#" }',
  );
  for (const text of generated(odd, 2)) check(text, odd);
  assert.throws(() => check("1 1 1\n#\n", odd), /expected constructor on "."/);
});

Deno.test("shrinking brings special cells together where no line may be cut", () => {
  const board = formatOf(
    "at\nmaze",
    'at: { cell: maze }\nmaze: { rows: 1, columns: 5, cells: ".", once: S }',
  );
  const input = check("1 5\nS....\n", board);
  const edited = [
    ...EDITS.values().flatMap((edits) => edits(board, input)).map((edit) => write(board, edit()!)),
  ];
  assert.ok(edited.includes("1 2\nS....\n") && edited.includes("1 5\n...S.\n"), `${edited}`);
});
