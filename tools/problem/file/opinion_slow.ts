/** Checkers in each language say the same here and in an exported package. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { checkerFiles } from "../../export/programs.ts";
import { exec, scratch } from "../../testing.ts";
import { CheckerFault } from "./checker.ts";
import { prepared } from "./testing.ts";

/** Each takes the output 1, fails an assertion on 2, crashes on 3, and rejects the rest. */
const CHECKERS = {
  "c.py": `import sys
n = open(sys.argv[2]).read().strip()
assert n != "2"
if n == "3": [][0]
sys.exit(n != "1")`,
  "thread.py": `import os, sys, threading
def main():
    n = open(sys.argv[2]).read().strip()
    assert n != "2"
    if n == "3": [][0]
    os._exit(n != "1")
threading.Thread(target=main).start()`,
  "c.cpp": `#include <bits/stdc++.h>
    int main(int, char **args) { int n = 0; std::ifstream(args[2]) >> n;
      assert(n != 2); if (n == 3) std::vector<int>().at(0); return n != 1; }`,
  "C.java": `public class C { public static void main(String[] args) throws Exception {
      String n = java.nio.file.Files.readString(java.nio.file.Path.of(args[1])).trim();
      assert !n.equals("2"); if (n.equals("3")) n = args[9]; System.exit(n.equals("1") ? 0 : 1); } }`,
  "c.rs": `fn main() { let args: Vec<String> = std::env::args().collect();
      let text = std::fs::read_to_string(&args[2]).unwrap(); let n = text.trim();
      assert!(n != "2"); if n == "3" { println!("{}", args[9]); } std::process::exit((n != "1") as i32); }`,
  "c.go": `package main\nimport "os"
    func main() { text, _ := os.ReadFile(os.Args[2])
      if text[0] == '3' { println(os.Args[9]) }; if string(text) != "1\\n" { os.Exit(2) } }`,
  "c.js": `const n = require("fs").readFileSync(process.argv[3], "utf8").trim();
    require("assert")(n !== "2"); if (n === "3") null.n; process.exit(+(n !== "1"));`,
  "c.ts": `import assert from "node:assert"; const n = Deno.readTextFileSync(Deno.args[1]).trim();
    assert(n !== "2"); if (n === "3") BigInt("x"); Deno.exit(+(n !== "1"));`,
  // As testlib's quitf(_pc(N), ...) does.
  "partial.py": `import sys
n = open(sys.argv[2]).read().strip()
if n != "1": print("partially correct (%d) poor" % (42 * (n == "3")), file=sys.stderr)
sys.exit(42 * (n == "3"))`,
};

for (const [name, source] of Object.entries(CHECKERS)) {
  Deno.test(`${name} accepts, rejects and gives no verdict alike here and in a package`, async () => {
    using it = await prepared(`checker: ${name}`, { [name]: source, "in": "1\n" });
    const { oracle } = it;
    const outputs = ["1\n", "2\n", "3\n", "4\n"];
    const test = { input: Buffer.from("1\n"), expected: "1\n" };
    const here = await Array.fromAsync(
      outputs,
      (output) =>
        it.pool.use((runner) => oracle.fault(test, Buffer.from(output), runner)).then(
          (fault) => fault ? 43 : 42,
          (error) => error instanceof CheckerFault ? 1 : error,
        ),
    );
    using packed = scratch(checkerFiles(oracle.checker!.build, "c", () => {}));
    assert.equal(exec([join(packed.path, "c/build")]).status, 0);
    const there = outputs.map((input) =>
      exec([join(packed.path, "c/run"), "in", "in", "."], { input, cwd: it.folder.path }).status
    );
    assert.deepEqual([here, there], Array(2).fill([42, 43, 1, 43]));
  });
}
