/** Every built-in problem, a line each. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { wrong as bishopMistakes } from "@gridproof/bishop/wrong";
import { bishop } from "@gridproof/bishop/problem";
import { wrong as misholovacMistakes } from "@gridproof/misholovac/wrong";
import { misholovac } from "@gridproof/misholovac/problem";
import { wrong as portalMistakes } from "@gridproof/portal/wrong";
import { portal } from "@gridproof/portal/problem";
import { ROOT } from "../files.ts";
import type { AnyProblem } from "./input.ts";
import { builtIn, type Subject } from "./problem.ts";

export interface BuiltIn extends Subject {
  /** Its package, from the root of a clone. */
  home: string;
}

export const PROBLEMS: BuiltIn[] = [
  entry(bishop, "packages/bishop", "fixtures/bishop", bishopMistakes),
  entry(misholovac, "packages/misholovac", "fixtures/misholovac", misholovacMistakes),
  entry(portal, "packages/portal", "fixtures/portal", portalMistakes),
];

function entry(
  problem: AnyProblem,
  home: string,
  fixtures: string,
  wrong?: Subject["wrong"],
): BuiltIn {
  const ifThere = (...parts: string[]): string | undefined =>
    [join(ROOT, ...parts)].find((path) => existsSync(path));
  const paths = {
    fixtures: join(ROOT, fixtures),
    solutions: ifThere(home, "solutions"),
    statement: ifThere(home, "statement.md"),
  };
  return { home, wrong, ...builtIn(problem, paths) };
}
