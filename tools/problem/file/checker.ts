import { join, sep } from "node:path";
import { decode, quote } from "@gridproof/grid-core/internal";
import { removeTree } from "../../cleanup.ts";
import { isFile, read, replace } from "../../files.ts";
import type { Build } from "../../run/build/build.ts";
import type { Run, Runner } from "../../run/process/runner.ts";
import { CheckerFault, type CheckerStyle, type Test } from "../problem.ts";
import { isReal } from "../tolerance.ts";
import { printed } from "../compare.ts";
import { complaintOf, failureOf, type NamedProgram, saidBy } from "./named_program.ts";
import { errorsOf, hasDied, KATTIS, opinionOf, PARTLY_RIGHT } from "./opinion.ts";

/** What a checker is given, besides the output. */
interface Given {
  input: Uint8Array;
  answer: Uint8Array;
}

/** An output is right or wrong, or else there is no verdict, for this reason. */
type Finding = "right" | "wrong" | { fault: string };

const JUNK = "banana ?!\n";
const REJECTIONS = [1, 2, KATTIS.no];
const TESTLIB = { fail: 3, points: 7 };
const INPUT_FILE = "case.in";

/** A problem's checker, whose yes counts only once it has told a right answer from junk. */
export class Checker {
  /** How it is called. The first answer that it accepts shows that. */
  #style: CheckerStyle = "testlib";
  readonly #program: NamedProgram;
  #isProven = false;

  constructor(program: NamedProgram) {
    this.#program = program;
  }

  get build(): Build & { style: CheckerStyle } {
    return { ...this.#program.build, style: this.#style };
  }

  /** Tries it on a case's own answer and on junk, unless it has passed that before. Gives the way to call it. */
  async prove(given: Given, runner: Runner): Promise<CheckerStyle> {
    if (this.#isProven) return this.#style;
    let style: CheckerStyle = "testlib";
    if (findingOf(await this.#run(given, given.answer, runner, style)) !== "right") {
      const { exitCode } = await this.#run(given, given.answer, runner, "kattis");
      if (exitCode !== KATTIS.yes) return exitCode === KATTIS.no ? "kattis" : "testlib";
      style = "kattis";
    }
    this.#style = style;
    const answer = printed(given.answer);
    // Where nothing is expected, a checker may read nothing.
    if (answer.trim() === "") return style;
    const accepting = async (junk: string): Promise<{ junk: string; run: Run } | undefined> => {
      const run = await this.#run(given, new TextEncoder().encode(junk), runner, style);
      return findingOf(run) === "right" ? { junk, run } : undefined;
    };
    // Words may merely crash a checker that reads numbers, so junk comes in the answer's shape too.
    const shaped = (number: string, symbol: string): string =>
      answer.replace(/\S+/g, (word) => isReal(word) ? number : symbol.repeat(word.length));
    // A lenient problem might allow one of those, but hardly both.
    const accepted = await accepting(JUNK) ??
      (await accepting(shaped("987654321", "z")) && await accepting(shaped("-123456788", "?")));
    if (accepted) {
      const fault = `accepts the output ${quote(accepted.junk.trim().slice(0, 40))}. ` +
        "It must reject by exit status 1, and not only print a verdict or a score";
      this.#program.blame(accepted.run, given.input, fault);
    }
    this.#isProven = true;
    return style;
  }

  /** What is wrong with an output. Where no answer is known, the output stands for it. */
  async fault(
    { input, expected }: Test,
    output: Uint8Array,
    runner: Runner,
  ): Promise<string | undefined> {
    const isOwnAnswer = expected === undefined;
    const given = { input, answer: isOwnAnswer ? output : new TextEncoder().encode(expected) };
    const style = await this.prove(given, runner);
    const run = await this.#run(given, output, runner, style);
    const finding = findingOf(run, isOwnAnswer);
    if (finding === "right") return undefined;
    // Its no counts only if it takes the right answer.
    const control = isOwnAnswer ? undefined : await this.#run(given, given.answer, runner, style);
    const ofControl = control ? findingOf(control) : "right";
    if (ofControl !== "right") {
      const fault = ofControl === "wrong" ? "rejects the reference's own answer" : ofControl.fault;
      this.#program.blame(control!, input, fault);
    }
    if (finding === "wrong") return `the checker says: ${saidBy(run)}`;
    throw new CheckerFault(
      `the checker ${quote(this.build.path)} ${finding.fault}, so there is no verdict`,
      [...complaintOf(run), "It must reject any output that it cannot read, by exit status 1."],
      input,
      output,
    );
  }

  async #run(
    { input, answer }: Given,
    output: Uint8Array,
    runner: Runner,
    style: CheckerStyle,
  ): Promise<Run> {
    // The same paths each time, so that one started checker can serve every case.
    const folder = join(runner.folder, "checker");
    removeTree(folder);
    const saved = (name: string, content: Uint8Array): string => {
      replace(join(folder, name), content);
      return join(folder, name);
    };
    const [inputPath, answerPath] = [saved(INPUT_FILE, input), saved("case.ans", answer)];
    if (style === "testlib") {
      const args = [inputPath, saved("case.got", output), answerPath];
      return await this.#program.run(new Uint8Array(), runner, { args });
    }
    const args = [inputPath, answerPath, folder + sep];
    const run = await this.#program.run(output, runner, { args });
    const message = join(folder, "judgemessage.txt");
    return isFile(message) ? { ...run, stderr: run.stderr + decode(read(message)) } : run;
  }
}

function findingOf(run: Run, isOwnAnswer = false): Finding {
  const { exitCode, stopped, stderr } = run;
  const opinion = opinionOf(run);
  if (opinion === "crash") return { fault: stopped ? failureOf(run) : "crashed" };
  const points = PARTLY_RIGHT.exec(errorsOf(run))?.[1];
  if (points === "0" || hasDied(run)) return "wrong";
  if (points || exitCode === TESTLIB.points) {
    return { fault: "gave partial points, but here a case is either right or wrong" };
  }
  if (opinion === "yes") return "right";
  if (REJECTIONS.includes(exitCode!)) return "wrong";
  if (exitCode !== TESTLIB.fail) return { fault: failureOf(run) };
  // testlib fails on a bad answer, and names the input's file if that is what it could not read.
  return isOwnAnswer && stderr.includes("FAIL ") && !stderr.includes(INPUT_FILE) ? "wrong" : {
    fault: `${failureOf(run)}, as testlib does to blame the answer or the checker itself`,
  };
}
