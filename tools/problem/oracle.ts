/** Validates inputs, answers them and checks outputs: by the programs that a problem names, or by our solver. */
import { Buffer } from "node:buffer";
import { quote } from "@gridproof/grid-core/internal";
import { answersTo } from "@gridproof/grid-core/kit";
import type { Build } from "../run/build/build.ts";
import { allEnded } from "../run/process/in_order.ts";
import type { Pool } from "../run/process/pool.ts";
import type { Runner } from "../run/process/runner.ts";
import { difference, lines, printed } from "./compare.ts";
import { Checker } from "./file/checker.ts";
import { buildNamed, failureOf, type NamedProgram, saidBy } from "./file/named_program.ts";
import { opinionOf } from "./file/opinion.ts";
import { type Agreement, type Answers, type Patience, Reference } from "./file/reference.ts";
import { Contradiction, type Note, type Problem, type Subtask, type Test } from "./problem.ts";

/** The reference at another `path` has given an `output` that conflicts with a test's answers. */
export class Disagreement extends Contradiction {
  constructor(
    message: string,
    readonly path: string,
    readonly test: Test,
    readonly output: Uint8Array,
  ) {
    super(message, []);
  }
}

export class Oracle {
  checker: Checker | undefined;
  #references: Reference[] = [];
  #validators: NamedProgram[] = [];

  constructor(private problem: Problem, private note: Note, readonly filesRead: Set<string>) {
  }

  /** Builds its programs, or just the problem's validator. This comes before any other call. */
  async prepare(pool: Pool, onlyValidates = false): Promise<void> {
    const { programs, subtasks, refuseMissing } = this.problem;
    refuseMissing(onlyValidates);
    const built = (role: string, ...paths: (string | undefined)[]): Promise<NamedProgram[]> =>
      allEnded(
        [...new Set(paths)].flatMap((path) =>
          path && (!onlyValidates || path === programs.validator)
            ? pool.use((runner) => buildNamed(role, path, runner, this.filesRead))
            : []
        ),
      );
    const [references, validators, [checker]] = await allEnded([
      built("reference", programs.reference, ...programs.otherReferences),
      built("validator", programs.validator, ...subtasks.map(({ validator }) => validator)),
      built("checker", programs.checker),
    ]);
    this.#references = references.map((one) => new Reference(one, this.problem, this.note));
    this.#validators = validators;
    this.checker = checker && new Checker(checker, references.length > 0);
  }

  /** Of all its programs, before any change to PyPy. */
  get builds(): Build[] {
    const references = this.#references.map(({ original }) => original);
    return [...references, ...this.#validators, this.checker].flatMap((one) => one?.build ?? []);
  }

  /** Whether its programs can all have forked runs. */
  get isForkable(): boolean {
    return this.builds.every(({ forkable }) => forkable);
  }

  /** How far each of the other references has checked the first. */
  get agreements(): Agreement[] {
    return this.#references.slice(1).map(({ agreement }) => agreement);
  }

  get hasStalled(): boolean {
    return this.#references.some(({ hasStalled }) => hasStalled);
  }

  forgetSlowInputs(): void {
    this.#references[0]?.forgetSlowInputs();
  }

  /** The problem's validator, or else a subtask's own. */
  validatorOf(subtask?: Subtask): NamedProgram | undefined {
    const { validator } = subtask ?? this.problem.programs;
    return this.#validators.find(({ build }) => build.path === validator);
  }

  /** Why that validator refuses an input that keeps to the format. */
  async refusal(input: Uint8Array, runner: Runner, subtask?: Subtask): Promise<string | undefined> {
    const validator = this.validatorOf(subtask);
    if (!validator) return undefined;
    const run = await validator.run(input, runner);
    const opinion = opinionOf(run);
    if (opinion === "crash") {
      const advice = "which is a crash and no refusal; exit status 43 always refuses an input";
      validator.blame(run, input, `${failureOf(run)}, ${advice}`);
    }
    return opinion === "no" ? `the validator refuses it: ${saidBy(run)}` : undefined;
  }

  async answers(input: Uint8Array, runner: Runner, patience: Patience): Promise<Answers> {
    const [{ solver }, [first, ...others]] = [this.problem, this.#references];
    if (solver) return { expected: lines(answersTo(solver, input)) };
    const answers = await first?.answers(input, runner, patience) ?? {};
    if (answers.expected === undefined) return answers;
    // This comes before any solution is judged, so a useless checker stops marking and exporting too.
    await this.checker?.prove({ input, answer: Buffer.from(answers.expected), runner });
    for (const other of patience === "confirming" ? [] : others) {
      await this.#crossCheck(other, { input, ...answers }, runner);
    }
    return answers;
  }

  /** What is wrong with an output. With no answers, only a checker can tell. */
  fault(test: Test, output: Uint8Array, runner: Runner): Promise<string | undefined> {
    return this.checker?.fault(test, output, runner) ??
      Promise.resolve(difference(test.expected, printed(output), this.problem.comparison));
  }

  async #crossCheck(other: Reference, test: Test, runner: Runner): Promise<void> {
    const output = await other.secondOpinion(test.input, runner);
    if (!output) return;
    // A checker may take an output that is better than the answer, so each reference judges the other.
    const reversed = { input: test.input, expected: printed(output) };
    const conflicts = reversed.expected !== test.expected &&
      (await this.fault(test, output, runner) ??
        await this.checker?.fault(reversed, Buffer.from(test.expected!), runner));
    if (conflicts) {
      const { path } = other.agreement;
      const both = `${quote(this.problem.programs.reference!)} and ${quote(path)}`;
      throw new Disagreement(`the references ${both} disagree`, path, test, output);
    }
    other.agreement.inputs++;
    other.agreement.bytes = Math.max(other.agreement.bytes, test.input.length);
  }
}
