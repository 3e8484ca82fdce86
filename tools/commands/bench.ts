import { printable, usageError, type Values } from "@gridproof/grid-core/internal";
import { judgeTable } from "../bench/judge.ts";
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
import { BUILT_IN_NAMES } from "../problem/built_in.ts";
import { printed } from "../problem/compare.ts";
import type { Problem } from "../problem/problem.ts";
import { familyNamed, problemNamed, refuseExtra, type Subcommand } from "../usage.ts";
import { numberIn, SEED } from "./flags.ts";

/** One program's runs on one input. */
interface Timing {
  program: Contender;
  seconds: number[];
  mebibytes?: number | null;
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
    help: `timed runs of each program on each input (default: ${DEFAULT_RUNS}; 1 for the judge)`,
    read: numberIn(1, 1000),
  },
  seed: { ...SEED, help: `for the inputs (default: ${FIXED_SEED})` },
  family: { value: "NAME", help: "only this family" },
  judge: { help: "time the judge and the other commands, in place of the solvers" },
  "small-cases": { help: "of those, only the judge's small cases" },
};

export const bench: Subcommand<typeof FLAGS> = {
  summary: "time the solvers against C++ and your program, and time the judge",
  usage: `Usage: gridproof bench [PROBLEM] [FLAGS] [-- PROGRAM...]
       gridproof bench --judge [FLAGS] [-- ANOTHER GRIDPROOF...]

Times whole processes in turn on generated inputs, and checks that their answers agree.
Prints the median time, the peak memory, the ratio to the first program, and the multiple of the
floor: a Deno program that only reads the input. With no PROBLEM, it ends with the number of
small cases that the judge runs in a second. With --judge, a command after -- is timed in turn with
this gridproof, as in: -- deno run -A ../older/tools/main.ts`,
  flags: FLAGS,
  notes: "Exit status: 0 all agree, 1 a program failed or disagreed, 2 usage.",

  async run(flags, words, program) {
    refuseExtra(words[1]);
    const isOfJudge = flags.judge || flags["small-cases"];
    if (isOfJudge && (words.length > 0 || flags.family)) {
      throw usageError("--judge and --small-cases have problems and programs of their own");
    }
    const isOfOne = !isOfJudge && (words.length > 0 || program.length > 0 || !!flags.family);
    let status = 0;
    for (const name of isOfOne ? [words[0]] : isOfJudge ? [] : BUILT_IN_NAMES) {
      const time = (context: Context): Promise<boolean> => timeProblem(context, program, flags);
      if (!await withContext(problemNamed(name), { jobs: 1 }, time)) status = 1;
    }
    if (!isOfOne) {
      const { runs = 1, seed = FIXED_SEED, judge: hasCommands = false } = flags;
      print((await judgeTable(program, { runs, seed, hasCommands })).join("\n"));
    }
    return status;
  },
};

/** Prints one problem's table. Says whether all programs agreed. */
async function timeProblem(
  context: Context,
  yours: string[],
  { family, scale = 1, runs = DEFAULT_RUNS, seed = FIXED_SEED }: Values<typeof FLAGS>,
): Promise<boolean> {
  const { problem, oracle, pool } = context;
  const size = sizeAt(problem, scale);
  const families = family ? [familyNamed(context, family)] : familiesOf(context).timed;
  await oracle.prepare(pool);
  const programs = await pool.use((runner) => contenders(problem, yours, runner));
  const results = new Map<Family, Timing[]>();
  for (const family of families) {
    showProgress(`timing ${family.name}`);
    const test = await pool.use(onRequest(context, family, size, seed).make);
    if (!test) continue;
    const timings = await timeInTurn(context, programs, test.input, runs);
    results.set(family, timings);
    for (const { program, fault } of timings) {
      if (fault) warn(`${printable(problem.name)}, ${family.name}, ${program.name}: ${fault}`);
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
  { oracle, pool, problem: { files } }: Context,
  programs: Contender[],
  input: Uint8Array,
  runs: number,
): Promise<Timing[]> {
  const timings = programs.map((program): Timing => ({ program, seconds: [] }));
  const isWanted = ({ fault, seconds }: Timing): boolean =>
    !fault && seconds.reduce((sum, some) => sum + some, 0) <= ENOUGH_SECONDS;
  let expected: string | undefined;
  // Round 0 warms the caches and measures memory.
  for (let round = 0; round <= runs; round++) {
    const cutoffs = round === 0 ? { ...BARE, stackMebibytes: 1024 } : BARE;
    for (const timing of timings.filter(isWanted)) {
      const run = await pool.use((runner) => runner.run(timing.program, input, cutoffs, files));
      expected ??= printed(run.stdout);
      const wrong = timing.program.name !== FLOOR &&
        await pool.use((runner) => oracle.fault({ input, expected }, run.stdout, runner));
      const { verdict, detail } = limitOrCrash(run, LIMITS) ??
        { verdict: "WA" as const, detail: wrong };
      if (detail) timing.fault = `${VERDICTS[verdict]} (${detail})`;
      timing.mebibytes ??= run.mebibytes;
      timing.seconds.push(run.seconds);
    }
  }
  return timings;
}

/** The first run counts only if it is the only one. */
function millisecondsOf({ seconds }: Timing): number {
  return 1000 * median(seconds.length > 1 ? seconds.slice(1) : seconds);
}

function report(programs: Contender[], results: Map<Family, Timing[]>): string[] {
  const floor = programs.findIndex(({ name }) => name === FLOOR);
  /** To the first program and to the floor. */
  const ratios = (families: Timing[][], at: number): string[] =>
    [0, floor].filter((base) => base >= 0).map((base) => meanRatio(families, at, base));
  const rows = [...results].flatMap(([family, timings]) =>
    timings.map((timing, at) => [
      at === 0 ? family.name : "",
      timing.program.name,
      millisecondsOf(timing).toFixed(1),
      timing.mebibytes?.toFixed(0) ?? "?",
      ...ratios([timings], at),
    ])
  );
  const typical = [...results].filter(([{ kind }]) => kind === "typical").map(([, all]) => all);
  const title = `geometric mean of the first ${typical.length}`;
  const means = programs.map((
    { name },
    at,
  ) => [at ? "" : title, name, "", "", ...ratios(typical, at)]);
  const head = ["family", "program", "ms", "MiB", "ratio", ...floor >= 0 ? ["x floor"] : []];
  return table([head, ...rows, ...typical.length > 1 ? means : []]);
}

/** The geometric mean, over some families, of one program's time divided by that of the `base`. */
function meanRatio(families: Timing[][], at: number, base: number): string {
  if (families.some((timings) => timings[at].fault)) return "failed";
  const ratios = families.map((all) => millisecondsOf(all[at]) / millisecondsOf(all[base]));
  const mean = ratios.reduce((product, ratio) => product * ratio, 1) ** (1 / ratios.length);
  return mean.toFixed(mean < 0.05 ? 3 : 2);
}
