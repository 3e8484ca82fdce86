/** Where an input is a row of separate tests, packs many small cases into one. */
import { joined, validate } from "../format/mod.ts";
import { wordsOf } from "../problem/compare.ts";
import { bytesOf } from "../problem/input.ts";
import type { Test } from "../problem/problem.ts";
import type { Runner } from "../run/process/runner.ts";
import { type Case, MAX_PARENT_BYTES } from "./case.ts";
import { type Context, within } from "./context.ts";
import { ifValid } from "./make.ts";
import { type Answered, withSubtasks } from "./suite.ts";

const PACKS_A_SUBTASK = 20;
/** A person must still be able to find the test that failed. */
const MAX_BYTES = 100_000;

/** Each pack with its members. */
type Packs = Map<Answered, Answered[]>;

/** The packs of each subtask take the first of its `cases`. */
export async function packsOf(context: Context, cases: Answered[]): Promise<Packs> {
  const { problem, oracle, pool } = context;
  const small = cases.filter(({ input }) => input.length <= MAX_PARENT_BYTES);
  const packs: Packs = new Map();
  for (const [at, subtask] of problem.subtasks.entries()) {
    const left = small.filter(({ subtasks }) => subtasks.includes(at));
    const addPack = async (runner: Runner): Promise<void> => {
      const [length, test] = await longest(within(context, subtask), left, runner);
      const members = left.splice(0, length);
      const answers = test && await oracle.answers(test.input, runner, "suite");
      // A repeat may as well be one test's list, which has one answer however long it is.
      if (!answers?.expected || wordsIn([answers]) !== wordsIn(members)) return;
      const label = { name: `pack ${packs.size + 1}`, about: `${length} small cases in one input` };
      const pack = await withSubtasks(context, { ...label, ...test!, group: "small" }, runner);
      packs.set({ ...pack, expected: answers.expected }, members);
    };
    for (let turn = 0; turn < PACKS_A_SUBTASK; turn++) await pool.use(addPack);
  }
  return packs;
}

/** How many of the first cases fit into one valid input, and that input if they are several. */
async function longest(part: Context, cases: Case[], runner: Runner): Promise<[number, Test?]> {
  const { format } = part.problem;
  let [fits, fails, best]: [number, number, Test?] = [1, cases.length + 1];
  while (fits + 1 < fails) {
    const length = Math.min(2 * fits, (fits + fails) >> 1);
    const data = joined(format, cases.slice(0, length).map(({ input }) => validate(format, input)));
    const input = data && bytesOf(format, data);
    const test = input && input.length <= MAX_BYTES && await ifValid(part, input, runner);
    if (test) [fits, best] = [length, test];
    else fails = length;
  }
  return [fits, best];
}

function wordsIn(tests: Pick<Test, "expected">[]): number {
  return tests.reduce((sum, { expected }) => sum + [...wordsOf(expected!)].length, 0);
}
