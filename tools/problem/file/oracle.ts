/** Answers, validates and compares by the programs that a problem file names. */
import { quote } from "@gridproof/grid-core/internal";
import type { Runner } from "../../run/process/runner.ts";
import { difference, printed } from "../compare.ts";
import { Disagreement, type Oracle, type Problem } from "../problem.ts";
import { Checker } from "./checker.ts";
import { buildNamed, failureOf, type NamedProgram, saidBy } from "./named_program.ts";
import { opinionOf } from "./opinion.ts";
import { Reference } from "./reference.ts";

export function oracleOf(
  problem: Omit<Problem, "oracle">,
  refuseMissing: (onlyValidates: boolean) => void,
): Oracle {
  const { programs: paths, subtasks, comparison } = problem;
  let references: Reference[] = [];
  let checker: Checker | undefined;
  /** By their paths. */
  const validators = new Map<string | undefined, NamedProgram>();

  const firstAnswers: Oracle["answers"] = async (input, runner, patience) => {
    const expected = await references[0]?.answers(input, runner, patience);
    // Before any solution is judged, so that a useless checker stops marking and exporting too.
    if (expected !== undefined) {
      await checker?.prove({ input, answer: new TextEncoder().encode(expected) }, runner);
    }
    return expected;
  };

  /** A checker may take an output that is better than the answer, so each reference judges the other. */
  const conflict: Oracle["fault"] = async (test, output, runner) => {
    if (printed(output) === test.expected) return undefined;
    const reversed = { input: test.input, expected: printed(output) };
    return await oracle.fault(test, output, runner) ??
      await checker?.fault(reversed, new TextEncoder().encode(test.expected), runner);
  };

  async function crossCheck(input: Uint8Array, expected: string, runner: Runner): Promise<void> {
    for (const other of references.slice(1)) {
      if (other.secondsByInput.has(input)) continue;
      const output = await other.secondOpinion(input, runner);
      if (!output) continue;
      if (await conflict({ input, expected }, output, runner)) {
        const { build } = other.program;
        throw new Disagreement(
          `the references ${quote(paths.reference!)} and ${quote(build.path)} disagree`,
          { ...problem, oracle: { ...oracle, answers: firstAnswers, fault: conflict } },
          build,
          { input, expected, output },
        );
      }
      other.agreement.inputs++;
      other.agreement.bytes = Math.max(other.agreement.bytes, input.length);
    }
  }

  const oracle: Oracle = {
    async prepare(pool, onlyValidates = false) {
      refuseMissing(onlyValidates);
      const start = (role: string, ...some: (string | undefined)[]): Promise<NamedProgram>[] =>
        [...new Set(some)].flatMap((path) =>
          path && (!onlyValidates || path === paths.validator)
            ? pool.use((runner) => buildNamed(role, path, runner))
            : []
        );
      const building = [
        start("reference", paths.reference, ...paths.otherReferences),
        start("validator", paths.validator, ...subtasks.map(({ validator }) => validator)),
        start("checker", paths.checker),
      ];
      await Promise.allSettled(building.flat());
      // In this order, so that the same fault is told on every run.
      for (const program of building.flat()) await program;
      const [answering, validating, [checking]] = await Promise.all(
        building.map((some) => Promise.all(some)),
      );
      references = answering.map((program) => new Reference(program, problem));
      for (const program of validating) validators.set(program.build.path, program);
      checker = checking && new Checker(checking, references.length > 0);
    },
    isForkable: () =>
      [...references.map(({ program }) => program), validators.get(paths.validator), checker]
        .every((one) => !one || one.build.forkable),
    validation: { offered: 0, refused: 0 },
    builds: () => ({
      validator: validators.get(paths.validator)?.build,
      checker: checker?.build,
      ofSubtasks: subtasks.map(({ validator }) => validators.get(validator)?.build),
    }),
    referenceSeconds: (input) => references[0]?.secondsByInput.get(input),
    needsNoAnswers: () => !!checker?.needsNoAnswers,
    agreements: () => references.slice(1).map(({ agreement }) => agreement),
    async refusal(input, runner, subtask) {
      const validator = validators.get((subtask ?? paths).validator);
      if (!validator) return undefined;
      const run = await validator.run(input, runner);
      const opinion = opinionOf(run);
      if (opinion === "crash") {
        const fault = `${
          failureOf(run)
        }, which is a crash and no refusal; exit status 43 always refuses an input`;
        validator.blame(run, input, fault);
      }
      return opinion === "no" ? `the validator refuses it: ${saidBy(run)}` : undefined;
    },
    async answers(input, runner, patience) {
      const expected = await firstAnswers(input, runner, patience);
      if (expected !== undefined) await crossCheck(input, expected, runner);
      return expected;
    },
    fault: (test, output, runner) =>
      checker?.fault(test, output, runner) ??
        Promise.resolve(difference(test.expected, printed(output), comparison)),
  };
  return oracle;
}
