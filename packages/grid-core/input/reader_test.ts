import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { InputError } from "./errors.ts";
import { Reader } from "./reader.ts";
import { sourceOf } from "./scanner.ts";
import { StrictReader } from "./strict_reader.ts";

/** Reads "rows columns", a board and a last number, in pieces of at most `piece` bytes. */
function read(input: string | Uint8Array, { piece = Infinity, Kind = Reader } = {}) {
  const source = sourceOf(Buffer.from(input));
  const notes: string[] = [];
  const inPieces = (into: Uint8Array) => source(into.subarray(0, piece));
  const reader = new Kind(piece === Infinity ? source : inPieces, (note) => notes.push(note));
  const [height, width] = [reader.integer("M", 1, 99), reader.integer("N", 1, 99)];
  reader.endLine();
  const rows = reader.grid(height, width, "X.").toRows();
  const last = reader.integer("K", 0, 9999);
  reader.endLine();
  reader.endInput();
  reader.noteLeftovers();
  return { rows, last, notes };
}

const boards = fc.integer({ min: 1, max: 70 }).chain((width) =>
  fc.array(fc.string({ unit: fc.constantFrom("X", "."), minLength: width, maxLength: width }), {
    minLength: 1,
    maxLength: 5,
  })
);
const clean = (rows: string[]) => `${rows.length} ${rows[0].length}\n${rows.join("\n")}\n42\n`;
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");

Deno.test("a file reads the same however it was saved, and in whatever pieces it arrives", () => {
  const blanks = fc.string({ unit: fc.constantFrom(" ", "\t", "\u00a0"), maxLength: 2 });
  const style = fc.record({
    lineEnd: fc.constantFrom("\n", "\r\n", "\r", "\n\n", "\r\r\n"),
    before: blanks,
    after: blanks,
    between: blanks,
    separator: fc.constantFrom(" ", "\t", "\n", " \u00a0"),
    lower: fc.boolean(),
    ending: fc.constantFrom("", "\n", "\r\n\r\n", "\x1a", "\r\n\x1a", "\n\x1a\n"),
    encode: fc.constantFrom(
      (text: string) => Buffer.from(text),
      (text: string) => Buffer.from(`\ufeff${text}`),
      (text: string) => Buffer.from(text, "latin1"),
      (text: string) => utf16(text),
      (text: string) => utf16(text).swap16(),
    ),
    piece: fc.constantFrom(1, 2, 3, 7, 64, Infinity),
  });
  fc.assert(
    fc.property(boards, style, (rows, { encode, piece, ...how }) => {
      const lines = [
        `${rows.length}${how.separator}${rows[0].length}`,
        ...rows.map((row) => [...how.lower ? row.toLowerCase() : row].join(how.between)),
        "42",
      ];
      const text = lines.map((line) => how.before + line + how.after).join(how.lineEnd) +
        how.ending;
      assert.deepEqual(read(encode(text), { piece }), { rows, last: 42, notes: [] });
    }),
    { seed: 1, numRuns: 1500 },
  );
});

Deno.test("an unknown symbol is found at its line and column, in short rows and long", () => {
  const lineEnd = fc.constantFrom("\n", "\r\n", "\r");
  const symbol = fc.constantFrom("?", "Y", "/", "é", "😀");
  fc.assert(
    fc.property(
      boards,
      fc.nat(),
      fc.nat(),
      symbol,
      lineEnd,
      (rows, down, right, symbol, lineEnd) => {
        const [row, column] = [down % rows.length, right % rows[0].length];
        const spoilt = rows.with(row, [...rows[row]].with(column, symbol).join(""));
        const text = [`${rows.length} ${rows[0].length}`, ...spoilt, "42"].join(lineEnd);
        assert.throws(() => read(text), {
          line: row + 2,
          column: column + 1,
          message: new RegExp(`found "[${symbol}]"`, "u"),
        });
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("strict reading takes a clean file, and refuses any blank that is added to it", () => {
  const extra = fc.constantFrom(" ", "\n", "\r", "\t", "\ufeff", "\x1a", "\u00a0");
  fc.assert(
    fc.property(boards, fc.nat(), extra, (rows, where, extra) => {
      const text = clean(rows);
      assert.deepEqual(read(text, { Kind: StrictReader }).rows, rows);
      const at = where % (text.length + 1);
      assert.throws(
        () => read(text.slice(0, at) + extra + text.slice(at), { Kind: StrictReader }),
        InputError,
      );
    }),
    { seed: 1, numRuns: 1500 },
  );
});

Deno.test("strict reading refuses leading zeros, lower case and a missing final newline", () => {
  const strictly = (text: string) => () => read(text, { Kind: StrictReader });
  assert.throws(strictly("01 1\nX\n0\n"), /line 1, column 1: .*no leading 0.*found "01"/);
  assert.throws(strictly("1 1\nx\n0\n"), /line 2, column 1: .*found "x"/);
  assert.throws(strictly("1 1\nX\n0"), /line 3, column 2: .*LF.*found the end of the input/);
});

Deno.test("arbitrary bytes give an input error that is safe to print", () => {
  const start = fc.constantFrom("", "1 ", "1 3\n", "1 1\n.\nx");
  fc.assert(
    fc.property(start, fc.uint8Array(), (start, bytes) => {
      const input = Buffer.concat([Buffer.from(start), bytes]);
      assert.throws(
        () => read(input),
        (error) => error instanceof InputError && !/\p{C}/u.test(error.message),
      );
    }),
    { seed: 1, numRuns: 1000 },
  );
});

Deno.test("a heading in any script is skipped, and data after the end is pointed out", () => {
  for (const heading of ["Sample Input 1", "入力例 1", "Пример 2"]) {
    assert.deepEqual(read(`\n${heading}\n\n1 1\nX\n7\n8 9\n`), {
      rows: ["X"],
      last: 7,
      notes: [
        `note: line 2: skipped the heading "${heading}"`,
        'warning: line 7: ignored data after the expected end: "8"',
      ],
    });
  }
});

Deno.test("only plain whole numbers are numbers", () => {
  for (const word of ["2.5", "1,500", "-1", "+1", "1e1", "0x1", "100", "9".repeat(20), "２"]) {
    assert.throws(() => read(`1 ${word}\n`), {
      message: `line 1, column 3: expected N (a whole number from 1 to 99), found "${word}"${
        word === "２" ? " (U+FF12)" : ""
      }`,
    });
  }
});

Deno.test("a row may be longer than the reader's window", () => {
  const rows = Array(2).fill(".X".repeat(40_000));
  const reader = new Reader(sourceOf(Buffer.from(rows.join("\n"))), () => {});
  assert.deepEqual(reader.grid(2, 80_000, "X.").toRows(), rows);
});

Deno.test("endless input is refused at the byte limit", () => {
  const row = Buffer.from(".".repeat(9999) + "\n");
  const reader = new Reader((into) => row.copy(into), () => {});
  assert.throws(() => {
    for (;;) reader.grid(100, 9999, "X.");
  }, /longer than the limit of 512 MiB/);
});

const readerOf = (text: string | Uint8Array, Kind = Reader) => {
  const notes: string[] = [];
  return Object.assign(new Kind(sourceOf(Buffer.from(text)), (note) => notes.push(note)), {
    notes,
  });
};

Deno.test("a symbol is itself, even if its other case is a symbol too", () => {
  for (const symbols of ["#.aA", "#.Aa"]) {
    for (const row of [".aA", ".aA".repeat(20), ". a A"]) {
      const cells = row.replaceAll(" ", "");
      assert.deepEqual(readerOf(row).grid(1, cells.length, symbols).toRows(), [cells]);
    }
  }
});

Deno.test("a board that comes first is no heading, even with a typing error", () => {
  assert.deepEqual(readerOf("S.\n.G\n").grid(2, 2, "#.SG").toRows(), ["S.", ".G"]);
  assert.deepEqual(readerOf("Sample 1\n```\nS..\n```").grid(1, 3, "#.SG").toRows(), ["S.."]);
  assert.throws(() => readerOf("S?\n.G\n..\n").grid(2, 2, "#.SG"), { line: 1, column: 2 });
});

Deno.test("a grid is not reused for a board of another width or height", () => {
  const reader = readerOf("..\n...\n.\n.\n#\n");
  assert.deepEqual(
    [[1, 2], [1, 3], [2, 1], [1, 1]].map(([rows, columns]) =>
      reader.grid(rows, columns, "#.").toRows()
    ),
    [[".."], ["..."], [".", "."], ["#"]],
  );
});

Deno.test("numbers may be negative or huge where their range allows", () => {
  // A number that ends its line takes a quicker way than one that ends the input.
  for (const end of ["", "\n"]) {
    const on = (word: string, Kind = Reader) => readerOf(word + end, Kind);
    assert.equal(on("-3").integer("x", -10, 10), -3);
    assert.equal(on("-10").integer("x", -10, -5), -10);
    assert.ok(Object.is(on("-0").integer("x", -1, 1), 0));
    for (const word of ["-11", "11", "-", "--3", "-3x"]) {
      assert.throws(
        () => on(word).integer("x", -10, 10),
        new RegExp(`from -10 to 10\\), found "${word}"$`),
      );
    }
    assert.throws(() => on("-0", StrictReader).integer("x", -1, 1), InputError);
    const most = 10n ** 18n;
    assert.equal(on("-999999999999999999").whole("x", -most, most), 1n - most);
    assert.equal(on("9007199254740991").whole("x", 0, most), 2 ** 53 - 1);
    assert.equal(on("9007199254740993").whole("x", 0, most), 2n ** 53n + 1n);
    assert.throws(
      () => on("1000000000000000001").whole("x", 0, most),
      /found "1000000000000000001"/,
    );
  }
});

Deno.test("a short file of UTF-16 may grow as it is decoded", () => {
  assert.equal(read(utf16(`${"入力例".repeat(15)} 1:\n1 1\nX\n7`)).last, 7);
});

Deno.test("pasted input is read under any heading, and inside a code fence", () => {
  const [gbk, shiftJis] = ["d7d6b7fb", "93fc97cd"].map((hex) => Buffer.from(hex, "hex"));
  for (
    const heading of ["### Sample Input 1", "**Input**", "【输入 #1】", "[in]\n---", gbk, shiftJis]
  ) {
    for (const [open, close] of [["", ""], ["```\n", "```\n"], ["~~~text\r\n", "~~~"]]) {
      const { rows, notes } = read(
        Buffer.concat([Buffer.from(heading), Buffer.from(`\n${open}1 1\nX\n7\n${close}`)]),
      );
      assert.deepEqual([rows, notes.map((note) => note.slice(0, 33))], [["X"], [
        "note: line 1: skipped the heading",
      ]]);
    }
  }
  assert.deepEqual(read("```\n1 1\nX\n7\n```\n").notes, []);
  assert.match(read("```\n1 1\nX\n7\n```\n8\n").notes[0], /line 6: ignored data/);
  assert.throws(() => read("..\n1 1\nX\n7\n"), { line: 1 });
});

Deno.test("a look-alike character is named by its code point", () => {
  assert.throws(() => read("1 1\n\u0425\n7\n"), /found "\u0425" \(U\+0425\)$/);
  assert.throws(() => read("1 \u22121\n"), /\(U\+2212\)$/);
});

Deno.test("a NUL is no cell", () => {
  for (const Kind of [Reader, StrictReader]) {
    assert.throws(() => read("1 4\nXX\0.\n42\n", { Kind }), /line 2, column 3/);
  }
});
