/** Cases from the setter's own generators. */
import { InputError } from "@gridproof/grid-core";
import { printable, quote } from "@gridproof/grid-core/internal";
import { sideRange } from "../format/mod.ts";
import { Fault } from "../output.ts";
import { buildNamed, complaintOf, exhibitOf, failureOf } from "../problem/file/named_program.ts";
import { orFault, tidied } from "../problem/input.ts";
import type { Oracle } from "../problem/oracle.ts";
import type { Generator, Note, Problem, Test } from "../problem/problem.ts";
import { filled, wordsOf } from "../run/build/command.ts";
import type { Runner } from "../run/process/runner.ts";
import { keyOf, type Recipe } from "./case.ts";
import { once } from "./once.ts";

/** The least leaves room for a few special cells. */
const SMALL_SIZES = [3, 6, 10];
const SEEDS = { small: 2, large: 3, withNoSize: 6 };
/** A generator with few inputs may repeat one by chance, but hardly for so many seeds. */
const PROBE = { size: 20, seeds: 6 };

export class SettersGenerator {
  /** The one that `gen --family` takes. */
  readonly name: string;
  readonly kind = "yours";
  /** Its command, with the marks. */
  readonly about: string;
  readonly takesSeed: boolean;
  readonly program = once((runner: Runner) =>
    buildNamed("generator", this.#generator.path, runner, this.oracle.filesRead)
  );
  readonly #generator: Generator;
  readonly #takesSize: boolean;
  readonly #probe = once((runner: Runner) => this.#warnOfSeeds(runner));
  readonly #onlyTest = once((runner: Runner) => this.#test(0, 0, runner));

  /** It stands `at` a place in the problem's list. */
  constructor(private problem: Problem, at: number, private oracle: Oracle, private note: Note) {
    const { command } = this.#generator = problem.generators[at];
    this.name = `generator-${at + 1}`;
    this.about = printable(command);
    this.takesSeed = command.includes("{seed}");
    this.#takesSize = command.includes("{size}");
  }

  /** Its share of the fixed cases: those that may be small, and those that are not. */
  fixedCases(): [quick: Recipe[], large: Recipe[]] {
    const cases = (sizes: number[], seeds: number): Recipe[] =>
      sizes.flatMap((size) =>
        Array.from({ length: this.takesSeed ? seeds : 1 }, (_, at) => this.recipe(at + 1, size))
      );
    if (!this.#takesSize) return [cases([0], SEEDS.withNoSize), []];
    const { problem } = this;
    const limits = [problem, ...problem.subtasks].map(({ format }) => sideRange(format)[1]);
    const small = new Set(SMALL_SIZES.map((size) => this.#allowed(size)));
    const middle = Math.round(Math.sqrt(SMALL_SIZES.at(-1)! * limits[0]));
    const large = new Set([middle, ...limits].map((size) => this.#allowed(size))).difference(small);
    return [
      cases([...small], SEEDS.small),
      cases([...large].sort((one, other) => one - other), SEEDS.large),
    ];
  }

  /** The size is brought within what the problem allows. */
  recipe(seed: number, wished: number): Recipe {
    const size = this.#allowed(wished);
    return {
      group: "generator",
      name: printable(this.#command(seed, size)),
      about: "from a generator of the setter's",
      family: this.name,
      make: async (runner) => {
        if (this.takesSeed) await this.#probe(runner);
        return this.takesSeed || this.#takesSize
          ? this.#test(seed, size, runner)
          : this.#onlyTest(runner);
      },
    };
  }

  #allowed(size: number): number {
    const [least, most] = sideRange(this.problem.format);
    return Math.min(most, Math.max(least, size));
  }

  #command(seed: number, size: number): string {
    return filled([this.#generator.command], { seed: `${seed}`, size: `${size}` })[0];
  }

  async #output(seed: number, size: number, runner: Runner): Promise<Uint8Array> {
    const program = await this.program(runner);
    const args = wordsOf(this.#command(seed, size)).slice(1);
    const run = await program.run(new Uint8Array(), runner, { args });
    if (run.exitCode === 0 && !run.stopped) return run.stdout;
    throw this.#blame(seed, size, failureOf(run), complaintOf(run));
  }

  async #test(seed: number, size: number, runner: Runner): Promise<Test> {
    const output = await this.#output(seed, size, runner);
    const invalid = (reason: string): Fault =>
      this.#blame(seed, size, "printed an invalid input", [
        printable(reason),
        ...exhibitOf("Its output", output, "generator"),
      ]);
    const test = orFault(() => tidied(this.problem.format, output));
    if (test instanceof InputError) throw invalid(test.message);
    const refusal = await this.oracle.refusal(test.input, runner);
    if (refusal) throw invalid(refusal);
    return test;
  }

  #blame(seed: number, size: number, fault: string, details: string[]): Fault {
    const command = quote(this.#command(seed, size));
    return new Fault(`the generator ${command} ${fault}`, details);
  }

  async #warnOfSeeds(runner: Runner): Promise<void> {
    const keyFor = async (seed: number): Promise<string> =>
      keyOf(await this.#output(seed, this.#allowed(PROBE.size), runner));
    const warning = `warning: the generator ${quote(this.#generator.command)} ignores its seed`;
    const ignores = (how: string): void => this.note(`${warning}: ${how}`);
    const first = await keyFor(1);
    if (await keyFor(1) !== first) {
      return ignores("one seed gave two inputs, so its cases change from run to run");
    }
    for (let seed = 2; seed <= PROBE.seeds; seed++) if (await keyFor(seed) !== first) return;
    ignores(`${PROBE.seeds} seeds gave the same input`);
  }
}
