import { Buffer } from "node:buffer";
import { join } from "node:path";
import { InputError } from "@gridproof/grid-core";
import type { Case } from "../cases/case.ts";
import type { Context } from "../cases/context.ts";
import { temporaryFolder } from "../cleanup.ts";
import { replace } from "../files.ts";
import { type Grade, grade, onSuite, type Terms } from "../judge/grade.ts";
import { Contradiction } from "../problem/problem.ts";
import { build } from "../run/build/build.ts";
import { BY_EXTENSION, extensionOf } from "../run/build/languages.ts";
import { cutoffsFor, limitsOfSource } from "../run/limits.ts";

/** What every student's solution is held to. */
export interface Exam {
  context: Context;
  suite: Case[];
  terms: Terms;
  shrinkSeconds: number;
}

export function gradeOn({ context, suite, terms }: Exam, path: string): Promise<Grade> {
  return grade(context, path, terms, onSuite(context, suite));
}

/** Whether a case is one of the setter's tests, a twin of one, or has the same input. A sample is public. */
export function isSecret({ suite }: Exam, { group, input, shrunk }: Case): boolean {
  const isSame = (one: Case): boolean => Buffer.compare(one.input, input) === 0;
  if (group === "sample" && !shrunk) return false;
  return group === "test" || suite.some((one) => one.group === "test" && isSame(one));
}

/** A compiler that is out of order, or that needs more than the sandbox shows, must cost no student a mark. */
export async function refuseBrokenToolchain(exam: Exam, source: string): Promise<void> {
  using folder = temporaryFolder();
  const { name, empty } = BY_EXTENSION[extensionOf(source)];
  const path = join(folder.path, `main${extensionOf(source)}`);
  replace(path, empty);
  const sandbox = exam.terms.sandbox && { ...exam.terms.sandbox, shown: [folder.path] };
  const limits = limitsOfSource(exam.terms.limits, source);
  const said = await exam.context.pool.use(async (runner) => {
    const program = await build(path, { ...limits, sandbox }, runner);
    const run = await runner.run(program, new Uint8Array(), cutoffsFor(limits));
    return run.exitCode === 0 || run.stopped ? undefined : run.stderr.trim();
  }).catch((error) => error.message);
  if (said === undefined) return;
  const where = sandbox ? " in the sandbox" : "";
  throw new InputError(`even an empty program in ${name} fails${where}: ${said.slice(0, 200)}`);
}

/** A mark stands even if its explanation fails. But every student's may rest on a contradiction. */
export function rethrowContradiction(error: unknown): undefined {
  if (error instanceof Contradiction) throw error;
}
