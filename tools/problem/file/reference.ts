/** Gets answers from a reference program, and learns which inputs it is too slow for. */
import { quote } from "@gridproof/grid-core/internal";
import { warn } from "../../output.ts";
import { timeOf } from "../../run/limits.ts";
import type { Run, Runner } from "../../run/process/runner.ts";
import { printed } from "../compare.ts";
import type { Agreement, Problem } from "../problem.ts";
import { type NamedProgram, saidBy } from "./named_program.ts";
import { hasDied } from "./opinion.ts";

/** What makes an input hard: its length, and that of its longest number. */
interface Hardness {
  bytes: number;
  digits: number;
  patience: number;
}

/** In a search, a brute force that needs this long for a tiny input would use up the time for all the others. */
const TINY = { bytes: 1000, seconds: 0.5 };
/** Once another reference has spent `seconds` on runs that are slow, it is spared those like them. */
const CHECKING = { seconds: 5, slowSeconds: 0.05 };

export class Reference {
  /** PyPy takes its place once that has answered where CPython was too slow. */
  program: NamedProgram;
  readonly agreement: Agreement;
  /** How long it took for an input, or Infinity if it was too slow. */
  readonly secondsByInput = new WeakMap<Uint8Array, number>();

  readonly #original: NamedProgram;
  readonly #problem: Pick<Problem, "limits" | "files">;
  readonly #tooHard: Hardness[] = [];
  /** Its quickest run, with its start. */
  #quickest = Infinity;
  #slowSeconds = 0;

  constructor(program: NamedProgram, problem: Pick<Problem, "limits" | "files">) {
    this.program = this.#original = program;
    this.agreement = { path: program.build.path, inputs: 0, bytes: 0 };
    this.#problem = problem;
  }

  /** As the first reference, whose crash ends the command. */
  async answers(input: Uint8Array, runner: Runner, patience?: number): Promise<string | undefined> {
    const run = await this.#run(input, runner, patience);
    if (!run) return undefined;
    if (!hasAnswered(run)) this.program.blame(run, input);
    const answers = new TextDecoder().decode(run.stdout);
    // All such bytes would look alike, and so pass for each other.
    if (answers.includes("\ufffd")) {
      this.program.blame(run, input, "printed text that is not UTF-8");
    }
    return answers;
  }

  /** As a later one, whose crash says that the input is beyond its reach. */
  async secondOpinion(input: Uint8Array, runner: Runner): Promise<Uint8Array | undefined> {
    const run = await this.#run(input, runner);
    if (!run) return undefined;
    if (timeOf(run) > this.#quickest + CHECKING.slowSeconds) {
      this.#slowSeconds += timeOf(run);
      if (this.#slowSeconds > CHECKING.seconds) this.#tooHard.push(hardnessOf(input));
    }
    if (hasAnswered(run)) return run.stdout;
    this.agreement.complaint = saidBy(run);
  }

  /** Nothing if it is too slow. */
  async #run(input: Uint8Array, runner: Runner, patience?: number): Promise<Run | undefined> {
    const { limits, files } = this.#problem;
    // What a forked run has answered, an ordinary one must have the time to confirm.
    const wasAnswered = Number.isFinite(this.secondsByInput.get(input));
    this.secondsByInput.set(input, Infinity);
    if (!wasAnswered && this.#isHopeless(hardnessOf(input, patience))) return undefined;
    const usual = Math.max(2, limits.seconds);
    if (wasAnswered) patience ??= 10 * usual;
    const seconds = isHurried(input, patience)
      ? Math.min(5 * usual, TINY.seconds + 4 * this.#quickest)
      : Math.max(patience ?? 0, usual + 2 * Math.min(this.#quickest, usual));
    const { program } = this;
    let run = await program.run(input, runner, { seconds, files });
    const isSlow = run.stopped === "cpu" || run.stopped === "clock";
    if (isSlow && !isHurried(input, patience)) {
      const faster = await program.faster(runner);
      const again = await faster?.run(input, runner, { seconds, files });
      if (again && hasAnswered(again)) {
        if (this.program === program) {
          warn(`note: the reference ${quote(program.build.path)} goes on with PyPy`);
        }
        [this.program, run] = [faster!, again];
      }
    } else if (!isSlow && !hasAnswered(run) && program !== this.#original) {
      // PyPy lacks some of what CPython has.
      run = await this.#original.run(input, runner, { seconds, files });
    }
    if (run.stopped === "output") this.program.blame(run, input);
    if (
      run.stopped ||
      run.exitCode !== 0 && /MemoryError|bad_alloc|out of memory/.test(run.stderrStart)
    ) {
      return void this.#tooHard.push(hardnessOf(input, patience));
    }
    if (!run.isForked) this.#quickest = Math.min(this.#quickest, timeOf(run));
    this.secondsByInput.set(input, timeOf(run));
    if (run.wrote) {
      const file = quote(run.wrote);
      const fault =
        `printed nothing, but wrote the file ${file}, which the key files does not name`;
      this.program.blame(run, input, fault);
    }
    return run;
  }

  /** Two easier failures, or one that was far easier, show that it is no use to try. */
  #isHopeless({ bytes, digits, patience }: Hardness): boolean {
    const easier = this.#tooHard.filter((hard) =>
      hard.bytes <= bytes && hard.digits <= digits + 1 && hard.patience >= patience
    );
    return easier.length >= 2 ||
      easier.some((hard) => hard.bytes > TINY.bytes && 4 * hard.bytes <= bytes);
  }
}

function hasAnswered(run: Run): boolean {
  return run.exitCode === 0 && !run.stopped && !hasDied(run);
}

function isHurried(input: Uint8Array, patience: number | undefined): boolean {
  return patience === undefined && input.length <= TINY.bytes;
}

function hardnessOf(input: Uint8Array, patience?: number): Hardness {
  const numbers = printed(input.subarray(0, TINY.bytes)).match(/\d+/g) ?? [];
  return {
    bytes: input.length,
    digits: Math.max(0, ...numbers.map(({ length }) => length)),
    patience: isHurried(input, patience) ? -1 : patience ?? 0,
  };
}
