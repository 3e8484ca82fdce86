import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { inClone, list, solverCommand } from "../files.ts";
import { warn } from "../output.ts";

export interface Program {
  name: string;
  command: string[];
  /** False for the floor, which prints nothing. */
  answers: boolean;
}

/** The programs to time. Ratios are taken to the first: the textbook baseline, if it compiles. */
export function programsFor(problem: string, yours: string[], scratch: string): Program[] {
  return [
    ...baselines(problem, scratch),
    { name: "gridproof", command: solverCommand(problem), answers: true },
    {
      name: "floor",
      command: [Deno.execPath(), "run", inClone("tools", "bench", "floor.ts")],
      answers: false,
    },
    ...yours.length > 0 ? [{ name: "yours", command: yours, answers: true }] : [],
  ];
}

function baselines(problem: string, scratch: string): Program[] {
  const folder = inClone("packages", problem, "solutions");
  return list(folder).filter((file) => file.endsWith(".cpp")).flatMap((file) => {
    const name = file.slice(0, -".cpp".length);
    const binary = join(scratch, name);
    const { status, error } = spawnSync("g++", ["-O2", "-o", binary, join(folder, file)]);
    if (status === 0) return [{ name: `${name} C++`, command: [binary], answers: true }];
    warn(`note: leaving out ${file}: g++ ${error ? "is not installed" : "could not compile it"}`);
    return [];
  });
}
