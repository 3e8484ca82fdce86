import { vary } from "@gridproof/grid-core/internal";
import { type Input, Random } from "@gridproof/grid-core/kit";
import { inputOf } from "../problem/input.ts";
import type { Problem, Test } from "../problem/problem.ts";
import { MAX_AT_ONCE, type Recipe } from "./case.ts";
import { familiesOf } from "./families.ts";
import { generated, testOf } from "./generated.ts";

/** Each round grows from the smallest boards, so that a run that is cut short has had every size. */
const ROUND = { small: 47, middle: 3 };
/** Around the widths of machine words, and some for arrays that were sized by guess. */
const MIDDLE_SIZES = [31, 64, 101, 32, 65, 257, 33, 49, 63];
const MAX_PARENT_BYTES = 1000;

/** An endless sequence that depends only on the seed and on the problem's answers. */
export function* randomCases(problem: Problem, seed: number): Generator<Recipe, never> {
  const random = new Random(seed);
  const isGeneral = !problem.families;
  const usable = familiesOf(problem).filter(({ kind }) => kind !== "bulk" && kind !== "extreme");
  const tricky = usable.filter(({ kind, name }) =>
    isGeneral ? name === "tangle" : kind === "tricky"
  );
  const families = [...usable, ...Array(isGeneral ? usable.length : 3).fill(tricky).flat()];
  const sizes = MIDDLE_SIZES.flatMap((size, at) => isGeneral ? [12 + 2 * at, size] : [size]);
  const middle = sizes.filter((size) => size < problem.size);
  // A stranger's reference may be a brute force, and most mistakes show on tiny boards.
  const [smallest, largestSmall] = isGeneral ? [3, 10] : [2, 20];

  /** The small inputs so far, by their answers. */
  const parents = new Map<string, Uint8Array[]>();
  const made: (Test | undefined)[] = [];
  for (let at = 0, middles = 0;; at++) {
    // Only a case this far back is sure to be done, however many run at once.
    const { input, expected } = made[at - MAX_AT_ONCE] ?? {};
    if (input && expected !== undefined && input.length <= MAX_PARENT_BYTES) {
      (parents.get(expected) ?? parents.set(expected, []).get(expected)!).push(input);
    }
    delete made[at - MAX_AT_ONCE];

    const turn = at % (ROUND.small + ROUND.middle);
    const size = turn < ROUND.small
      ? smallest + Math.floor(turn / ROUND.small * (largestSmall - smallest + 1))
      : middle[middles++ % middle.length] ?? largestSmall;
    const own = random.between(0, 999_999);
    const family = random.pick(families);
    let recipe = generated(problem, "random", family, Math.min(size, problem.size), own);
    if (isGeneral && parents.size > 0 && turn < ROUND.small && at % 2 === 1) {
      // The rarer an answer, the likelier a parent, since odd answers lie near odd mistakes.
      const byRarity = [...parents.values()].sort((one, other) => one.length - other.length);
      const parent = random.pick(byRarity[Math.floor(random.fraction() ** 2 * byRarity.length)]);
      const child = (): Input => vary(problem.format, inputOf(problem, parent), new Random(own));
      recipe = {
        group: "random",
        name: `variation ${at + 1}`,
        about: "an earlier case with a few changes",
        make: (runner) => testOf(problem, child(), runner),
      };
    }
    yield { ...recipe, make: async (runner) => made[at] = await recipe.make(runner) };
  }
}
