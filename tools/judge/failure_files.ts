/** The four files that a failure leaves in the user's folder. */
import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { keepText } from "@gridproof/grid-core/internal";
import { attempt, identityOf, read, replace } from "../files.ts";
import { inputOf, unlessInvalid } from "../problem/input.ts";
import type { Subject } from "../problem/problem.ts";
import { type Recipe, type Setting, testOf } from "../cases/cases.ts";
import { failureSvg } from "./pictures.ts";
import type { Result } from "./results.ts";

export class FailureFiles {
  readonly #paths: Record<"in" | "out" | "got" | "svg", string>;

  /** They are failure.*, or failure-2.* and so on if one of those is `inUse` as a case. */
  constructor(folder: string, inUse = new Set<string>()) {
    for (let number = 1;; number++) {
      const stem = join(folder, number === 1 ? "failure" : `failure-${number}`);
      this.#paths = {
        in: `${stem}.in`,
        out: `${stem}.out`,
        got: `${stem}.got`,
        svg: `${stem}.svg`,
      };
      if (
        !Object.values(this.#paths).some((path) => existsSync(path) && inUse.has(identityOf(path)))
      ) break;
    }
  }

  /** The last failure as a case, if it is an input of this problem. */
  lastFailure(setting: Setting): Recipe[] {
    const data = this.#saved(setting);
    const label = {
      group: "last failure",
      name: "the last failure",
      about: "the input in failure.in",
    };
    return data ? [{ ...label, make: (runner) => testOf(setting, data, runner) }] : [];
  }

  async save(subject: Subject, failure: Result): Promise<string[]> {
    const { input, expected = "", run } = failure;
    const contents = [input, expected, run.stdout, await failureSvg(subject, failure)];
    return Object.values(this.#paths).map((path, at) => (replace(path, contents[at]), path));
  }

  /** Adds ".old" to the names of an earlier failure of this problem. Says whether there was one. */
  retire(subject: Subject): boolean {
    if (!existsSync(this.#paths.got) || !this.#saved(subject)) return false;
    for (const path of Object.values(this.#paths).filter((path) => existsSync(path))) {
      attempt("rename", path, () => renameSync(path, `${path}.old`));
    }
    return true;
  }

  #saved(subject: Subject): object | undefined {
    return unlessInvalid(() =>
      inputOf(subject, read(this.#paths.in), keepText(subject.problem.format))
    );
  }
}
