import type { Case } from "../cases/case.ts";
import type { Context } from "../cases/context.ts";
import { type Grade, grade, onSuite, type Terms } from "../judge/grade.ts";

/** What every student's solution is held to. */
export interface Exam {
  context: Context;
  suite: Case[];
  terms: Terms;
}

export function gradeOn({ context, suite, terms }: Exam, path: string): Promise<Grade> {
  return grade(context, path, terms, onSuite(context, suite));
}
