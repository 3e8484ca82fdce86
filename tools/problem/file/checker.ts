import { Buffer } from "node:buffer";
import { join, sep } from "node:path";
import { decode, quote } from "@gridproof/grid-core/internal";
import { removeTree } from "../../cleanup.ts";
import { isFile, read, replace } from "../../files.ts";
import type { Build } from "../../run/build/build.ts";
import type { Run, Runner } from "../../run/process/runner.ts";
import { printed } from "../compare.ts";
import { Fault } from "../../output.ts";
import type { Test } from "../problem.ts";
import { isReal } from "../tolerance.ts";
import { complaintOf, failureOf, type NamedProgram, saidBy } from "./named_program.ts";
import { errorsOf, hasDied, KATTIS, opinionOf, PARTLY_RIGHT } from "./opinion.ts";

/** A checker is given INPUT OUTPUT ANSWER; or, by Kattis, INPUT ANSWER FOLDER with the output to read. */
export type CheckerStyle = "testlib" | "kattis";

/** A checker has said neither yes nor no to an output. */
export class CheckerFault extends Fault {
  constructor(
    message: string,
    details: string[],
    readonly input: Uint8Array,
    readonly output: Uint8Array,
  ) {
    super(message, details);
  }
}

/** One run of a checker. */
interface Call {
  input: Uint8Array;
  output: Uint8Array;
  answer: Uint8Array;
  style: CheckerStyle;
  runner: Runner;
}

/** An output is right or wrong, or else there is no verdict, for this reason. */
type Finding = "right" | "wrong" | { fault: string };

const JUNK = "banana ?!\n";
const REJECTIONS = [1, 2, KATTIS.no];
const TESTLIB = { fail: 3, points: 7 };
const ON_CRASHES = "Make it exit with 43 on an output that it cannot read, which is a rejection.";
const ON_REJECTING = "It must reject by exit status 1, and not only print a verdict or a score";
const ANSWER_FILE = "case.ans";

/** A problem's checker, whose yes counts only once it has told a right answer from junk. */
export class Checker {
  /** How it is called. The first answer that it accepts shows that. */
  #style: CheckerStyle = "testlib";
  #isProven = false;
  /** Whether it rejects junk even if the answer is the same junk, as one that only compares does not. */
  #readsOutputs = false;
  /** Whether its answers have another form than outputs, so that no output can stand for one. */
  #hasOwnForm = false;

  constructor(private program: NamedProgram, private hasReference: boolean) {
  }

  /** Whether its yes means something where no answer is known. */
  get needsNoAnswers(): boolean {
    return this.#readsOutputs && !this.#hasOwnForm;
  }

  get build(): Build & { style: CheckerStyle } {
    return { ...this.program.build, style: this.#style };
  }

  /** Tries it on an output that may be right and on junk, unless it has passed that before. Gives the way to call it. */
  async prove(given: Omit<Call, "output" | "style">, output = given.answer): Promise<CheckerStyle> {
    if (this.#isProven) return this.#style;
    const call: Call = { ...given, output, style: "testlib" };
    const first = await this.#run(call);
    if (findingOf(first) !== "right") {
      const { exitCode } = await this.#run({ ...call, style: "kattis" });
      if (exitCode === KATTIS.no) return "kattis";
      if (exitCode !== KATTIS.yes) {
        // Either kind may reject with 43, but only Kattis's cares what standard input holds.
        const readsStdin = first.exitCode === KATTIS.no &&
          (await this.#run(call, output)).exitCode !== KATTIS.no;
        return readsStdin ? "kattis" : "testlib";
      }
      call.style = "kattis";
    }
    this.#style = call.style;
    // Where nothing is expected, a checker may read nothing.
    if (printed(output).trim() !== "") await this.#tryJunk(call);
    return call.style;
  }

  async #tryJunk(call: Call): Promise<void> {
    // Words may merely crash a checker that reads numbers, so junk comes in the answer's shape too.
    const answer = printed(call.output);
    const shaped = (number: string, symbol: string): string =>
      answer.replace(/\S+/g, (word) => isReal(word) ? number : symbol.repeat(word.length));
    const [high, low] = [shaped("987654321", "z"), shaped("-123456788", "?")];
    const tried = (junk: string): Promise<Run> => this.#run({ ...call, output: Buffer.from(junk) });
    const mustReject = async (junk: string): Promise<void> => {
      const run = await tried(junk);
      if (findingOf(run) !== "right") return;
      const fault = `accepts the output ${quote(junk.trim().slice(0, 40))}. ${ON_REJECTING}`;
      this.program.blame(run, call.input, fault);
    };
    await mustReject(JUNK);
    // A lenient problem might allow one of the two, but hardly both.
    if (findingOf(await tried(high)) === "right") await mustReject(low);
    this.#readsOutputs = !await this.#takesAlone(call, Buffer.from(JUNK)) &&
      !await this.#takesAlone(call, Buffer.from(high));
    this.#isProven = true;
  }

  /** What is wrong with an output. Where no answer is known, the output stands for it. */
  async fault(test: Test, output: Uint8Array, runner: Runner): Promise<string | undefined> {
    const { input, expected } = test;
    const isOwnAnswer = expected === undefined;
    const isFromFile = !isOwnAnswer && !this.hasReference;
    if (isOwnAnswer && this.#hasOwnForm) return undefined;
    const answer = isOwnAnswer ? output : Buffer.from(expected);
    const style = await this.prove({ input, answer, runner });
    const call = { input, output, answer, style, runner };
    // An answer file may have another form than an output, and then only an output can prove it.
    if (isFromFile && expected.trim()) call.style = await this.prove(call, output);
    const run = await this.#run(call);
    let finding = findingOf(run, isOwnAnswer);
    if (finding === "right") {
      if (isFromFile && !await this.#takesAlone(call, output)) this.#hasOwnForm = true;
      return undefined;
    }
    if (!isOwnAnswer) {
      // Its no counts only if it takes the right answer.
      const control = await this.#run({ ...call, output: answer });
      const ofControl = findingOf(control);
      if (isFromFile && ofControl !== "right") {
        // The file may have a form of its own, so the fault is either's.
        finding = { fault: "accepts neither the output nor the answer file as an output" };
      } else if (ofControl === "wrong") {
        this.program.blame(control, input, "rejects the reference's own answer");
      } else if (ofControl !== "right") this.program.blame(control, input, ofControl.fault);
    }
    if (finding === "wrong") return `the checker says: ${saidBy(run)}`;
    const fault = `the checker ${quote(this.build.path)} ${finding.fault}`;
    const details = [...complaintOf(run), ...hasDied(run) ? [ON_CRASHES] : []];
    throw new CheckerFault(`${fault}, so there is no verdict`, details, input, output);
  }

  /** Whether it accepts an output that is its own answer. */
  async #takesAlone(call: Call, output: Uint8Array): Promise<boolean> {
    return findingOf(await this.#run({ ...call, output, answer: output })) === "right";
  }

  async #run({ input, output, answer, style, runner }: Call, stdin?: Uint8Array): Promise<Run> {
    // The same paths each time, so that one started checker can serve every case.
    const folder = join(runner.folder, "checker");
    removeTree(folder);
    const saved = (name: string, content: Uint8Array): string => {
      replace(join(folder, name), content);
      return join(folder, name);
    };
    const [inputPath, answerPath] = [saved("case.in", input), saved(ANSWER_FILE, answer)];
    if (style === "testlib") {
      const args = [inputPath, saved("case.got", output), answerPath];
      return await this.program.run(stdin ?? new Uint8Array(), runner, { args });
    }
    const args = [inputPath, answerPath, folder + sep];
    const run = await this.program.run(output, runner, { args });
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
  // testlib fails on a bad answer too, and then names its file.
  if (isOwnAnswer && stderr.includes(ANSWER_FILE)) return "wrong";
  return { fault: `${failureOf(run)}, as testlib does to blame the answer or the checker itself` };
}
