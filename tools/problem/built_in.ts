/** The built-in problems. Each is a problem file with a solver. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bishop } from "@gridproof/bishop/problem";
import { wrong as bishopMistakes } from "@gridproof/bishop/wrong";
import type { WrongSolutions } from "@gridproof/grid-core/kit";
import { misholovac } from "@gridproof/misholovac/problem";
import { wrong as misholovacMistakes } from "@gridproof/misholovac/wrong";
import { portal } from "@gridproof/portal/problem";
import { wrong as portalMistakes } from "@gridproof/portal/wrong";
import { ROOT } from "../files.ts";
import { load } from "./file/load.ts";
import type { AnySolver } from "./input.ts";
import type { Problem, Solution } from "./problem.ts";

export type BuiltIn = Problem & Required<Pick<Problem, "solver" | "home">>;

/** A solver's problem file is packages/NAME/NAME.yaml. */
const ENTRIES: { solver: AnySolver; wrong?: WrongSolutions }[] = [
  { solver: bishop, wrong: bishopMistakes },
  { solver: misholovac, wrong: misholovacMistakes },
  { solver: portal, wrong: portalMistakes },
];

export const BUILT_IN_NAMES: string[] = ENTRIES.map(({ solver }) => solver.name);

/** `name` is one of `BUILT_IN_NAMES`. */
export function builtIn(name: string): BuiltIn {
  const { solver, wrong } = ENTRIES[BUILT_IN_NAMES.indexOf(name)];
  const home = `packages/${name}`;
  const problem = load(join(ROOT, home, `${name}.yaml`), solver.labels);
  const solutions = [...wrong ? mistakesOf(wrong, home) : [], ...problem.solutions]
    .map((one) => ({ ...one, name: one.name.replace(/^solutions\//, ""), isOurs: true }));
  const isTrap = (name: string): boolean => !name.startsWith("sample");
  return { ...withSolver(problem, solver), solver, home, wrong, solutions, isTrap };
}

/** A problem whose answers come from a solver of ours. */
export function withSolver(problem: Problem, solver: AnySolver): Problem {
  return {
    ...problem,
    solver,
    comparison: { ...problem.comparison, by: solver.comparison },
    families: solver.families?.map(({ make, ...family }) => ({
      ...family,
      text: (random, size, _, exponent = 1) =>
        solver.write!(make(random, Math.round(size ** exponent))),
    })),
  };
}

/** Only a clone can run a mistake as a program. */
function mistakesOf({ verdicts, claims }: WrongSolutions, home: string): Solution[] {
  const runner = join(ROOT, "tools", "problem", "mistake.ts");
  const module = pathToFileURL(join(ROOT, home, "solutions", "wrong.ts")).href;
  return Object.entries(existsSync(runner) ? verdicts : {}).map(([name, verdict]) => ({
    name,
    claim: claims?.[name] ?? verdict,
    program: { command: [Deno.execPath(), "run", "--allow-read", runner, module, name] },
  }));
}
