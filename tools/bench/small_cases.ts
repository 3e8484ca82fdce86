/** How many small cases the judge gets through, beside the loop that people write by hand. */
import { join } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { type Context, contextOf } from "../cases/context.ts";
import { searching } from "../cases/schedule.ts";
import { Search } from "../cases/search.ts";
import { inClone, replace } from "../files.ts";
import { results } from "../judge/results.ts";
import type { Trial } from "../judge/trial.ts";
import { showProgress, table, warn } from "../output.ts";
import { load } from "../problem/file/load.ts";
import { build } from "../run/build/build.ts";
import { ForkServer } from "../run/fork/fork_server.ts";
import { Screen } from "../run/fork/screen.ts";
import { cutoffsFor } from "../run/limits.ts";
import { Pool } from "../run/process/pool.ts";
import { median } from "./median.ts";

/** Each is both the solution and the reference. */
const SOURCES = { "C++": "right.cpp", "Python": "brute.py" };
const PROBLEM = `input: |
  H W K
  maze
values:
  H: 1..8
  W: 1..8
  K: 0..3
  maze: { rows: H, columns: W, cells: ".#", once: SG }
`;
const INPUT = new TextEncoder().encode("4 4 1\nS.#.\n.##.\n..#.\n#..G\n");
const LOOP_CASES = 10;
const LOOP = `python=$1 generator=$2
shift 2
for seed in $(seq ${LOOP_CASES}); do
  "$python" "$generator" "$seed" >in && "$@" <in >got && "$@" <in >out && cmp got out || exit 1
done`;
const ROUND_SECONDS = 2;

/** Does some cases, and gives their number. It should stop soon after `isOver`. */
type Way = (isOver: () => boolean) => Promise<number>;

/** A table of cases a second. The ways take turns for so many rounds, and the median counts. */
export async function smallCaseRates(rounds: number, seed: number): Promise<string[]> {
  using pool = new Pool();
  const example = (name: string): string => inClone("fixtures", "examples", "wallbreak", name);
  const rows: string[][] = [];
  for (const [language, name] of Object.entries(SOURCES)) {
    const source = example(name);
    const ready = await pool.use(async (runner) => {
      const file = join(runner.folder, "tiny.yaml");
      replace(file, `${PROBLEM}reference: ${JSON.stringify(source)}\n`);
      const problem = load(file);
      const generator = await build(
        inClone("tools", "bench", "generator.py"),
        problem.limits,
        runner,
      );
      return { problem, generator, program: await build(source, problem.limits, runner) };
    }).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      warn(`note: leaving out small cases in ${language}: ${error.message}`);
    });
    if (!ready) continue;
    const { problem, generator, program } = ready;
    const context = contextOf(problem, pool);
    await context.oracle.prepare(pool);
    const trial = { program, limits: problem.limits };
    await using screen = new Screen();
    const ways: Record<string, Way> = {
      "shell loop": () => shellLoop(generator.command, trial, pool),
      "judge --no-fork": judging(context, trial, seed),
      "judge": judging(context, { ...trial, screen }, seed),
      "forks alone": (isOver) => forksAlone(trial, pool, isOver),
    };
    const rates = Object.keys(ways).map((): number[] => []);
    for (let round = 1; round <= rounds; round++) {
      showProgress(`timing small cases in ${language}, round ${round}`);
      for (const [at, way] of Object.values(ways).entries()) rates[at].push(await rateOf(way));
    }
    const medians = rates.map(median);
    rows.push(
      ...Object.keys(ways).map((way, at) => [
        at === 0 ? language : "",
        way,
        medians[at].toFixed(0),
        (medians[at] / medians[0]).toFixed(1),
      ]),
    );
  }
  showProgress("");
  return table([["language", "way", "cases a second", "x shell loop"], ...rows]);
}

async function rateOf(way: Way): Promise<number> {
  const began = performance.now();
  const seconds = (): number => (performance.now() - began) / 1000;
  return await way(() => seconds() > ROUND_SECONDS) / seconds();
}

async function shellLoop(generator: string[], { program }: Trial, pool: Pool): Promise<number> {
  const command = ["sh", "-c", LOOP, "sh", generator[0], generator.at(-1)!, ...program.command];
  const cutoffs = { cpuSeconds: Infinity, clockSeconds: 300, mebibytes: Infinity };
  const { exitCode, stderr } = await pool.use((runner) => runner.run({ command }, INPUT, cutoffs));
  if (exitCode !== 0) throw new InputError(`the shell loop failed: ${stderr}`);
  return LOOP_CASES;
}

function judging(context: Context, trial: Trial, seed: number): Way {
  return async (isOver) => {
    let passed = 0;
    const all = searching(
      new Search(context, seed),
      { count: Infinity },
      (recipes, atOnce) => results(context, trial, recipes, atOnce),
    );
    for await (const { case: { name }, ruling: { verdict } } of all) {
      if (verdict !== "AC") throw new InputError(`the right program got ${verdict} on ${name}`);
      passed++;
      if (isOver()) break;
    }
    return passed;
  };
}

/** Two runs count as a case, with nothing generated or compared. */
async function forksAlone(
  { program, limits }: Trial,
  pool: Pool,
  isOver: () => boolean,
): Promise<number> {
  let runs = 0;
  await Promise.all(Array.from({ length: pool.size }, () =>
    pool.use(async (runner) => {
      const serving = await program.forkable?.asServer(program, runner);
      if (!serving) return;
      await using server = new ForkServer(serving);
      while (!isOver() && await server.run(INPUT, cutoffsFor(limits))) runs++;
    })));
  return runs / 2;
}
