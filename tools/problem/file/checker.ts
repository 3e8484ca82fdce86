import { join, sep } from "node:path";
import { decode, quote } from "@gridproof/grid-core/internal";
import { removeTree } from "../../cleanup.ts";
import { isFile, read, replace } from "../../files.ts";
import { warn } from "../../output.ts";
import type { Build } from "../../run/build/build.ts";
import type { Run, Runner } from "../../run/process/runner.ts";
import type { CheckerStyle, Solved } from "../problem.ts";
import { isReal } from "../tolerance.ts";
import { agrees, isBroken, KATTIS, type NamedProgram, saidBy } from "./named_program.ts";

const JUNK = "banana ?!\n";
const REJECTIONS = [1, 2, KATTIS.no];
const CRASH = /^(Traceback \(most|Exception in thread|error: Uncaught|Node\.js v)/m;
/** A script meets these where an output is shorter than it counts on. */
const MISSING_VALUE = /Error.*\b(NoneType|undefined|null)\b/;
const TESTLIB_EXITS: Record<number, string | undefined> = {
  3: "failed (exit status 3, with which testlib blames the reference's answer or the checker itself)",
  7: "gave partial points (testlib's exit status 7), but here a case is either right or wrong",
};

/** A problem's checker, whose word counts only once it has told a right answer from junk. */
export class Checker {
  /** How it is called. The first case shows that. */
  #style: CheckerStyle = "testlib";
  readonly #program: NamedProgram;
  #isProven = false;
  #hasWarned = false;

  constructor(program: NamedProgram) {
    this.#program = program;
  }

  get build(): Build & { style: CheckerStyle } {
    return { ...this.#program.build, style: this.#style };
  }

  /** Tries it on a case's own answer and on junk, unless it has passed that before. */
  async prove(test: Solved, runner: Runner): Promise<void> {
    if (this.#isProven) return;
    const isKattis = !agrees(await this.#run(test, test.expected, runner, "testlib")) &&
      (await this.#run(test, test.expected, runner, "kattis")).exitCode === KATTIS.yes;
    if (isKattis) this.#style = "kattis";
    // Where nothing is expected, a checker may read nothing.
    if (test.expected.trim() === "") return;
    // Words may merely crash a checker that reads numbers, so junk comes in the answer's shape too.
    const shaped = [["987654321", "z"], ["-123456788", "?"]].map(([number, symbol]) =>
      test.expected.replace(/\S+/g, (word) => isReal(word) ? number : symbol.repeat(word.length))
    );
    let junk = JUNK;
    let run = await this.#run(test, junk, runner);
    // A lenient problem might allow one of those, but hardly both.
    if (!agrees(run) && agrees(await this.#run(test, shaped[0], runner))) {
      junk = shaped[1];
      run = await this.#run(test, junk, runner);
    }
    if (agrees(run)) {
      const fault = `accepts the output ${quote(junk.trim().slice(0, 40))}. ` +
        "It must reject by exit status 1, and not only print a verdict or a score";
      this.#program.blame(run, test.input, fault);
    }
    this.#isProven = true;
  }

  /** What is wrong with an output. */
  async fault(
    test: Solved,
    output: Uint8Array,
    runner: Runner,
  ): Promise<string | undefined> {
    await this.prove(test, runner);
    const run = await this.#ruling(test, output, runner);
    if (agrees(run)) return undefined;
    // A script that crashes exits with 1 too, so its word counts only if it takes the right answer.
    const control = await this.#ruling(test, test.expected, runner);
    if (!agrees(control)) {
      this.#program.blame(control, test.input, "rejects the reference's own answer");
    }
    if (isBroken(run) && !MISSING_VALUE.test(run.stderr)) this.#program.blame(run, test.input);
    if (CRASH.test(run.stderrStart) && !this.#hasWarned) {
      this.#hasWarned = true;
      warn(
        `warning: the checker crashed on an output, which counts as WA. If that output is right, the checker is at fault: ${
          saidBy(run)
        }`,
      );
    }
    return `the checker says: ${saidBy(run)}`;
  }

  /** A run that said yes or no. */
  async #ruling(test: Solved, output: Uint8Array | string, runner: Runner): Promise<Run> {
    const run = await this.#run(test, output, runner);
    return agrees(run) || !run.stopped && REJECTIONS.includes(run.exitCode!)
      ? run
      : this.#program.blame(run, test.input, TESTLIB_EXITS[run.exitCode!]);
  }

  async #run(
    { input, expected }: Solved,
    output: Uint8Array | string,
    runner: Runner,
    style = this.#style,
  ): Promise<Run> {
    // The same paths each time, so that one started checker can serve every case.
    const folder = join(runner.folder, "checker");
    removeTree(folder);
    const saved = (name: string, content: Uint8Array | string): string => {
      replace(join(folder, name), content);
      return join(folder, name);
    };
    const [given, answer] = [saved("case.in", input), saved("case.ans", expected)];
    if (style === "testlib") {
      const args = [given, saved("case.got", output), answer];
      return await this.#program.run(new Uint8Array(), runner, { args });
    }
    const bytes = typeof output === "string" ? new TextEncoder().encode(output) : output;
    const run = await this.#program.run(bytes, runner, {
      args: [given, answer, folder + sep],
    });
    const message = join(folder, "judgemessage.txt");
    return isFile(message) ? { ...run, stderr: run.stderr + decode(read(message)) } : run;
  }
}
