import { type Family, type Problem, Random } from "@gridproof/grid-core/kit";
import { tokensOf } from "../answers.ts";
import { FIXED_SEED } from "../judge/cases.ts";
import { print, showProgress, table, warn } from "../output.ts";
import { Runner } from "../judge/process/runner.ts";
import { rulingOn, VERDICTS } from "../judge/process/verdict.ts";
import {
  familyNamed,
  MAX_SEED,
  numberFlag,
  parseArguments,
  problemNamed,
  PROBLEMS,
  type Subcommand,
  usageError,
} from "../usage.ts";
import { type Program, programsFor } from "../bench/programs.ts";

interface Timing {
  milliseconds: number;
  mebibytes: number | null;
  fault?: string;
}

const DEFAULT_RUNS = 11;
const LIMITS = { seconds: 300, mebibytes: Infinity };
/** A program that has taken this long on one input is not run on it again. */
const ENOUGH_SECONDS = 10;

export const bench: Subcommand = {
  summary: "time the solvers against C++ and against your program",
  help: `Usage: gridproof bench [PROBLEM] [FLAGS] [-- PROGRAM...]

Times whole processes in turn on generated inputs, and checks that their answers agree.
Prints the median time, the peak memory, and the ratio to the first program.

  --scale X      X times the cells of the statement's largest board (default: 1)
  --runs N       timed runs of each program on each input (default: ${DEFAULT_RUNS})
  --seed S       for the inputs (default: ${FIXED_SEED})
  --family NAME  only this family

Exit status: 0 all agree, 1 a program failed or disagreed, 2 usage.`,

  async run(args, program) {
    const { flags, words } = parseArguments(args, {
      scale: { type: "string" },
      runs: { type: "string" },
      seed: { type: "string" },
      family: { type: "string" },
    });
    const problems = words.length > 0 || program.length > 0 || flags.family
      ? [problemNamed(words)]
      : PROBLEMS;
    const scale = numberFlag("scale", flags.scale, 0.0001, 1000) ?? 1;
    const runs = numberFlag("runs", flags.runs, 1, 1000) ?? DEFAULT_RUNS;
    const seed = numberFlag("seed", flags.seed, 0, MAX_SEED) ?? FIXED_SEED;
    const sizes = problems.map((problem) => sizeAt(problem, scale));
    using runner = new Runner();
    let status = 0;
    for (const [at, problem] of problems.entries()) {
      const families = flags.family
        ? [familyNamed(problem, flags.family)]
        : problem.families.filter(({ kind }) => kind !== "tricky");
      const programs = programsFor(problem.name, program, runner.folder);
      const results = new Map<Family, Timing[]>();
      for (const family of families) {
        showProgress(`timing ${problem.name} on ${family.name}`);
        const input = new TextEncoder().encode(
          problem.write(family.make(new Random(seed), sizes[at])),
        );
        const timings = await timeInTurn(programs, input, runs, runner);
        results.set(family, timings);
        for (const [which, { fault }] of timings.entries()) {
          if (!fault) continue;
          warn(`${problem.name}, ${family.name}, ${programs[which].name}: ${fault}`);
          status = 1;
        }
      }
      showProgress("");
      print(
        `${problem.name}, size ${sizes[at]}, seed ${seed}\n${
          report(programs, results).join("\n")
        }\n`,
      );
    }
    return status;
  },
};

function sizeAt({ name, sizes }: Problem, scale: number): number {
  const size = Math.max(2, Math.round(sizes.statement * Math.sqrt(scale)));
  if (size <= sizes.max) return size;
  throw usageError(`--scale ${scale} needs size ${size}, but ${name} solves up to ${sizes.max}`);
}

/** Programs take turns, so that a slow spell of the machine falls on all of them. */
async function timeInTurn(
  programs: Program[],
  input: Uint8Array,
  runs: number,
  runner: Runner,
): Promise<Timing[]> {
  const seconds = programs.map((): number[] => []);
  const timings = programs.map((): Timing => ({ milliseconds: 0, mebibytes: null }));
  let expected: string[] | undefined;
  // Round 0 warms the caches and measures memory. Its time counts only if it is the only one.
  for (let round = 0; round <= runs; round++) {
    for (const [at, { command, answers }] of programs.entries()) {
      if (timings[at].fault || seconds[at].reduce((sum, some) => sum + some, 0) > ENOUGH_SECONDS) {
        continue;
      }
      const run = await runner.run(command, input, LIMITS, round === 0);
      expected ??= tokensOf(run.stdout);
      const { verdict, detail } = rulingOn(run, answers ? expected : [], LIMITS);
      if (verdict !== "AC") timings[at].fault = `${VERDICTS[verdict]} (${detail})`;
      timings[at].mebibytes ??= run.mebibytes;
      seconds[at].push(run.seconds);
    }
  }
  return timings.map((timing, at) => ({
    ...timing,
    milliseconds: 1000 * median(seconds[at].length > 1 ? seconds[at].slice(1) : seconds[at]),
  }));
}

function report(programs: Program[], results: Map<Family, Timing[]>): string[] {
  const ratio = (timings: Timing[], at: number): number =>
    timings[at].milliseconds / timings[0].milliseconds;
  const rows = [...results].flatMap(([family, timings]) =>
    timings.map(({ milliseconds, mebibytes, fault }, at) => [
      at === 0 ? family.name : "",
      programs[at].name,
      milliseconds.toFixed(1),
      mebibytes?.toFixed(0) ?? "?",
      fault ? "failed" : ratioText(ratio(timings, at)),
    ])
  );
  const typical = [...results].filter(([{ kind }]) => kind === "typical").map(([, timings]) =>
    timings
  );
  const means = programs.map(({ name }, at) => {
    const product = typical.reduce((product, timings) => product * ratio(timings, at), 1);
    const mean = typical.some((timings) => timings[at].fault)
      ? "failed"
      : ratioText(product ** (1 / typical.length));
    return [at === 0 ? `geometric mean of the first ${typical.length}` : "", name, "", "", mean];
  });
  return table([
    ["family", "program", "ms", "MiB", "ratio"],
    ...rows,
    ...typical.length > 1 ? means : [],
  ]);
}

function ratioText(ratio: number): string {
  return ratio.toFixed(ratio < 0.05 ? 3 : 2);
}

function median(values: number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  return (sorted[sorted.length >> 1] + sorted[sorted.length - 1 >> 1]) / 2;
}
