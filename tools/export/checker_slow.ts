/** The checkers that go to Hydro and Luogu, built alone and run as those judges run them. */
import assert from "node:assert/strict";
import { join } from "node:path";
import * as fc from "fast-check";
import { parse } from "yaml";
import { difference } from "../problem/compare.ts";
import { exec, gridproof, scratch } from "../testing.ts";
import { comparingChecker } from "./checker_sources.ts";

/** For `using`. `accepts` demands that testlib's words and its exit status agree. */
function compiled(source: string) {
  const folder = scratch({ "checker.cpp": source, "in": "5\n" });
  const cwd = folder.path;
  const { status, stderr } = exec([
    "g++",
    "-std=c++11",
    "-O2",
    "-fno-asm",
    "-static",
    "checker.cpp",
  ], { cwd });
  assert.equal(status, 0, stderr);
  const accepts = (output: string, answer: string) => {
    Deno.writeTextFileSync(join(cwd, "out"), output);
    Deno.writeTextFileSync(join(cwd, "ans"), answer);
    const { status, stderr } = exec([join(cwd, "a.out"), "in", "out", "ans"], { cwd });
    assert.match(`${status} ${stderr}`, /^(0 ok|1 wrong answer) /);
    return status === 0;
  };
  return { ...folder, accepts };
}

function exported(format: string, keys: string, files: Record<string, string> = {}) {
  using folder = scratch({
    "p.yaml": `input: N\nvalues:\n  N: 1..9\nreference: r.c\n${keys}`,
    "r.c": '#include <stdio.h>\nint main() { puts("5"); }',
    ...files,
  });
  const { status, stderr } = gridproof(folder, "export", "p.yaml", "--format", format);
  assert.equal(status, 0, stderr);
  const zip = Deno.readFileSync(join(folder.path, "p.zip"));
  const text = (name: string) => {
    using copy = scratch({ "p.zip": zip });
    const { status, stdout, stderr } = exec(["unzip", "-p", "p.zip", name], { cwd: copy.path });
    assert.equal(status, 0, stderr);
    return stdout;
  };
  return { notes: stderr, text };
}

Deno.test("the checker for a tolerance and ignore-case gives our own verdicts", () => {
  const word = fc.oneof(
    fc.constantFrom(
      "Yes",
      "YES",
      "é",
      "É",
      "nan",
      "inf",
      ".",
      "-",
      "1e",
      "1e99999",
      "0x1",
      "1.2.3",
    ),
    fc.stringMatching(/^[-+]?[01]{0,2}(\.(0{0,6}|9{0,6})[019]?)?([eE][-+]?[0-7])?$/),
  );
  const text = fc.array(word, { maxLength: 1 }).map((words) => `${words.join("\r\n")} `);
  for (
    const comparison of [{ tolerance: 1e-6 }, { tolerance: 0.25, ignoresCase: true }, {
      ignoresCase: true,
    }, { tolerance: 0 }]
  ) {
    using checker = compiled(comparingChecker(comparison));
    fc.assert(
      fc.property(
        text,
        text,
        (output, answer) =>
          checker.accepts(output, answer) === !difference(answer, output, comparison),
      ),
      { seed: 1, numRuns: 500, examples: [["yes", "YES"], ["5.0", "5"], ["1 2", "1"]] },
    );
    if (comparison.tolerance !== 1e-6) continue;
    for (
      const [answer, edge] of [["0.1", "0.100001"], ["-2000000", "-2000002."], ["0", "-0.000001"]]
    ) {
      assert.deepEqual(
        [edge, `${edge}00000000000000000000001`].map((output) => checker.accepts(output, answer)),
        [true, false],
      );
    }
  }
});

Deno.test("each format names its checker, and Hydro's statement gives the credit as text", () => {
  const hydro = exported("hydro", "tolerance: 0.1\nauthor: <b>A_B");
  const { checker_type, checker } = parse(hydro.text("p/testdata/config.yaml"));
  assert.equal(checker_type, "testlib");
  assert.match(hydro.text(`p/testdata/${checker}`), /TOLERANCE = "0.1"/);
  assert.match(hydro.text("p/problem_en.md"), /\nAuthor: \\<b\\>A\\_B\n$/);
  const luogu = exported("luogu", "ignore-case: true");
  assert.match(luogu.text("checker.cpp"), /IGNORES_CASE = true/);
  assert.match(luogu.notes, /Special Judge/);
});

Deno.test("a checker that only sets its exit status comes in one file, and speaks as testlib does", () => {
  const header =
    '#pragma once\n#include <cassert>\n#include <cstdio>\nbool open, link;\nint read(FILE *file) { int n = -1; fscanf(file, "%d", &n); return n; }';
  for (
    const body of [
      'fputs("so far so good", stderr); if (read(fopen(args[2], "r")) != read(fopen(args[3], "r"))) return 1;',
      'assert(read(fopen(args[2], "r")) == read(fopen(args[3], "r")));',
      'return read(stdin) == read(fopen(args[2], "r")) ? 42 : 43;',
    ]
  ) {
    const { text } = exported("luogu", "checker: c.cpp", {
      "c.cpp": `#include "lib/io.h"\n#include <lib/io.h>\nint main(int, char **args) { ${body} }`,
      "lib/io.h": header,
    });
    using checker = compiled(text("checker.cpp"));
    assert.deepEqual([checker.accepts("5", "5"), checker.accepts("6", "5")], [true, false]);
  }
});

Deno.test("a testlib checker goes as it is, since the judge has the header", () => {
  const source = '#include "testlib.h"\nint main(int, char **args) { return differ(args); }\n';
  const { text } = exported("luogu", "checker: c.cpp", {
    "c.cpp": source,
    "testlib.h":
      "#include <fstream>\nint differ(char **args) { int n = 0; std::ifstream(args[2]) >> n; return n != 5; }",
  });
  assert.equal(text("checker.cpp"), source);
});

Deno.test("a checker that needs more than C++14 is refused for Hydro and Luogu", () => {
  const files = {
    "c.cpp": `#include <fstream>\n#include <optional>
      int main(int, char **args) { std::optional<int> n = 0; std::ifstream(args[2]) >> *n; return n != 5; }`,
  };
  for (const format of ["hydro", "luogu"]) {
    assert.throws(
      () => exported(format, "checker: c.cpp", files),
      /only a checker in C\+\+14.*optional/s,
    );
  }
  assert.match(exported("icpc", "checker: c.cpp", files).text("problem.yaml"), /custom/);
});
