/** The files that a failure leaves in the user's folder. */
import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Recipe } from "../cases/case.ts";
import type { Context } from "../cases/context.ts";
import { HIDDEN_FAULT } from "../cases/folder.ts";
import { ifValid } from "../cases/make.ts";
import { identityOf, read, replace, tryTo } from "../files.ts";
import { keepText } from "../format/mod.ts";
import { bytesOf, inputOf, unlessInvalid } from "../problem/input.ts";
import type { Problem } from "../problem/problem.ts";
import { failureSvg } from "./pictures.ts";
import type { Result } from "./trial.ts";

const ENDINGS = ["in", "out", "got", "svg", "turned.in", "turned.got"];

export class FailureFiles {
  #stem: string;

  /** They are failure.*, or failure-2.* and so on if one of those is `inUse` as a case. */
  constructor(private folder: string, inUse = new Set<string>()) {
    this.#stem = join(folder, "failure");
    for (let number = 2; this.#existing().some((path) => inUse.has(identityOf(path))); number++) {
      this.#stem = join(folder, `failure-${number}`);
    }
  }

  /** The last failure as a case, if it is an input of this problem. */
  lastFailure(context: Context): Recipe[] {
    const data = this.#saved(context.problem);
    const label = { name: "the last failure", about: "the input in failure.in" };
    if (!data) return [];
    const input = bytesOf(context.problem.format, data);
    return [{ ...label, group: "lastFailure", make: (runner) => ifValid(context, input, runner) }];
  }

  async save(problem: Problem, failure: Result): Promise<string[]> {
    const { case: { input, expected = "" }, run, ruling: { twin } } = failure;
    const svg = await failureSvg(problem, failure);
    const contents = [input, expected, run.stdout, svg, twin?.input, twin?.run.stdout];
    return ENDINGS.map((ending) => `${this.#stem}.${ending}`).filter((path, at) => {
      // What an earlier failure left there would be taken for part of this one.
      if (contents[at] === undefined) tryTo("remove", path, () => rmSync(path, { force: true }));
      else replace(path, contents[at]);
      return contents[at] !== undefined;
    });
  }

  /** Saves an input on which only the sanitizers see a fault. Gives its path. */
  saveHidden(input: Uint8Array): string {
    const path = join(this.folder, `${HIDDEN_FAULT}.in`);
    replace(path, input);
    return path;
  }

  /** Adds ".old" to the names of an earlier failure of this problem. Says whether there was one. */
  retire(problem: Problem): boolean {
    if (!existsSync(`${this.#stem}.got`) || !this.#saved(problem)) return false;
    for (const path of this.#existing()) {
      tryTo("rename", path, () => renameSync(path, `${path}.old`));
    }
    return true;
  }

  #existing(): string[] {
    return ENDINGS.map((ending) => `${this.#stem}.${ending}`).filter((path) => existsSync(path));
  }

  #saved(problem: Problem): object | undefined {
    const path = `${this.#stem}.in`;
    return unlessInvalid(() => inputOf(problem, read(path), keepText(problem.format)));
  }
}
