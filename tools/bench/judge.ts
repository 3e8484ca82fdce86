/** Times whole commands, so that any two releases can be compared. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "../cleanup.ts";
import { inClone, replace } from "../files.ts";
import { excerpt, Fault, showProgress, table, warn } from "../output.ts";
import { printed } from "../problem/compare.ts";
import { OrdinaryRunner } from "../run/process/ordinary.ts";
import type { Run } from "../run/process/runner.ts";
import { median } from "./median.ts";

/** Runs a command in a new copy of the examples. */
type Gridproof = (words: string) => Promise<Run>;
type Job = (gridproof: Gridproof) => Promise<number>;

const NO_CUTOFFS = { cpuSeconds: Infinity, clockSeconds: Infinity, mebibytes: Infinity };
/** Solutions to wallbreak, by language. */
export const SOLUTIONS = {
  "C": "right.c",
  "C++": "right.cpp",
  "Rust": "right.rs",
  "Go": "right.go",
  "Python": "brute.py",
  "Java": "Right.java",
};
/** A run with this many has all the other work that a longer one has. */
const FEW = 250;
const SLOW_START = `#include <ctime>
int wait = [] { while (clock() < CLOCKS_PER_SEC / 4); return 0; }();
#include "right.cpp"`;

const once = (words: string): Job => async (gridproof) => (await gridproof(words)).seconds;
const again = (words: string): Job => async (gridproof) => {
  await gridproof(words);
  return (await gridproof(words)).seconds;
};
const COMMANDS: Record<string, Job> = {
  "check of six solutions": once("check tolls/tolls.yaml"),
  "a second check": again("check tolls/tolls.yaml"),
  "a second export": again("export tolls/tolls.yaml --format icpc --force"),
  "a second mark": again("mark tolls/tolls.yaml class"),
  "a slow program": once("judge wallbreak/right.cpp.yaml wallbreak/slow.cpp"),
  "a slow reference": once("judge wallbreak/slow.cpp.yaml wallbreak/right.cpp"),
};

/** Each figure is the median of some `runs`, in which this gridproof and any `other` take turns. */
export async function judgeTable(
  other: string[],
  { runs, seed, hasCommands }: { runs: number; seed: number; hasCommands: boolean },
): Promise<string[]> {
  const ours = [Deno.execPath(), "run", "-A", inClone("tools", "main.ts")];
  const contenders = other.length > 0 ? [ours, other] : [ours];
  const jobs = [
    ...Object.entries(SOLUTIONS).map(([language, source]): [string, Job] => [
      `small cases a second in ${language}`,
      smallCases(source, seed),
    ]),
    ...Object.entries(hasCommands ? COMMANDS : {})
      .map(([name, job]): [string, Job] => [`seconds for ${name}`, job]),
  ];
  const rows = [["job", "ours", ...other.length > 0 ? ["other", "ratio"] : []]];
  for (const [name, job] of jobs) {
    showProgress(`timing ${name}`);
    const figures = contenders.map((): number[] => []);
    try {
      for (let run = 0; run < runs; run++) {
        for (const [at, command] of contenders.entries()) {
          figures[at].push(await done(job, command));
        }
      }
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      warn(`note: leaving out ${name}: ${error.message}`);
      continue;
    }
    const [own, ...others] = figures.map(median);
    rows.push([
      name,
      own.toFixed(0),
      ...others.flatMap((one) => [one.toFixed(0), (own / one).toFixed(2)]),
    ]);
  }
  showProgress("");
  return table(rows);
}

/** The solution is a copy of the reference. Only the difference between two runs counts. */
export const smallCases = (source: string, seed: number): Job => async (gridproof) => {
  const judge = async (count: number): Promise<{ passed: number; seconds: number }> => {
    const { stdout, seconds } = await gridproof(
      `judge wallbreak/tiny-${source}.yaml wallbreak/copy/${source} --json --seed ${seed} --count ${count}`,
    );
    return { passed: JSON.parse(printed(stdout)).passed, seconds };
  };
  // The first run fills the cache of builds.
  await judge(1);
  const few = await judge(FEW);
  for (let count = 16 * FEW;; count *= 2) {
    const { passed, seconds } = await judge(count);
    // A smaller difference may be mostly noise in the work that the two runs share.
    if (seconds > 2 * few.seconds) return (passed - few.passed) / (seconds - few.seconds);
  }
};

async function done(job: Job, start: string[]): Promise<number> {
  using runner = new OrdinaryRunner();
  using scratch = temporaryFolder();
  const folder = scratch.path;
  layOut(folder);
  return await job(async (words) => {
    const command = [...start, ...words.split(" ")];
    const run = await runner.run({ command, folder }, new Uint8Array(), NO_CUTOFFS);
    if (run.exitCode === 0) return run;
    throw new Fault(excerpt(run.stderr.trim() || `${words} failed`, -1, 200)[0], []);
  });
}

function layOut(folder: string): void {
  for (const name of ["tolls", "wallbreak"]) {
    cpSync(inClone("fixtures", "examples", name), join(folder, name), { recursive: true });
  }
  cpSync(join(folder, "tolls", "right.cpp"), join(folder, "class", "student.cpp"));
  const write = (name: string, text: string): void =>
    replace(join(folder, "wallbreak", name), text);
  const problem = Deno.readTextFileSync(join(folder, "wallbreak", "wallbreak.yaml"));
  write("slow.cpp", SLOW_START);
  for (const source of ["slow.cpp", ...Object.values(SOLUTIONS)]) {
    const own = problem.replace("brute.py", source);
    // If the two had the same bytes, they might share a build and a fork server.
    write(`copy/${source}`, `${Deno.readTextFileSync(join(folder, "wallbreak", source))}\n`);
    write(`${source}.yaml`, own);
    write(`tiny-${source}.yaml`, own.replaceAll("1000", "8"));
  }
}
