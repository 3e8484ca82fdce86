import assert from "node:assert/strict";
import { nativeFlags } from "../run/build/toolchain.ts";
import type { Program } from "../run/process/runner.ts";
import { whyMemoryIsUnknown } from "../run/process/wrapper.ts";
import { hintsOn } from "./hints.ts";
import type { Result } from "./trial.ts";
import type { Verdict } from "./verdict.ts";

const hints = (
  { verdict, referenceSeconds, program = { command: ["./a"] } }: {
    verdict: Verdict;
    referenceSeconds?: number;
    program?: Program;
  },
  run: Partial<Result["run"]>,
) =>
  hintsOn({
    case: { referenceSeconds },
    ruling: { verdict },
    run: {
      seconds: 2.5,
      cpuSeconds: 2.5,
      stderr: "",
      stderrStart: "",
      stackMebibytes: null,
      ...run,
    },
  } as Result, { program, limits: { seconds: 2, mebibytes: 256 } }).join("\n");

Deno.test("a timeout says whether the reference was slow too, and points CPython to PyPy", () => {
  const on = (referenceSeconds: number, program: string) =>
    hints({ verdict: "TLE", referenceSeconds, program: { command: [program] } }, {
      stopped: "cpu",
    });
  assert.match(
    on(Infinity, "/usr/bin/python3.12"),
    /reference is too slow for this case too.*PyPy/s,
  );
  assert.match(
    on(1.7, "C:\\Python\\python.exe"),
    /reference was slow on this case too, at 1.70 s.*PyPy/s,
  );
  assert.doesNotMatch(on(0.2, "/usr/bin/pypy3"), /reference|PyPy/);
});

Deno.test("a missing library comes with the way to get it", () => {
  const on = (stderr: string) => hints({ verdict: "RE" }, { exitCode: 1, stderr });
  assert.match(on("ModuleNotFoundError: No module named 'numpy'"), /pip install numpy/);
  assert.match(on("ModuleNotFoundError: No module named 'pypyjit'"), /--run "pypy3/);
  assert.match(on("ModuleNotFoundError: No module named 'atcoder'"), /ac-library-python/);
  assert.match(on("Error: Cannot find module 'x\x1b'"), /^The module x\\x1b was not found/);
  assert.equal(on("ValueError: numpy"), "");
});

Deno.test("on Windows and macOS the stack is linked in, and an overflow is known", () => {
  assert.deepEqual(nativeFlags({ os: "windows", arch: "x86_64" }, 256), {
    flags: ["-march=native", "-DFOR_LINUX", "-Wl,--stack,0x10000000"],
    stackMebibytes: 256,
  });
  assert.deepEqual(nativeFlags({ os: "darwin", arch: "aarch64" }, 1024), {
    flags: ["-Wl,-stack_size,0x20000000"],
    stackMebibytes: 512,
  });
  for (const exitCode of [-1073741571, 3221225725]) {
    assert.match(hints({ verdict: "RE" }, { exitCode }), /stack could not be set here/);
    assert.match(hints({ verdict: "RE" }, { exitCode, stackMebibytes: 256 }), /ran out of stack/);
  }
  assert.match(whyMemoryIsUnknown("windows")!, /^gridproof cannot .* Windows$/);
});
