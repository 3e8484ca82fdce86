/** Answers, validates and compares by the programs that a problem file names. */
import { quote } from "@gridproof/grid-core/internal";
import { timeOf } from "../../run/limits.ts";
import { difference, printed } from "../compare.ts";
import type { Oracle, Problem } from "../problem.ts";
import { Checker } from "./checker.ts";
import { agrees, buildNamed, isFailing, type NamedProgram, saidBy } from "./named_program.ts";

/** A brute force that needs this long for a tiny input would use up the time for all the others. */
const TINY = { bytes: 1000, seconds: 0.5 };

export function oracleOf(
  { programs: paths, subtasks, limits, comparison, files }: Omit<Problem, "oracle">,
  refuseMissing: (onlyValidates: boolean) => void,
): Oracle {
  let built: { reference?: NamedProgram; validator?: NamedProgram; checker?: Checker };
  const ofSubtasks = new Map<string | undefined, NamedProgram | undefined>();

  /** The inputs on which the reference was too slow, and its quickest run with its start. */
  const tooHard: { bytes: number; digits: number; patience: number }[] = [];
  let quickest = Infinity;

  const secondsByInput = new WeakMap<Uint8Array, number>();

  return {
    async prepare(pool, onlyValidates = false) {
      refuseMissing(onlyValidates);
      const start = (role: string, path?: string): Promise<NamedProgram> | undefined =>
        path ? pool.use((runner) => buildNamed(role, path, runner)) : undefined;
      const wanted = onlyValidates ? { validator: paths.validator } : paths;
      const own = onlyValidates ? [] : [...new Set(subtasks.map(({ validator }) => validator))];
      const building = [
        ...(["reference", "validator", "checker"] as const).map((role) =>
          start(role, wanted[role])
        ),
        ...own.map((path) => start("validator", path)),
      ];
      await Promise.allSettled(building);
      const [reference, validator, checker, ...others] = await Promise.all(building);
      own.forEach((path, at) => ofSubtasks.set(path, others[at]));
      built = { reference, validator, checker: checker && new Checker(checker) };
    },
    isForkable: () =>
      [built.reference, built.validator, built.checker].every((one) => !one || one.build.forkable),
    validation: { offered: 0, refused: 0 },
    builds: () => ({
      validator: built.validator?.build,
      checker: built.checker?.build,
      ofSubtasks: subtasks.map(({ validator }) => ofSubtasks.get(validator)?.build),
    }),
    referenceSeconds: (input) => secondsByInput.get(input),
    async refusal(input, runner, subtask) {
      const validator = subtask ? ofSubtasks.get(subtask.validator) : built.validator;
      if (!validator) return undefined;
      const run = await validator.run(input, runner);
      if (agrees(run)) return undefined;
      if (isFailing(run)) validator.blame(run, input);
      return `the validator refuses it: ${saidBy(run)}`;
    },
    async answers(input, runner, patience) {
      const { reference, checker } = built;
      if (!reference) return undefined;
      // What a forked run has answered, an ordinary one must have the time to confirm.
      const wasAnswered = Number.isFinite(secondsByInput.get(input));
      secondsByInput.set(input, Infinity);
      const digits = printed(input.subarray(0, TINY.bytes)).match(/\d+/g)?.reduce(
        (most, { length }) => Math.max(most, length),
        0,
      ) ?? 0;
      // Two easier failures, or one that was far easier, show that it is no use to try.
      const easier = tooHard.filter((hard) =>
        hard.bytes <= input.length && hard.digits <= digits + 1 && hard.patience >= (patience ?? 0)
      );
      const isHopeless = easier.length >= 2 ||
        easier.some(({ bytes }) => bytes > TINY.bytes && 4 * bytes <= input.length);
      if (isHopeless && !wasAnswered) return undefined;
      const usual = Math.max(2, limits.seconds);
      if (wasAnswered) patience ??= 10 * usual;
      const seconds = patience ??
        (input.length <= TINY.bytes
          ? Math.min(5 * usual, TINY.seconds + 4 * quickest)
          : usual + 2 * Math.min(quickest, usual));
      const run = await reference.run(input, runner, { seconds, files });
      if (
        run.stopped ||
        run.exitCode !== 0 && /MemoryError|bad_alloc|out of memory/.test(run.stderrStart)
      ) {
        return void tooHard.push({ bytes: input.length, digits, patience: patience ?? 0 });
      }
      if (!run.isForked) quickest = Math.min(quickest, timeOf(run));
      secondsByInput.set(input, timeOf(run));
      if (run.wrote) {
        reference.blame(
          run,
          input,
          `printed nothing, but wrote the file ${
            quote(run.wrote)
          }, which the key files does not name`,
        );
      }
      if (run.exitCode !== 0) reference.blame(run, input);
      const expected = new TextDecoder().decode(run.stdout);
      // Before any solution is judged, so that a useless checker stops marking and exporting too.
      await checker?.prove({ input, expected }, runner);
      return expected;
    },
    fault: (test, output, runner) =>
      built.checker?.fault(test, output, runner) ??
        Promise.resolve(difference(test.expected, printed(output), comparison)),
  };
}
