/** Every built-in problem, a line each. */
import { existsSync } from "node:fs";
import { join } from "node:path";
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
import { DEFAULT_LIMITS, type Problem } from "./problem.ts";

export type BuiltIn = Problem & Required<Pick<Problem, "solver" | "home">>;

export const PROBLEMS: BuiltIn[] = [
  entry(bishop, "packages/bishop", "fixtures/bishop", bishopMistakes),
  entry(misholovac, "packages/misholovac", "fixtures/misholovac", misholovacMistakes),
  entry(portal, "packages/portal", "fixtures/portal", portalMistakes),
];

function entry(
  solver: AnyGridProblem,
  home: string,
  fixtures: string,
  wrong?: WrongSolutions,
): BuiltIn {
  const ifThere = (name: string): string | undefined => [join(ROOT, home, name)].find(existsSync);
  return {
    ...problemOf(solver),
    ...{ solver, home, wrong },
    fixtures: join(ROOT, fixtures),
    isTrap: (name) => !name.startsWith("sample"),
    solutions: ifThere("solutions"),
    statement: ifThere("statement.md"),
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
    programs: {},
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
