import assert from "node:assert/strict";
import type { Run } from "../../run/process/runner.ts";
import { opinionOf } from "./opinion.ts";

const TRACE = 'Traceback (most recent call last):\n  File "v.py", line 3\n    assert g[1]\n';

// opinion_slow.ts has the real programs.
Deno.test("an exit status or a failed assertion says no, and any other error is a crash", () => {
  for (
    const [ending, stderr, opinion] of [
      [0, "debug", "yes"],
      [42, "", "yes"],
      [1, "not a tree", "no"],
      [3, "FAIL Integer 0 violates the range [1, 9]", "no"],
      [43, `${TRACE}ValueError`, "no"],
      [1, `${TRACE}AssertionError`, "no"],
      [1, `${TRACE}IndexError: list index out of range`, "crash"],
      [0, `Exception in thread Thread-1:\n${TRACE}KeyError: 1`, "crash"],
      [0, `Exception in thread Thread-1:\n${TRACE}AssertionError`, "no"],
      ["SIGABRT", "program: v.cpp:3: int main(): Assertion `n > 1' failed.", "no"],
      ["SIGABRT", "malloc.c:2379: sysmalloc: Assertion `old_top' failed.", "crash"],
      ["SIGABRT", "terminate called after throwing an instance of 'std::out_of_range'", "crash"],
      ["SIGSEGV", "", "crash"],
    ] as const
  ) {
    const ended = typeof ending === "number" ? { exitCode: ending } : { signal: ending };
    assert.equal(
      opinionOf({ ...ended, stderr, stderrStart: stderr } as unknown as Run),
      opinion,
      stderr,
    );
  }
});
