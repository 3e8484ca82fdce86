import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { scratch } from "../../testing.ts";
import type { Build } from "./build.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { languagesOf } from "./languages.ts";

Deno.test("a program has no fingerprint if it may use a file that we do not know of", () => {
  using folder = scratch();
  const isKnown = (source: string, text: string) => {
    const files = new Map([[source, Buffer.from(text)], ["own.py", Buffer.from("")]]);
    const [language] = languagesOf(source);
    const command = [Deno.execPath()];
    const build = { home: folder.path, command, copies: { files }, language, headers: [] };
    return fingerprintOf(build as unknown as Build) !== undefined;
  };
  const sources: [name: string, known: string[], unknown: string[]][] = [
    ["a.py", ["import sys, os.path as p, own", "from collections import deque as mine"], [
      "import sys, mine",
      "import sys, \\\n  mine",
      "def f(): from mine.x import sys",
      "import sys; sys.path.append(x)",
      "open('/home/table')",
      "open('/dev/shm/table')",
      "open(join(expanduser('~'), 'table'))",
      "(Path.home() / 'table').read_text()",
      "import os; os.system('solver')",
    ]],
    ["a.go", ['import "fmt"', 'import (\n. "fmt"\n"math/big"\n)'], [
      'import m "mine"',
      'import (\n"fmt"\n"example.org/mine"\n)',
      'import "os/exec"\nvar c = exec.Command("solver")',
    ]],
    ["a.js", ['require("fs").readFileSync("/dev/stdin")', 'import a from "./own.js"'], [
      'require("mine")',
      'import "npm:mine"',
    ]],
    ["a.cpp", ['freopen("in.txt", "r", stdin); puts("/ \\\\")', '"/dev/null" "/dev/fd/0"'], [
      'popen("solver", "r")',
      'fopen("../../t", "r")',
    ]],
    ["a.java", ["new Scanner(System.in)", "c == '~'"], ['Runtime.getRuntime().exec("solver")']],
  ];
  for (const [name, known, unknown] of sources) {
    assert.deepEqual([...known, ...unknown].filter((text) => isKnown(name, text)), known);
  }
});
