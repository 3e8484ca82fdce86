/** Gets answers from a reference program, and learns which inputs it is too slow for. */
import { quote } from "@gridproof/grid-core/internal";
import { limitsOfSource, timeOf } from "../../run/limits.ts";
import type { Run, Runner } from "../../run/process/runner.ts";
import { printed } from "../compare.ts";
import type { Note, Problem, Test } from "../problem.ts";
import { type NamedProgram, saidBy } from "./named_program.ts";
import { hasDied } from "./opinion.ts";

/**
 * How long a reference may take, from the least to the most: for a case of a search, for most other
 * cases, for a test from a file, for a case of the suite, and to confirm an answer that it has given.
 */
const PATIENCES = ["hurried", "usual", "saved", "suite", "confirming"] as const;

export type Patience = typeof PATIENCES[number];

/** It has no `expected` where the reference is too slow. */
export type Answers = Pick<Test, "expected" | "referenceSeconds">;

/** The inputs on which another reference gave the first one's answers. */
export interface Agreement {
  path: string;
  inputs: number;
  /** The length of the longest. */
  bytes: number;
  /** What it said when it last failed to answer. */
  complaint?: string;
}

/** What makes an input hard: its length, that of its longest number, and the time allowed. */
interface Hardness {
  bytes: number;
  digits: number;
  patience: Patience;
}

/** In a search, a brute force that needs this long for a tiny input would use up the time for all the others. */
const TINY = { bytes: 1000, seconds: 0.5 };
/** Once another reference has spent `seconds` on runs that are slow, it is spared those like them. */
const CHECKING = { seconds: 5, slowSeconds: 0.05 };
const OUT_OF_MEMORY = /MemoryError|bad_alloc|out of memory/;

export class Reference {
  /** PyPy takes its place once that has answered where CPython was too slow. */
  program: NamedProgram;
  readonly agreement: Agreement;
  /** Whether the clock has stopped a run that had CPU time left, as on a busy machine. */
  hasStalled = false;

  readonly #tooHard: Hardness[] = [];
  /** Its quickest run, with its start. */
  #quickest = Infinity;
  #slowSeconds = 0;

  constructor(readonly original: NamedProgram, private problem: Problem, private note: Note) {
    this.program = original;
    this.agreement = { path: original.build.path, inputs: 0, bytes: 0 };
  }

  /** As the first reference, whose crash ends the command. */
  async answers(input: Uint8Array, runner: Runner, patience: Patience): Promise<Answers> {
    const run = await this.#run(input, runner, patience);
    if (!run) return { referenceSeconds: Infinity };
    if (!hasAnswered(run)) this.program.blame(run, input);
    const expected = new TextDecoder().decode(run.stdout);
    // All such bytes would look alike, and so pass for each other.
    if (expected.includes("\ufffd")) {
      this.program.blame(run, input, "printed text that is not UTF-8");
    }
    return { expected, referenceSeconds: timeOf(run) };
  }

  /** It tries every input again, whatever it was too slow for. */
  forgetSlowInputs(): void {
    this.#tooHard.length = 0;
  }

  /** As a later one, whose crash says that the input is beyond its reach. */
  async secondOpinion(input: Uint8Array, runner: Runner): Promise<Uint8Array | undefined> {
    const run = await this.#run(input, runner, "hurried");
    if (!run) return undefined;
    if (timeOf(run) > this.#quickest + CHECKING.slowSeconds) {
      this.#slowSeconds += timeOf(run);
      if (this.#slowSeconds > CHECKING.seconds) this.#tooHard.push(hardnessOf(input, "hurried"));
    }
    if (hasAnswered(run)) return run.stdout;
    this.agreement.complaint = saidBy(run);
  }

  /** Nothing if it is too slow. */
  async #run(input: Uint8Array, runner: Runner, asked: Patience): Promise<Run | undefined> {
    const hardness = hardnessOf(input, asked);
    const { patience } = hardness;
    if (patience !== "confirming" && this.#isHopeless(hardness)) return undefined;
    const [seconds, { files }] = [this.#secondsFor(patience), this.problem];
    const { program } = this;
    let run = await program.run(input, runner, { seconds, files });
    const isSlow = run.stopped === "cpu" || run.stopped === "clock";
    if (isSlow && patience !== "hurried") {
      const faster = await program.faster(runner);
      const again = await faster?.run(input, runner, { seconds, files });
      this.hasStalled ||= again?.stopped === "clock";
      if (again && hasAnswered(again)) {
        this.note(`note: the reference ${quote(program.build.path)} goes on with PyPy`);
        [this.program, run] = [faster!, again];
      }
    } else if (!isSlow && !hasAnswered(run) && program !== this.original) {
      // PyPy lacks some of what CPython has.
      run = await this.original.run(input, runner, { seconds, files });
    }
    this.hasStalled ||= run.stopped === "clock";
    if (run.stopped === "output") this.program.blame(run, input);
    const isOutOfMemory = run.exitCode !== 0 && OUT_OF_MEMORY.test(run.stderrStart);
    if (run.stopped || isOutOfMemory) return void this.#tooHard.push(hardness);
    if (!run.isForked) this.#quickest = Math.min(this.#quickest, timeOf(run));
    if (run.wrote) {
      const fault = `printed nothing, but wrote the file ${quote(run.wrote)}`;
      this.program.blame(run, input, `${fault}, which the key files does not name`);
    }
    return run;
  }

  #secondsFor(patience: Patience): number {
    const limit = Math.max(2, limitsOfSource(this.problem.limits, this.agreement.path).seconds);
    const usual = limit + 2 * Math.min(this.#quickest, limit);
    return {
      hurried: Math.min(5 * limit, TINY.seconds + 4 * this.#quickest),
      usual,
      saved: Math.max(10, usual),
      suite: Math.max(20, usual),
      confirming: 10 * limit,
    }[patience];
  }

  /** Two easier failures, or one that was far easier, show that it is no use to try. */
  #isHopeless({ bytes, digits, patience }: Hardness): boolean {
    const easier = this.#tooHard.filter((hard) =>
      hard.bytes <= bytes && hard.digits <= digits + 1 &&
      PATIENCES.indexOf(hard.patience) >= PATIENCES.indexOf(patience)
    );
    return easier.length >= 2 ||
      easier.some((hard) => hard.bytes > TINY.bytes && 4 * hard.bytes <= bytes);
  }
}

function hasAnswered(run: Run): boolean {
  return run.exitCode === 0 && !run.stopped && !hasDied(run);
}

function hardnessOf(input: Uint8Array, patience: Patience): Hardness {
  const numbers = printed(input.subarray(0, TINY.bytes)).match(/\d+/g) ?? [];
  return {
    bytes: input.length,
    digits: Math.max(0, ...numbers.map(({ length }) => length)),
    // Only a tiny input is hurried.
    patience: patience === "hurried" && input.length > TINY.bytes ? "usual" : patience,
  };
}
