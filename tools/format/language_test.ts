/** What an input may be, beyond ranges and plain grids. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { drawText } from "@gridproof/grid-core/internal";
import { Random } from "@gridproof/grid-core/kit";
import { call } from "../commands/testing.ts";
import { subtaskAccount } from "../problem/account.ts";
import { loaded } from "../problem/file/testing.ts";
import { inputOf } from "../problem/input.ts";
import { scratch } from "../testing.ts";
import { inputAccount } from "./account.ts";
import { EDITS } from "./edit/shrink.ts";
import { symmetries } from "./edit/turn.ts";
import { vary } from "./edit/vary.ts";
import { ruleExamples } from "./rules_testing.ts";
import { scenesOf } from "./scenes.ts";
import { fits, formatOf } from "./testing.ts";
import { validate } from "./walk/read.ts";
import { write } from "./walk/write.ts";

const FILE = `input: |
  H W K
  maze
  cost
  repeat K
    coin rank
  ""
  repeat 1..3 until 0 0
    one of
      "GO" moves
      "SAVE"
      "LOAD" x far
values:
  H: 2..4
  W: 2..12/H
  K: 0..H*W
  maze: { rows: H, columns: W, cells: ".#", once: S, count: { P: 1..2 }, connected: true }
  cost: { rows: 2, columns: W, numbers: 1..9, distinct: rows, sum: 9..20, fixed: { "* W": 0 } }
  coin: { cell: maze, on: ".", distinct: true, not: 1 2 }
  rank: { range: 1..9, distinct: true }
  moves: { letters: UD, length: 1..4 }
  x: 1..count("SAVE")
  sea: { rows: 1e9, columns: "max(H, W)" }
  far: { cell: sea }
rules:
  - H != W
  - sum(rank) <= 10
`;
const SAMPLE =
  "2 3 2\nS..\nP#.\n1 2 0\n2 9 0\n1 3 4\n2 3 1\n\nGO UDD\nSAVE\nLOAD 1 999999999 3\n0 0\n";
const { format } = loaded(FILE);
const read = (text: string, by = format) => validate(by, Buffer.from(text));

Deno.test("each broken rule is named, with its line and column", () => {
  assert.equal(write(format, read(SAMPLE)), SAMPLE);
  for (
    const [right, wrong, message] of [
      ["2 3 2", "2 7 2", "1, column 3: expected W (a whole number from 2 to 6)"],
      ["2 3 2", "3 3 2", "1, column 3: expected H != W, found H = 3, W = 3"],
      ["P#.", ".#.", '3, column 1: expected 1 to 2 of "P" in the grid that ends here, found 0'],
      ["P#.", "PPP", '3, column 3: expected 1 to 2 of "P" in maze, found 3'],
      [
        "S..",
        "S#.",
        "2, column 3: expected maze to be connected, found no way from (1, 1) to (1, 3)",
      ],
      ["1 2 0", "2 2 0", "4, column 3: expected no number twice in a row of cost, found 2 again"],
      ["1 2 0", "1 2 3", "4, column 5: expected the fixed value at (1, 3) of cost"],
      [
        "1 2 0",
        "8 9 0",
        "5, column 1: expected a sum of 9 to 20 in the grid that ends here, found 28",
      ],
      [
        "2 9 0",
        "2 1 0",
        "5, column 1: expected a sum of 9 to 20 in the grid that ends here, found 6",
      ],
      [
        "1 3 4",
        "1 2 4",
        "6, column 1: expected coin anywhere else in repeat 1, found it at (1, 2)",
      ],
      ["2 3 1", "1 3 1", "7, column 1: expected coin to differ from its earlier times in repeat 2"],
      ["2 3 1", "2 3 4", "7, column 5: expected rank to differ from its earlier times in repeat 2"],
      ["2 3 1", "2 3 7", "7, column 5: expected sum(rank) <= 10 in repeat 2, found sum(rank) = 11"],
      ["\n\nGO", "\nGO", '8, column 1: expected the end of the line (LF), found "GO"'],
      [
        "GO UDD",
        "go UDD",
        '9, column 1: expected one of "GO" "SAVE" "LOAD" in repeat 1, found "go"',
      ],
      ["GO UDD", "GO UXD", '9, column 5: expected one of "U" "D" in moves in repeat 1, found "X"'],
      [
        "GO UDD",
        "GO UUUUU",
        "9, column 4: expected moves (1 to 4 letters) in repeat 1, found more",
      ],
      ["LOAD 1", "LOAD 2", "11, column 6: expected x (a whole number from 1 to 1)"],
      [
        "999999999 3",
        "999999999 4",
        "11, column 18: expected far's column (a whole number from 1 to 3)",
      ],
      ["0 0\n", "", '12, column 1: expected the line "0 0", found the end of the input'],
      ["0 0\n", "SAVE\n0 0\n", '12, column 1: expected the line "0 0" after at most 3 times'],
      [/GO[^]*3\n/, "", '9, column 1: expected the repeat at least once before the line "0 0"'],
    ] as const
  ) {
    assert.throws(
      () => read(SAMPLE.replace(right, wrong)),
      (
        error: Error,
      ) => (assert.equal(error.message.slice(0, message.length + 5), `line ${message}`), true),
    );
  }
});

Deno.test("a pasted input reads as a clean one, even past the limits", () => {
  const pasted = `\ufeffInput\r\n\`\`\`\r\n${SAMPLE.replaceAll("\n", " \r\n\r\n")}\`\`\`\r\n`;
  assert.equal(write(format, inputOf({ format }, pasted)), SAMPLE);
  const past = SAMPLE.replace("UDD", "UDDDDD\nSAVE").replace("2 3 1\n", "2 3 99\n");
  assert.equal(write(format, inputOf({ format }, past)), past);
  const words = formatOf("repeat 0..3 until end\n  w", "w: { letters: Iabc, length: 1..3 }");
  assert.equal(write(words, inputOf({ format: words }, "```\nab\n\nIc\n```\n")), "ab\nIc\n");
});

Deno.test("where limits are ignored, a repeat with nothing to read still ends", () => {
  const list = "N: 1..3\na: { rows: 1, columns: N, numbers: 1..9 }";
  for (const most of ["4", "1e9"]) {
    const format = formatOf(`N\nrepeat 1..${most} until 0\n  a`, list);
    assert.throws(() => inputOf({ format }, "0\n1 2\n0\n"), /line 2.*expected the line "0"/);
    const long = `1\n${"7\n".repeat(2000)}0\n`;
    assert.equal(write(format, inputOf({ format }, long)), long);
  }
});

Deno.test("a wrong first word is an error and no heading, and an exact length is no limit", () => {
  const words = formatOf("repeat 1..9 until end\n  w", "w: { letters: abc, length: 2 }");
  const commands = formatOf('one of\n  "ADD" x\n  "DEL"', "x: 1..9");
  assert.throws(() => inputOf({ format: words }, "ax\nab\n"), /line 1, column 2/);
  assert.throws(() => inputOf({ format: words }, "abc\n"), /2 letters/);
  assert.throws(() => inputOf({ format: commands }, "MUL 3\nADD 1\n"), /line 1, column 1/);
  assert.equal(
    write(commands, inputOf({ format: commands }, "Sample Input 1\nADD 1\n")),
    "ADD 1\n",
  );
});

Deno.test("rules and places take just the inputs that they say", () => {
  for (const { format, texts, valid, about } of ruleExamples()) {
    assert.equal(texts.map((text) => +fits(format, Buffer.from(text))).join(""), valid, about);
  }
});

Deno.test("a mistake in the file, or rules that cannot be met, are reported with the line", () => {
  for (
    const [right, wrong, message] of [
      ['"max(H, W)"', "max(H, W)", /line 23: .*put this one in quotes/],
      ["1e9", "2e9", /line 23: 2e9 can pass 1e9/],
      ["H != W", "H = W", /line 26: expected a comparison/],
      ["H != W", "H != Z", /line 26: "Z" is not an integer/],
      ["H != W", "rank != x", /line 26: rank is out of scope where x stands/],
      ["H != W", "sum(H) < 9", /line 26: sum\(H\) has no repeat to add over/],
      ["H != W", "H*W > 12", /line 26: cannot make an input: .*rule H\*W > 12/],
      ["H != W", "H*W == 11", /line 26: cannot make an input: .*rule H\*W == 11/],
      ["<= 10", "== 99", /line 27: cannot make an input: .*rule sum\(rank\) == 99/],
      ["P: 1..2", "P: 13", /line 17: cannot make an input: .*number of "P"/],
      ["P: 1..2", "S: 2", /line 17: "S" stands once/],
      ["connected: true", "connected: SG", /line 17: "G" is not a symbol/],
      ["sum: 9..20", "sum: 1", /line 18: cannot make an input: cost cannot have a sum/],
      ["distinct: rows", "distinct: true", /line 18: .* cannot be distinct/],
      ["2..12/H", "2..12/(H-H)", /line 15: /],
      ["2..12/H", `2..${"(".repeat(9999)}`, /line 15: a formula has at most 200/],
      ["2..12/H", "2.._choices(H,H)", /line 15: a name begins with a letter/],
      ["2..12/H", "2..sum(H)", /line 15: .*stands only in rules/],
      ["2..4", "{ range: 2..4, distinct: true }", /line 14: H is in no repeat/],
      ["length: 1..4", "length: 0..4", /line 21: a word may be empty only if/],
      ["0..H*W", '0..count("SAVE")', /line 16: count\("SAVE"\) stands only under/],
      ['"SAVE"\n', '"GO"\n', /line 11: two lines begin with "GO"/],
      ['"GO" moves', "moves", /line 10: each line under `one of` must begin with a quoted word/],
      ["1..3 until 0 0", "3 until 0 0", /line 8: expected a count/],
      ["repeat K", "repeat 1..9 until end", /line 5: a repeat until the end must come last/],
      [
        "  maze\n",
        "  repeat 1..2 until 0 0\n    c\n  maze\n",
        /line 3: .*whose grid comes after it/,
      ],
      ["H W K", "H W K 1", /line 2: .*goes in double quotes/],
      ["  maze\n", "  maze\n  sea\n", /line 24: sea needs cells.*left out of input/],
    ] as const
  ) {
    assert.throws(
      () =>
        loaded(
          FILE.replace(right, wrong).replace(
            "rules:",
            wrong.includes(" c\n") ? "  c: { cell: maze }\n$&" : "$&",
          ),
        ),
      { name: "InputError", message },
      wrong,
    );
  }
});

Deno.test("names of version 1 that are now words of the language keep their meaning", () => {
  const old = formatOf(
    "one of\nmin sum until\nrepeat of + until - 8\n  x",
    "one: 1..2\nof: 1..2\nmin: 1..2\nsum: min..3\nuntil: 1..sum*(min)\nx: 0..0",
  );
  assert.equal(write(old, read("1 2\n2 3 6\n", old)), "1 2\n2 3 6\n");
  const named = formatOf(
    "index length\nrepeat 2\n  x",
    "index: 5\nlength: 1..2\nx: index..index*length",
  );
  assert.ok(fits(named, Buffer.from("5 2\n5\n10\n")) && !fits(named, Buffer.from("5 2\n1\n2\n")));
});

Deno.test("variations and shrinking reach every new kind of value", () => {
  const random = new Random(1);
  const varied = Array.from(
    { length: 3000 },
    () => write(format, vary(format, read(SAMPLE), random)),
  ).join("");
  for (
    const pattern of [
      /GO (?!UDD\n)/,
      /SAVE\nSAVE/,
      /LOAD 1 999999998/,
      /^\.?\.P/m,
      /^(?!1 2 0|2 9 0)\d \d 0$/m,
    ]
  ) {
    assert.match(varied, pattern);
  }
  const simpler = EDITS.flatMap((edits) => [...edits(format, read(SAMPLE))]).flatMap((edit) =>
    edit() ?? []
  ).map((input) => write(format, input)).join("");
  for (const pattern of [/\n\nSAVE\n0 0/, /GO D\n/, /GO UUU\n/, /^2 3 1\nS/m, /LOAD 1 4\d{8} 3/]) {
    assert.match(simpler, pattern);
  }
});

Deno.test("the shrinker tries the small numbers first", () => {
  const single = formatOf("N", "N: 1..1e9");
  const tried = EDITS.flatMap((edits) => [...edits(single, { N: 1769355 })]).map((edit) =>
    write(single, edit()!)
  );
  assert.equal(tried.find((text) => +text % 7 === 0), "7\n");
});

Deno.test("a board that is not printed turns with its cells, and is drawn however large", () => {
  const board = formatOf(
    "H W\nrepeat 2\n  rock",
    "H: 1..1e9\nW: 1..1e9\nsea: { rows: H, columns: W }\nrock: { cell: sea, distinct: true }",
  );
  const input = read("900 2\n1 2\n70 1\n", board);
  assert.equal(
    write(board, new Map(symmetries(board, input)).get(", turned 90")!),
    "2 900\n2 900\n1 831\n",
  );
  assert.match(
    drawText([...scenesOf(board, input, "p")][0], { isCompact: true }),
    /sea, 900 x 2\n.*\n +1 +2\n +1 +\. +R\n +\.\. +\. +\.\n +70 +R +\.\n +\.\. +\. +\.\n 900 +\. +\.\n +R rock/,
  );
});

Deno.test("pictures call only a maze's symbols floor and wall, and have no key for a symbol that stands for itself", () => {
  const legendOf = (cells: string, row: string) => {
    const grid = formatOf("g", `g: { rows: 1, columns: 3, cells: "${cells}" }`);
    return Object.values([...scenesOf(grid, { g: [row] }, "p")][0].terrain).map(({ label }) =>
      label
    );
  };
  assert.deepEqual(legendOf("01", "010"), ["0", "1"]);
  assert.deepEqual(legendOf(".#^v", ".^#"), ["floor", "wall"]);
  const letters = formatOf("g", "g: { rows: 1, columns: 3, cells: [a..z], once: S }");
  const [scene] = scenesOf(letters, { g: ["bSz"] }, "p");
  assert.equal(drawText(scene, { isCompact: true }), "p: g, 1 x 3\n     1  2  3\n 1   b  S  z\n");
});

Deno.test("the account of the input has every rule", () => {
  const problem = loaded(
    `${FILE}subtasks:\n  - { points: 40, rules: K <= H }\n  - { points: 60 }\n`,
  );
  const account = inputAccount(problem);
  for (
    const part of [
      '(a blank line)\n1 to 3 times, until the line "0 0":\n  one of these lines:\n    "GO" moves\n',
      "the number of `P` is from `1` to `2`; all cells that are not `#` are joined",
      "every row, column `W` holds `0`; no number stands twice in a line; their sum is from `9` to `20`",
      "it differs from `1 2`; it differs in each of the `K` times",
      "`rank` is an integer from `1` to `9`; it differs in each of the `K` times",
      "`moves` is a string of length from `1` to `4`, with each character `U` or `D`",
      "`sea` is a board of `10^9` rows",
      "- `H != W`.\n- `sum(rank) <= 10`, where `sum(rank)` adds over the `K` times.",
      '`count("SAVE")` is the number of `"SAVE"` lines so far',
      "Division rounds down",
    ]
  ) assert.ok(account.includes(part), `${part}\n${account}`);
  assert.equal(
    subtaskAccount(problem),
    "1. 40 points: `K <= H`.\n2. 60 points: no further limits.\n",
  );
});

Deno.test("the judge warns of a-z and of a subtask that drops a rule, and draws no grid where there is none", async () => {
  using folder = scratch({
    "p.yaml":
      "input: |\n  repeat 9\n    x\n  w\nvalues:\n  x: { range: 1..9, distinct: true }\n  w: { letters: a-z, length: 2 }\n" +
      "subtasks: [{ points: 100, values: { x: 1..9 } }]\n",
  });
  const { stdout, stderr } = await call(folder, "judge", "p.yaml", "--all", "--", "false");
  assert.match(stderr, /line 7: "a-z" in letters is three symbols/);
  assert.match(stderr, /subtask 1 allows inputs that the problem does not/);
  assert.match(stdout, /Wrote failure.in, failure.out, failure.got\.\n/);
  assert.ok(!existsSync(join(folder.path, "failure.svg")));
});
