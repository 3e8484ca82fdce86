import { join } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { inClone, solverCommand } from "../files.ts";
import { warn } from "../output.ts";
import type { Problem } from "../problem/problem.ts";
import { build, CompileError } from "../run/build/build.ts";
import type { Program, Runner } from "../run/process/runner.ts";

export interface Contender extends Program {
  name: string;
}

export const FLOOR = "floor";
/** For any processor, as the kernels are. */
const BASELINE_COMPILER = "g++ -std=gnu++17 -O2 -o {binary} {source}";

/** The programs to time. Ratios are taken to the first: the textbook baseline, or a file's reference. */
export async function contenders(
  { solutions, programs: { reference }, home }: Problem,
  yours: string[],
  runner: Runner,
): Promise<Contender[]> {
  const baselines = solutions.filter(({ claim, isOurs }) => isOurs && claim === "AC");
  const sources = reference
    ? [["reference", reference]]
    : baselines.map(({ name, program }) => [name.replace(".cpp", " C++"), program as string]);
  const compile = reference ? undefined : BASELINE_COMPILER;
  const all: Contender[] = [];
  for (const [name, path] of sources) {
    try {
      all.push({ name, ...await build(path, { mebibytes: 4096, compile }, runner), folder: "." });
    } catch (error) {
      if (reference || !(error instanceof InputError || error instanceof CompileError)) throw error;
      const why = error instanceof InputError ? "is not installed" : "could not compile it";
      warn(`note: leaving out ${name}: g++ ${why}`);
    }
  }
  if (home) {
    all.push({ name: "gridproof", command: solverCommand({ home }), folder: "." });
    // Outside the workspace, so that finding and reading its configuration counts against us.
    const floor = join(runner.folder, "floor.ts");
    Deno.copyFileSync(inClone("tools", "bench", "floor.ts"), floor);
    all.push({ name: FLOOR, command: [Deno.execPath(), "run", floor], folder: runner.folder });
  }
  if (yours.length > 0) all.push({ name: "yours", command: yours, folder: "." });
  if (all.length === 0) {
    throw new InputError("there is nothing to time: name a reference, or give a program after --");
  }
  return all;
}
