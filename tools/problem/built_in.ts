/** Every built-in problem, an entry each. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { largestSide } from "@gridproof/grid-core/internal";
import { libraryOf, type WrongSolutions } from "@gridproof/grid-core/kit";
import { wrong as bishopMistakes } from "@gridproof/bishop/wrong";
import { bishop } from "@gridproof/bishop/problem";
import { wrong as misholovacMistakes } from "@gridproof/misholovac/wrong";
import { misholovac } from "@gridproof/misholovac/problem";
import { wrong as portalMistakes } from "@gridproof/portal/wrong";
import { portal } from "@gridproof/portal/problem";
import { ROOT } from "../files.ts";
import { difference, lines, printed } from "./compare.ts";
import type { AnyGridProblem } from "./input.ts";
import { type Claim, DEFAULT_LIMITS, type Problem, type Solution } from "./problem.ts";

export type BuiltIn = Problem & Required<Pick<Problem, "solver" | "home">>;

export const PROBLEMS: BuiltIn[] = [
  entry(bishop, "packages/bishop", "fixtures/bishop", bishopMistakes, {
    "textbook.cpp": "AC",
    "tuned.cpp": "AC",
    "wrong/rescans.cpp": "TLE",
    "wrong/steps.cpp": "WA",
    // On a slow machine its time runs out before its memory.
    "requeues-equal-distance": "rejected",
  }),
  entry(misholovac, "packages/misholovac", "fixtures/misholovac", misholovacMistakes, {
    "textbook.cpp": "AC",
    "wrong/race.cpp": "WA",
  }),
  entry(portal, "packages/portal", "fixtures/portal", portalMistakes, {
    "textbook.cpp": "AC",
    "tuned.cpp": "AC",
    "wrong/walks.cpp": "WA",
    // Subtask 3 has one map and no void, and the first two have only small maps.
    "void-stops-shots": 10,
    "outer-wall-takes-no-portal": 10,
    "carries-on-after-a-stop": 10,
    "state-left-from-the-last-map": 10,
    "long-shot-upwards": 70,
    "short-flood": 60,
  }),
];

/** `declared` is as a problem file's `solutions`. It names sources in the package's folder of that name, or `wrong`'s mistakes. */
function entry(
  solver: AnyGridProblem,
  home: string,
  fixtures: string,
  wrong?: WrongSolutions,
  declared: Record<string, Claim> = {},
): BuiltIn {
  const folder = join(ROOT, home, "solutions");
  const runner = join(ROOT, "tools", "problem", "mistake.ts");
  const mistakes = pathToFileURL(join(folder, "wrong.ts")).href;
  const solutions = Object.entries({ ...wrong?.verdicts, ...declared }).flatMap(
    ([name, claim]): Solution[] => {
      if (!wrong?.verdicts[name]) return [{ name, claim, program: join(folder, name) }];
      const command = [Deno.execPath(), "run", "--allow-read", runner, mistakes, name];
      // Only a clone can run a mistake as a program.
      return existsSync(runner) ? [{ name, claim, program: { command } }] : [];
    },
  );
  return {
    ...problemOf(solver),
    ...{ solver, home, wrong, solutions },
    fixtures: join(ROOT, fixtures),
    isTrap: (name) => !name.startsWith("sample"),
    statement: [join(ROOT, home, "statement.md")].find(existsSync),
  };
}

export function problemOf(solver: AnyGridProblem): Problem {
  const { name, format, families, limits, subtasks = [{ points: 100, values: {} }] } = solver;
  const library = libraryOf(solver);
  const comparison = { by: solver.comparison };
  return {
    ...{ name, format, families, comparison, solver },
    size: largestSide(format),
    limits: { ...limits ?? DEFAULT_LIMITS, guessed: { seconds: !limits, mebibytes: !limits } },
    subtasks: subtasks.map(({ points, values }) => ({
      points,
      values,
      format: Object.keys(values).length === 0
        ? format
        : { ...format, values: { ...format.values, ...values } },
    })),
    programs: { otherReferences: [] },
    generators: [],
    solutions: [],
    oracle: {
      prepare: () => Promise.resolve(),
      isForkable: () => true,
      validation: { offered: 0, refused: 0 },
      refusal: () => Promise.resolve(undefined),
      answers: (input) => Promise.resolve(lines(library.answer(input))),
      fault: ({ expected }, output) =>
        Promise.resolve(difference(expected, printed(output), comparison)),
    },
  };
}
