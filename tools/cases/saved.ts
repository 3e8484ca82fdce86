/** Cases from files: a problem's samples, traps and tests, and the user's own tests. */
import { InputError } from "@gridproof/grid-core";
import { printable, quote } from "@gridproof/grid-core/internal";
import { answersTo } from "@gridproof/grid-core/kit";
import { type Entry, read } from "../files.ts";
import { keepText, symmetries } from "../format/mod.ts";
import { difference, lines, printed, savedAnswers, wordsOf } from "../problem/compare.ts";
import { bytesOf, inFile, inputOf, orFault, tidied, unlessInvalid } from "../problem/input.ts";
import type { Problem, Test } from "../problem/problem.ts";
import type { Runner } from "../run/process/runner.ts";
import type { Recipe } from "./case.ts";
import type { Context } from "./context.ts";
import type { TestFiles } from "./folder.ts";
import { once } from "./once.ts";

type Group = "sample" | "test" | "own";

/** The answer file of a user's `own` test outranks our solver. Those of samples and the setter's tests must agree with it. */
export function savedCases(context: Context, tests: TestFiles[], group: Group): Recipe[] {
  return tests.map((files) => {
    const make = (runner: Runner): Promise<Test> => savedTest(context, files, group, runner);
    return {
      group,
      name: printable(files.name),
      about: {
        sample: "a sample of the statement",
        test: "a test of the setter's",
        own: `from ${quote(files.input.shown)}`,
      }[group],
      hasAnswers: group !== "test" || !!files.answer,
      // One of the problem's own is asked for several times, and the reference need answer it only once.
      make: group === "own" ? make : once(make),
    };
  });
}

async function savedTest(
  context: Context,
  files: TestFiles,
  group: Group,
  runner: Runner,
): Promise<Test> {
  const { problem, oracle, note } = context;
  const isSample = group === "sample";
  const test = group === "test"
    ? settersTest(problem, files.input)
    : cleanTest(context, files.input, isSample);
  const { input } = test;
  // A validator may count on the limits.
  const refusal = !test.isOutsideLimits && await oracle.refusal(input, runner);
  if (refusal) throw new InputError(`${quote(files.input.shown)}: ${refusal}`);
  // It is answered as our own cases are.
  if (group === "test" && !files.answer) return test;
  // Limits are often narrowed for the very reason that the reference is slow.
  const patience = isSample && !test.isOutsideLimits || !files.answer ? "saved" : "usual";
  const answered = { ...test, ...await oracle.answers(input, runner, patience) };
  const ours = answered.expected;
  if (isSample && ours === undefined && problem.programs.reference) {
    const slow = `the reference is too slow for the sample ${quote(files.input.shown)}`;
    note(`note: ${slow}, so it is not checked against it`);
  }
  if (!files.answer) return answered;
  const [file, who] = [quote(files.answer.shown), problem.solver ? "our solver" : "the reference"];
  const saved = savedAnswers(read(files.answer.path), problem.solver ? "0" : ours, printed(input));
  if (saved.includes("\ufffd")) throw new InputError(`${file} is not UTF-8; save it as that`);
  // failure.out is empty where the answer was not known.
  if (saved === "" && !isSample) return answered;
  // Reading the file has dropped its blank lines and spaces, which a judge by lines would miss.
  if (ours !== undefined && !difference(ours, saved)) return answered;
  const expected = problem.comparison.by === "lines" ? lines([...wordsOf(saved)]) : saved;
  const fault = ours === undefined
    ? undefined
    : await oracle.fault({ input, expected }, new TextEncoder().encode(ours), runner);
  if (fault && group !== "own") {
    throw new InputError(`${who} disagrees with the ${group} ${file} (${fault})`);
  }
  if (fault) note(`warning: ${file} disagrees with ${who} (${fault}); judging by the file`);
  return { ...answered, expected };
}

function settersTest(problem: Problem, { path, shown }: Entry): Test {
  const file = read(path);
  return inFile(shown, () => tidied(problem.format, file));
}

/** A program may choke on what our reader tolerates, as on a byte-order mark, and that is no fault of its. */
function cleanTest(
  { problem, note }: Context,
  { path, shown }: Entry,
  mayBreakLimits: boolean,
): Test {
  const { format } = problem;
  const file = read(path);
  const cleaned = (ignoresLimits: boolean): Uint8Array | InputError =>
    orFault(() => bytesOf(format, inputOf(problem, file, keepText(format), { ignoresLimits })));
  const within = cleaned(false);
  const isOutsideLimits = within instanceof InputError;
  const input = isOutsideLimits && mayBreakLimits ? cleaned(true) : within;
  if (input instanceof InputError) {
    // Where both readings stop on one line, the first names the limits too.
    const fault = isOutsideLimits && within.line === input.line ? within : input;
    throw new InputError(`${quote(shown)}: ${fault.message}`);
  }
  if (isOutsideLimits) {
    const outside = `${quote(shown)} is outside the limits (${within.message})`;
    note(`note: ${outside}; it is run anyway, and is in no subtask`);
  }
  if (input.length !== file.length || input.some((byte, at) => byte !== file[at])) {
    note(
      `note: ${quote(shown)} is not in the statement's exact form; the program gets a clean copy`,
    );
  }
  return { input, isOutsideLimits };
}

/** A trap turned every way, since a bug may depend on the order of directions. */
export function turnsOf(problem: Problem, { name, input: { path } }: TestFiles): Recipe[] {
  const [{ format }, solver, file] = [problem, problem.solver!, read(path)];
  const answersOf = (input: Uint8Array, strict: boolean): string | undefined =>
    unlessInvalid(() => lines(answersTo(solver, input, { strict })));
  const expected = answersOf(file, false);
  const about = "a trap, named for its rule";
  const recipes = new Map<string, Recipe>();
  const turns = symmetries(format, inputOf(problem, file));
  for (const [turn, data] of turns) {
    const input = bytesOf(format, data);
    // A turn that changes the answers, as by moving a fixed start, has lost the trap's point.
    if (answersOf(input, true) !== expected || recipes.has(`${input}`)) continue;
    const make = (): Promise<Test> => Promise.resolve({ input, expected });
    recipes.set(`${input}`, { group: "trap", name: name + turn, about, make, hasAnswers: true });
  }
  return [...recipes.values()];
}
