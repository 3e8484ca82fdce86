import { printable, usageError } from "@gridproof/grid-core/internal";
import { median } from "../bench/median.ts";
import { type Contender, contenders, FLOOR } from "../bench/programs.ts";
import type { Context } from "../cases/context.ts";
import { familiesOf } from "../cases/families.ts";
import { FIXED_SEED } from "../cases/fixed.ts";
import { onRequest } from "../cases/make.ts";
import type { Family } from "../format/mod.ts";
import { limitOrCrash, VERDICTS } from "../judge/verdict.ts";
import { withContext } from "../judge/with_context.ts";
import { print, showProgress, table, warn } from "../output.ts";
import { BUILT_IN_NAMES, builtIn } from "../problem/built_in.ts";
import { printed } from "../problem/compare.ts";
import type { Problem } from "../problem/problem.ts";
import type { Runner } from "../run/process/runner.ts";
import { familyNamed, problemNamed, refuseExtra, type Subcommand } from "../usage.ts";
import { numberIn, SEED } from "./flags.ts";

interface Timing {
  milliseconds: number;
  mebibytes: number | null;
  fault?: string;
}

const DEFAULT_RUNS = 11;
const LIMITS = { seconds: 300, mebibytes: Infinity };
const BARE = { cpuSeconds: Infinity, clockSeconds: LIMITS.seconds, mebibytes: Infinity };
/** A program that has taken this long on one input is not run on it again. */
const ENOUGH_SECONDS = 10;

const FLAGS = {
  scale: {
    value: "X",
    help: "X times the cells of the statement's largest board (default: 1)",
    read: numberIn(0.0001, 1000),
  },
  runs: {
    value: "N",
    help: `timed runs of each program on each input (default: ${DEFAULT_RUNS})`,
    read: numberIn(1, 1000),
  },
  seed: { ...SEED, help: `for the inputs (default: ${FIXED_SEED})` },
  family: { value: "NAME", help: "only this family" },
  "small-cases": { help: "only the judge's small cases" },
};

export const bench: Subcommand<typeof FLAGS> = {
  summary: "time the solvers against C++ and your program, and time the judge",
  usage: `Usage: gridproof bench [PROBLEM] [FLAGS] [-- PROGRAM...]

Times whole processes in turn on generated inputs, and checks that their answers agree.
Prints the median time, the peak memory, the ratio to the first program, and the multiple of the
floor: a Deno program that only reads the input. With no PROBLEM, it ends with the number of
small cases that the judge runs in a second.`,
  flags: FLAGS,
  notes: "Exit status: 0 all agree, 1 a program failed or disagreed, 2 usage.",

  async run(flags, words, program) {
    refuseExtra(words[1]);
    const isOfOne = words.length > 0 || program.length > 0 || !!flags.family;
    if (isOfOne && flags["small-cases"]) {
      throw usageError("--small-cases has a problem and programs of its own");
    }
    const problems = isOfOne
      ? [problemNamed(words[0])]
      : flags["small-cases"]
      ? []
      : BUILT_IN_NAMES.map(builtIn);
    const { scale = 1, runs = DEFAULT_RUNS, seed = FIXED_SEED } = flags;
    const sizes = problems.map((problem) => sizeAt(problem, scale));
    let status = 0;
    for (const [at, problem] of problems.entries()) {
      const timing = { family: flags.family, size: sizes[at], runs, seed };
      const agree = await withContext(
        problem,
        { jobs: 1 },
        (context) => timeProblem(context, program, timing),
      );
      if (!agree) status = 1;
    }
    if (!isOfOne) {
      const { smallCaseRates } = await import("../bench/small_cases.ts");
      print(`small cases, seed ${seed}\n${(await smallCaseRates(runs, seed)).join("\n")}`);
    }
    return status;
  },
};

/** Prints one problem's table. Says whether all programs agreed. */
async function timeProblem(
  context: Context,
  yours: string[],
  { family, size, runs, seed }: { family?: string; size: number; runs: number; seed: number },
): Promise<boolean> {
  const { problem, oracle, pool } = context;
  const families = family ? [familyNamed(context, family)] : familiesOf(context).timed;
  await oracle.prepare(pool);
  const programs = await pool.use((runner) => contenders(problem, yours, runner));
  const results = new Map<Family, Timing[]>();
  for (const family of families) {
    showProgress(`timing ${family.name}`);
    const test = await pool.use(onRequest(context, family, size, seed).make);
    if (!test) continue;
    const timings = await pool.use((runner) =>
      timeInTurn(context, programs, test.input, runs, runner)
    );
    results.set(family, timings);
    for (const [at, { fault }] of timings.entries()) {
      if (fault) warn(`${printable(problem.name)}, ${family.name}, ${programs[at].name}: ${fault}`);
    }
  }
  showProgress("");
  const title = `${printable(problem.name)}, size ${size}, seed ${seed}`;
  print([title, ...report(programs, results), ""].join("\n"));
  return ![...results.values()].flat().some(({ fault }) => fault);
}

function sizeAt({ name, solver, size: full }: Problem, scale: number): number {
  const size = Math.max(2, Math.round(full * Math.sqrt(scale)));
  const most = solver?.maxSize ?? full;
  if (size <= most) return size;
  throw usageError(`--scale ${scale} needs size ${size}, but ${name} goes up to ${most}`);
}

/** Programs take turns, so that a slow spell of the machine falls on all of them. */
async function timeInTurn(
  { oracle, problem: { files } }: Context,
  programs: Contender[],
  input: Uint8Array,
  runs: number,
  runner: Runner,
): Promise<Timing[]> {
  const seconds = programs.map((): number[] => []);
  const timings = programs.map((): Timing => ({ milliseconds: 0, mebibytes: null }));
  let expected: string | undefined;
  // Round 0 warms the caches and measures memory. Its time counts only if it is the only one.
  for (let round = 0; round <= runs; round++) {
    for (const [at, program] of programs.entries()) {
      if (timings[at].fault || seconds[at].reduce((sum, some) => sum + some, 0) > ENOUGH_SECONDS) {
        continue;
      }
      const run = await runner.run(
        program,
        input,
        round === 0 ? { ...BARE, stackMebibytes: 1024 } : BARE,
        files,
      );
      expected ??= printed(run.stdout);
      const wrong = program.name === FLOOR
        ? undefined
        : await oracle.fault({ input, expected }, run.stdout, runner);
      const { verdict, detail } = limitOrCrash(run, LIMITS) ??
        { verdict: "WA" as const, detail: wrong };
      if (detail) timings[at].fault = `${VERDICTS[verdict]} (${detail})`;
      timings[at].mebibytes ??= run.mebibytes;
      seconds[at].push(run.seconds);
    }
  }
  return timings.map((timing, at) => ({
    ...timing,
    milliseconds: 1000 * median(seconds[at].length > 1 ? seconds[at].slice(1) : seconds[at]),
  }));
}

function report(programs: Contender[], results: Map<Family, Timing[]>): string[] {
  const floor = programs.findIndex(({ name }) => name === FLOOR);
  /** Geometric means over some families, to the first program and to the floor. */
  const ratios = (families: Timing[][], at: number): string[] =>
    [0, floor].filter((base) => base >= 0).map((base) => {
      const product = families.reduce(
        (product, timings) => product * timings[at].milliseconds / timings[base].milliseconds,
        1,
      );
      return families.some((timings) => timings[at].fault)
        ? "failed"
        : ratioText(product ** (1 / families.length));
    });
  const rows = [...results].flatMap(([family, timings]) =>
    timings.map(({ milliseconds, mebibytes }, at) => [
      at === 0 ? family.name : "",
      programs[at].name,
      milliseconds.toFixed(1),
      mebibytes?.toFixed(0) ?? "?",
      ...ratios([timings], at),
    ])
  );
  const typical = [...results].filter(([{ kind }]) => kind === "typical").map(([, timings]) =>
    timings
  );
  const means = programs.map((
    { name },
    at,
  ) => [
    at === 0 ? `geometric mean of the first ${typical.length}` : "",
    name,
    "",
    "",
    ...ratios(typical, at),
  ]);
  return table([
    ["family", "program", "ms", "MiB", "ratio", ...floor >= 0 ? ["x floor"] : []],
    ...rows,
    ...typical.length > 1 ? means : [],
  ]);
}

function ratioText(ratio: number): string {
  return ratio.toFixed(ratio < 0.05 ? 3 : 2);
}
