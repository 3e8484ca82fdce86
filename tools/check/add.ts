import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { tryTo } from "../files.ts";

/** Saves an input among the setter's tests, under a new name that tells whom it convicts. Returns its path. */
export function addTest(folder: string, solution: string, input: Uint8Array): string {
  const name = parse(solution).name.replace(/[^\p{L}\p{N}_-]/gu, "-");
  for (let number = 1;; number++) {
    const stem = join(folder, `against-${name}-${number}`);
    // An answer file that is left over would be taken for this test's.
    if ([".in", ".out", ".ans"].some((ending) => existsSync(stem + ending))) continue;
    tryTo("write", `${stem}.in`, () => {
      mkdirSync(folder, { recursive: true });
      writeFileSync(`${stem}.in`, input, { flag: "wx" });
    });
    return `${stem}.in`;
  }
}
