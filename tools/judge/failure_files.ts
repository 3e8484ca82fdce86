/** The files that a failure leaves in the user's folder. */
import { existsSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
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
  /** An input on which only the sanitizers see a fault. */
  readonly #hidden: string;

  /** They are failure.*, or failure-2.* and so on if one of those is `inUse` as a case. */
  constructor(folder: string, private inUse = new Set<string>()) {
    this.#stem = join(folder, "failure");
    this.#hidden = join(folder, `${HIDDEN_FAULT}.in`);
    for (let number = 2; this.#existing().some((path) => inUse.has(identityOf(path))); number++) {
      this.#stem = join(folder, `failure-${number}`);
    }
  }

  /** The last failure and the last hidden fault as cases, if they are inputs of this problem. */
  lastFailure(context: Context): Recipe[] {
    const paths = {
      "the last failure": `${this.#stem}.in`,
      "the last sanitizer fault": this.#hidden,
    };
    return Object.entries(paths).flatMap(([name, path]): Recipe[] => {
      const data = savedAt(context.problem, path);
      if (!data) return [];
      const input = bytesOf(context.problem.format, data);
      const make: Recipe["make"] = (runner) => ifValid(context, input, runner);
      return [{ name, about: `the input in ${basename(path)}`, group: "lastFailure", make }];
    });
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

  /** Gives the path. */
  saveHidden(input: Uint8Array): string {
    replace(this.#hidden, input);
    return this.#hidden;
  }

  /** Adds ".old" to the names of an earlier failure of this problem. Says whether there was one. */
  retire(problem: Problem, hiddenToo: boolean): boolean {
    const hasFailed = existsSync(`${this.#stem}.got`) && savedAt(problem, `${this.#stem}.in`);
    const paths = hasFailed ? this.#existing() : [];
    if (hiddenToo && savedAt(problem, this.#hidden) && !this.inUse.has(identityOf(this.#hidden))) {
      paths.push(this.#hidden);
    }
    for (const path of paths) tryTo("rename", path, () => renameSync(path, `${path}.old`));
    return paths.length > 0;
  }

  #existing(): string[] {
    return ENDINGS.map((ending) => `${this.#stem}.${ending}`).filter((path) => existsSync(path));
  }
}

function savedAt(problem: Problem, path: string): object | undefined {
  return unlessInvalid(() => inputOf(problem, read(path), keepText(problem.format)));
}
