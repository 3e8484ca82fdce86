/** How many small cases the judge gets through, beside the loop that people write by hand. */
import { join } from "node:path";
import { InputError } from "@gridproof/grid-core";
import type { Context } from "../cases/context.ts";
import { temporaryFolder } from "../cleanup.ts";
import { inClone, replace } from "../files.ts";
import { searchResults } from "../judge/results.ts";
import type { Trial } from "../judge/trial.ts";
import { withContext } from "../judge/with_context.ts";
import { showProgress, table, warn } from "../output.ts";
import { load } from "../problem/file/load.ts";
import { type Build, build } from "../run/build/build.ts";
import { ForkServer } from "../run/fork/fork_server.ts";
import { Screen } from "../run/fork/screen.ts";
import { cutoffsFor } from "../run/limits.ts";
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

/** A table of cases a second. */
export async function smallCaseRates(rounds: number, seed: number): Promise<string[]> {
  using folder = temporaryFolder();
  const file = join(folder.path, "tiny.yaml");
  const rows = [["language", "way", "cases a second", "x shell loop"]];
  for (const [language, name] of Object.entries(SOURCES)) {
    const source = inClone("fixtures", "examples", "wallbreak", name);
    replace(file, `${PROBLEM}reference: ${JSON.stringify(source)}\n`);
    showProgress(`timing small cases in ${language}`);
    try {
      const rates = await withContext(load(file), {}, (context) => ratesOf(context, rounds, seed));
      for (const [at, [way, rate]] of rates.entries()) {
        rows.push([at ? "" : language, way, rate.toFixed(0), (rate / rates[0][1]).toFixed(1)]);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`note: leaving out small cases in ${language}: ${error.message}`);
    }
  }
  showProgress("");
  return table(rows);
}

/** The ways take turns for so many rounds, and the median counts. */
async function ratesOf(
  context: Context,
  rounds: number,
  seed: number,
): Promise<[way: string, rate: number][]> {
  const { problem: { limits, programs }, oracle, pool } = context;
  const built = (path: string): Promise<Build> => pool.use((runner) => build(path, limits, runner));
  const generator = await built(inClone("tools", "bench", "generator.py"));
  const trial = { program: await built(programs.reference!), limits };
  await oracle.prepare(pool);
  await using screen = new Screen();
  const ways = Object.entries<Way>({
    "shell loop": () => shellLoop(context, trial, generator.command),
    "judge --no-fork": judging(context, trial, seed),
    "judge": judging(context, { ...trial, screen }, seed),
    "forks alone": forksAlone(context, trial),
  });
  const rates = ways.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, [, way]] of ways.entries()) {
      const began = performance.now();
      const seconds = (): number => (performance.now() - began) / 1000;
      rates[at].push(await way(() => seconds() > ROUND_SECONDS) / seconds());
    }
  }
  return ways.map(([name], at) => [name, median(rates[at])]);
}

async function shellLoop({ pool }: Context, trial: Trial, python: string[]): Promise<number> {
  const command = ["sh", "-c", LOOP, "sh", python[0], python.at(-1)!, ...trial.program.command];
  const cutoffs = { cpuSeconds: Infinity, clockSeconds: 300, mebibytes: Infinity };
  const { exitCode, stderr } = await pool.use((runner) => runner.run({ command }, INPUT, cutoffs));
  if (exitCode !== 0) throw new Error(`the shell loop failed: ${stderr}`);
  return LOOP_CASES;
}

function judging(context: Context, trial: Trial, seed: number): Way {
  return async (isOver) => {
    let passed = 0;
    const all = searchResults(context, trial, { seed, count: Infinity });
    for await (const { case: { name }, ruling: { verdict } } of all) {
      if (verdict !== "AC") throw new Error(`the right program got ${verdict} on ${name}`);
      passed++;
      if (isOver()) break;
    }
    return passed;
  };
}

/** Two runs count as a case, with nothing generated or compared. */
function forksAlone({ pool }: Context, { program, limits }: Trial): Way {
  return async (isOver) => {
    let runs = 0;
    await Promise.all(Array.from({ length: pool.size }, () =>
      pool.use(async (runner) => {
        const serving = await program.forkable?.asServer(program, runner);
        if (!serving) return;
        await using server = new ForkServer(serving);
        while (!isOver() && await server.run(INPUT, cutoffsFor(limits))) runs++;
      })));
    return runs / 2;
  };
}
