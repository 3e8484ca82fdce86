/** Writes a run's marks, and keeps every earlier run's. */
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { isFile, namesIfAny, read, replace, tryTo } from "../files.ts";
import { type Course, indexPage, studentPage } from "./pages.ts";
import { isFinished, type Report, toCsv } from "./report.ts";

const CSV = "marks.csv";
const OLD_CSV = "marks.csv.old";
const NEW_CSV = "marks.csv.new";
const INDEX = "index.html";
/** This file is there from a run's first mark to its last. */
const UNFINISHED = ".unfinished";
const LOCK = ".lock";

export class OutFolder {
  /** Where the files of the run before have gone, if there were any. */
  earlier: string | undefined;
  readonly #lock: Deno.FsFile;
  #hasBegun = false;

  /** It changes nothing that is there until it has a mark to write. */
  constructor(readonly path: string) {
    tryTo("write", path, () => mkdirSync(path, { recursive: true }));
    this.#lock = tryTo("write", path, () => Deno.createSync(this.#at(LOCK)));
    if (this.#lock.tryLockSync(true)) return;
    this.#lock.close();
    throw new InputError(`another run is writing to ${quote(path)}; wait, or give another --out`);
  }

  [Symbol.dispose](): void {
    this.#lock.close();
  }

  /** Writes the whole class as it stands, with the page of the student who was marked last. */
  save(course: Course, reports: Report[], last: Report): void {
    // The new table comes first, so that a full disk stops us before anything has moved.
    replace(this.#at(NEW_CSV), toCsv(reports, course.problem.subtasks.length));
    if (!this.#hasBegun) this.#setAside();
    this.#hasBegun = true;
    tryTo("write", this.#at(CSV), () => renameSync(this.#at(NEW_CSV), this.#at(CSV)));
    for (const [name, content] of Object.entries(last.counterexample?.files ?? {})) {
      replace(this.#at("students", name), content);
    }
    if (last.grade) replace(this.#at("students", last.page), studentPage(course, last));
    replace(this.#at(INDEX), indexPage(course, reports));
    if (reports.every(isFinished)) rmSync(this.#at(UNFINISHED), { force: true });
  }

  /** Moves the last run to earlier/N. If it was finished, its table stays at hand as marks.csv.old. */
  #setAside(): void {
    let number = 1;
    while (namesIfAny(this.#at("earlier", `${number}`)).length > 0) number++;
    const earlier = this.#at("earlier", `${number}`);
    const move = (name: string, to = join(earlier, name)): void =>
      tryTo("move", this.#at(name), () => {
        if (!isFile(this.#at(name))) return;
        mkdirSync(dirname(to), { recursive: true });
        renameSync(this.#at(name), to);
      });
    if (isFile(this.#at(CSV)) && !existsSync(this.#at(UNFINISHED))) {
      replace(join(earlier, CSV), read(this.#at(CSV)));
      move(OLD_CSV);
      move(CSV, this.#at(OLD_CSV));
    }
    const pages = namesIfAny(this.#at("students")).filter((name) => /\.(html|in|out)$/.test(name));
    for (const name of [CSV, INDEX, ...pages.map((page) => join("students", page))]) move(name);
    replace(this.#at(UNFINISHED), "");
    if (existsSync(earlier)) this.earlier = earlier;
  }

  #at(...parts: string[]): string {
    return join(this.path, ...parts);
  }
}
