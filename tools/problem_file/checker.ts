import { join, sep } from "node:path";
import { decode } from "@gridproof/grid-core/internal";
import { temporaryFolder } from "../cleanup.ts";
import { isFile, read, replace } from "../files.ts";
import type { Run, Runner } from "../judge/process/runner.ts";
import type { CheckerStyle, Test } from "../subject.ts";
import { agrees, type Aide, KATTIS, saidBy } from "./aide.ts";

const JUNK = "banana ?!\n";
const REJECTIONS = [1, 2, KATTIS.no];
const TESTLIB_EXITS: Record<number, string | undefined> = {
  3: "failed (exit status 3, with which testlib blames the reference's answer or the checker itself)",
  7: "gave partial points (testlib's exit status 7), but here a case is either right or wrong",
};

/** A problem's checker, whose word counts only once it has told a right answer from junk. */
export class Checker {
  /** How it is called. The first case shows that. */
  style: CheckerStyle = "testlib";
  readonly #aide: Aide;
  #isProven = false;

  constructor(aide: Aide) {
    this.#aide = aide;
  }

  /** Tries it on a case's own answer and on junk, unless it has passed that before. */
  async prove(test: Required<Test>, runner: Runner): Promise<void> {
    if (this.#isProven) return;
    const isKattis = !agrees(await this.#run(test, test.expected, runner, "testlib")) &&
      (await this.#run(test, test.expected, runner, "kattis")).exitCode === KATTIS.yes;
    if (isKattis) this.style = "kattis";
    // Where nothing is expected, a checker may read nothing.
    if (test.expected.trim() === "") return;
    const run = await this.#run(test, JUNK, runner);
    if (agrees(run)) {
      const fault = `accepts the output "${JUNK.trim()}". It must reject by exit status 1, ` +
        "and not only print a verdict or a score";
      this.#aide.blame(run, test.input, fault);
    }
    this.#isProven = true;
  }

  /** What is wrong with an output. */
  async fault(
    test: Required<Test>,
    output: Uint8Array,
    runner: Runner,
  ): Promise<string | undefined> {
    await this.prove(test, runner);
    const run = await this.#ruling(test, output, runner);
    if (agrees(run)) return undefined;
    // A script that crashes exits with 1 too, so its word counts only if it takes the right answer.
    const control = await this.#ruling(test, test.expected, runner);
    if (!agrees(control)) {
      this.#aide.blame(control, test.input, "rejects the reference's own answer");
    }
    return `the checker says: ${saidBy(run)}`;
  }

  /** A run that said yes or no. */
  async #ruling(test: Required<Test>, output: Uint8Array | string, runner: Runner): Promise<Run> {
    const run = await this.#run(test, output, runner);
    return agrees(run) || !run.stopped && REJECTIONS.includes(run.exitCode!)
      ? run
      : this.#aide.blame(run, test.input, TESTLIB_EXITS[run.exitCode!]);
  }

  async #run(
    { input, expected }: Required<Test>,
    output: Uint8Array | string,
    runner: Runner,
    style = this.style,
  ): Promise<Run> {
    using folder = temporaryFolder();
    const saved = (name: string, content: Uint8Array | string): string => {
      replace(join(folder.path, name), content);
      return join(folder.path, name);
    };
    const [given, answer] = [saved("case.in", input), saved("case.ans", expected)];
    if (style === "testlib") {
      const args = [given, saved("case.got", output), answer];
      return await this.#aide.run(new Uint8Array(), runner, { args });
    }
    const bytes = typeof output === "string" ? new TextEncoder().encode(output) : output;
    const run = await this.#aide.run(bytes, runner, { args: [given, answer, folder.path + sep] });
    const message = join(folder.path, "judgemessage.txt");
    return isFile(message) ? { ...run, stderr: run.stderr + decode(read(message)) } : run;
  }
}
