import { statSync } from "node:fs";
import { combined, exponentFor } from "../format/mod.ts";
import { forSubtask, type Label, MAX_PARENT_BYTES, type Recipe } from "./case.ts";
import { type Context, narrowerParts } from "./context.ts";
import { familiesOf } from "./families.ts";
import { samplesIn, settersTests } from "./folder.ts";
import { generated } from "./make.ts";
import { savedCases, turnsOf } from "./saved.ts";

export const FIXED_SEED = 1;
/** At a small size, a fixed set has each tricky family this many times. */
const SMALL = { size: 20, seeds: 4 };
const SMALL_FIXED_SIZES = [4, 9];
/** The first middle case has about so many bytes, and each is a step longer than the last. */
const MIDDLE = { bytes: 200, step: 1.7 };

/** The cases that no seed changes: those that are quick to run, and those at the limits. */
export async function fixedCases(context: Context): Promise<[quick: Recipe[], atLimits: Recipe[]]> {
  const { problem, generators, note } = context;
  const { samples = [], traps = [] } = Object.groupBy(
    problem.fixtures ? await samplesIn(problem.fixtures, note) : [],
    ({ name }) => problem.isTrap?.(name) ? "traps" : "samples",
  );
  const { quick = [], large = [] } = Object.groupBy(
    problem.tests ? await settersTests(problem.tests, note) : [],
    ({ input }) => statSync(input.path).size <= MAX_PARENT_BYTES ? "quick" : "large",
  );
  const ofGenerators = generators.map((generator) => generator.fixedCases());
  const small = SMALL_FIXED_SIZES.filter((size) => size < problem.size).flatMap((size) =>
    familiesOf(context).small.map((family) => generated(context, "small", family, size, FIXED_SEED))
  );
  return [[
    ...savedCases(context, samples, "sample"),
    ...traps.flatMap((trap) => turnsOf(problem, trap)),
    ...savedCases(context, quick, "test"),
    ...ofGenerators.flatMap(([quick]) => quick),
    ...small,
  ], [
    ...savedCases(context, large, "test"),
    ...ofGenerators.flatMap(([, large]) => large),
    ...middleCases(context),
    ...atLimitsOf(context, "fullSize"),
    ...narrowerParts(context).flatMap(([at, part]) =>
      forSubtask(at, atLimitsOf(part, "subtaskLimit"))
    ),
  ]];
}

/** One case at each step of a logarithmic scale, since the search has few that are over a few KiB. */
function middleCases(context: Context): Recipe[] {
  const [{ format, size }, recipes] = [context.problem, [] as Recipe[]];
  const family = combined(format, []);
  for (let bytes = MIDDLE.bytes; exponentFor(format, bytes) < 1; bytes *= MIDDLE.step) {
    const [seed, exponent] = [recipes.length + 1, exponentFor(format, bytes)];
    const recipe = generated(context, "middle", family, size, seed, { tries: 2, exponent });
    recipes.push({ ...recipe, name: `middle size ${seed}` });
  }
  return recipes;
}

function atLimitsOf(context: Context, group: Label["group"]): Recipe[] {
  const [{ size }, { all, fullSize }] = [context.problem, familiesOf(context)];
  return all.flatMap((family) => {
    const isSmall = family.kind === "tricky" && size <= SMALL.size;
    const length = isSmall ? SMALL.seeds : +fullSize.includes(family);
    const seeds = Array.from({ length }, (_, at) => FIXED_SEED + at);
    return seeds.map((seed) => generated(context, group, family, size, seed));
  });
}
