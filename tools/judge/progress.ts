import { GROUPS } from "../cases/case.ts";
import { print, showProgress } from "../output.ts";
import type { Result } from "./results.ts";

/** A live line on a terminal, and at the end one plain line with the cases passed in each group. */
export class Progress {
  readonly #passed = new Map<string, number>();

  add({ verdict, name, ...label }: Result): void {
    const group = GROUPS[label.group];
    if (verdict === "AC") this.#passed.set(group, (this.#passed.get(group) ?? 0) + 1);
    showProgress(`${group}: ${this.#passed.get(group) ?? 0} passed, last ${name}`);
  }

  print(): void {
    const groups = [...this.#passed].map(([group, passed]) => `${group}: ${passed} passed`);
    if (groups.length > 0) print(groups.join("; "));
  }
}
