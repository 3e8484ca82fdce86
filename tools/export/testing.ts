import assert from "node:assert/strict";
import { exec } from "../testing.ts";

/** Runs each validator on each of its inputs in one process, and prints the exit codes. */
const DRIVER = `import io, json, sys
for source, argument, texts in json.load(sys.stdin):
    program = compile(source, "format.py", "exec")
    sys.argv[1:] = [argument]
    for text in texts:
        sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
        try:
            exec(program, {})
        except SystemExit as end:
            print(end.code)`;

/** For each exported validator, whether it takes each of its texts. */
export function pythonVerdicts(
  runs: { source: string; argument?: string; texts: string[] }[],
): boolean[][] {
  const input = JSON.stringify(
    runs.map(({ source, argument = "", texts }) => [source, argument, texts]),
  );
  const { status, stdout, stderr } = exec(["python3", "-c", DRIVER], { input });
  assert.equal(status, 0, stderr.slice(-1000));
  const codes = stdout.split(/\s+/).values();
  return runs.map(({ texts }) => texts.map(() => codes.next().value === "42"));
}
