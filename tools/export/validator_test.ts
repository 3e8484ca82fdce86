import assert from "node:assert/strict";
import { join } from "node:path";
import { fits, generalFamilies } from "@gridproof/grid-core/internal";
import { Random } from "@gridproof/grid-core/kit";
import { installed } from "../run/build/toolchain.ts";
import { load } from "./testing.ts";
import { exec, scratch } from "../testing.ts";
import { formatValidator } from "./validator.ts";

const FILE = `input: |
  at K
  H min
  maze
  repeat H-1
    a b
    list
values:
  at: { cell: maze, on: '.', from: 0, order: column row }
  K: -1e18..1e18
  H: 3..4
  min: 3..2*H
  maze: { rows: H, columns: min, cells: '.\\', once: S, border: '#', fixed: { 1 min-1: '"' }, spaced: true }
  a: { cell: maze }
  b: { cell: maze, not: a }
  list: { rows: 1, columns: H-3, numbers: -1..H }
`;

/** Runs v.py on each of a list of inputs in one process, and prints its exit codes. */
const DRIVER = `import io, json, sys
program = compile(open("v.py").read(), "v.py", "exec")
for text in json.load(sys.stdin):
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
    try:
        exec(program, {})
    except SystemExit as end:
        print(end.code)`;

Deno.test(
  "the exported validator takes just what ours does",
  { ignore: !installed("python3") },
  () => {
    using folder = scratch({ "p.yaml": FILE });
    const { problem, problem: { format } } = load(join(folder.path, "p.yaml"));
    Deno.writeTextFileSync(join(folder.path, "v.py"), formatValidator(problem));
    const random = new Random(1);
    const inputs = generalFamilies(format).flatMap((family) => {
      const text = family.text(random, 5);
      const spoilt = Array.from({ length: 60 }, () => {
        const at = random.between(0, text.length);
        return text.slice(0, at) + random.pick([..." \n\r-0129.#S\\", ""]) +
          text.slice(at + random.between(0, 1));
      });
      return [text, text.replace(/^(\d \d) \d \d$/m, "$1 $1"), ...spoilt];
    });
    const codes = exec(["python3", "-c", DRIVER], {
      input: JSON.stringify(inputs),
      cwd: folder.path,
    })
      .stdout.trim().split(/\s+/);
    for (const [at, input] of inputs.entries()) {
      assert.equal(
        codes[at],
        fits(format, new TextEncoder().encode(input)) ? "42" : "43",
        JSON.stringify(input),
      );
    }
    assert.deepEqual(codes.slice(0, 2), ["42", "43"]);
  },
);
