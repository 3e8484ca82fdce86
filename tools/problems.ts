/** Every built-in problem, a line each. */
import { join } from "node:path";
import { bishop } from "@gridproof/bishop/problem";
import { misholovac } from "@gridproof/misholovac/problem";
import { portal } from "@gridproof/portal/problem";
import { ROOT } from "./files.ts";
import { type AnyProblem, builtIn, type Subject } from "./subject.ts";

export interface BuiltIn extends Subject {
  /** Its package, from the root of a clone. */
  home: string;
}

export const PROBLEMS: BuiltIn[] = [
  entry(bishop, "packages/bishop", "fixtures/bishop"),
  entry(misholovac, "packages/misholovac", "fixtures/misholovac"),
  entry(portal, "packages/portal", "fixtures/portal"),
];

function entry(problem: AnyProblem, home: string, fixtures: string): BuiltIn {
  const paths = {
    fixtures: join(ROOT, fixtures),
    solutions: join(ROOT, home, "solutions"),
    statement: join(ROOT, home, "statement.md"),
  };
  return { home, ...builtIn(problem, paths) };
}
