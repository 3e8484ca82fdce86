import { existsSync } from "node:fs";
import { basename } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { closingLines } from "../cases/evidence_text.ts";
import { refuseEmptySubtask, storable, suiteOf, worthOf } from "../cases/suite.ts";
import { filesUnder, isFile, replace } from "../files.ts";
import { type Grade, grade } from "../judge/grade.ts";
import { print, showProgress, warn } from "../output.ts";
import { languagesOf } from "../run/build/languages.ts";
import type { Pool } from "../run/process/pool.ts";
import { refuseChoice } from "../usage.ts";
import { convictions } from "./choose.ts";
import { hydro } from "./hydro.ts";
import { icpc } from "./icpc.ts";
import { luogu } from "./luogu.ts";
import { type Exporter, idOf, type Wishes } from "./package.ts";
import { zipOf } from "./zip.ts";

export interface Order extends Wishes {
  format: string | undefined;
  out: string | undefined;
  /** More solutions to judge: a file, or a folder tree. */
  solutions: string | undefined;

  mayReplace: boolean;
}

const EXPORTERS = new Map<string | undefined, Exporter>(Object.entries({ icpc, hydro, luogu }));

export async function exportProblem(order: Order, pool: Pool): Promise<void> {
  const { problem, format, isScored, out = `${idOf(problem.name)}.zip` } = order;
  const exporter = EXPORTERS.get(format) ??
    refuseChoice("a --format", [...EXPORTERS.keys()] as string[], format);
  if (!order.mayReplace) refuseTaken(out);
  exporter.check?.(problem);
  const { reference } = problem.programs;
  const own = !exporter.hasSubmissions
    ? []
    : reference
    ? [reference]
    : sourcesIn(problem.solutions).filter((path) => !path.endsWith(".ts"));
  const paths = new Set([...own, ...sourcesIn(order.solutions)]);

  await problem.oracle.prepare(pool);
  const whole = await suiteOf(problem, pool);
  const suite = storable(problem, whole);
  if (isScored || exporter !== icpc) refuseEmptySubtask(problem, suite);
  const limits = { ...order.limits, guessed: undefined };
  const grades = new Map(
    await Promise.all(Array.from(paths, async (path): Promise<[string, Grade]> => {
      showProgress("judging the solutions");
      return [path, await grade(problem, suite, path, { limits, pool, goesOnAfter: ["WA", "RE"] })];
    })),
  );
  showProgress("");
  const notes: string[] = [];
  const files = exporter.files({
    ...{ ...order, limits, suite, grades },
    points: problem.subtasks.map(({ points }) => points),
    convicts: convictions(problem, grades),
    note: (message) => notes.push(message),
  });
  if (problem.files) {
    const names = Object.values(problem.files).map(quote).join(" and ");
    notes.push(
      `the package uses the standard streams, so a solution that needs ${names} fails there${
        exporter.hasSubmissions ? ", even one that is packed as accepted" : ""
      }.`,
    );
  }
  if (exporter === icpc && !/^[a-z0-9]+\.zip$/.test(basename(out))) {
    notes.push(
      "the zip's name becomes the problem's id, which should be small letters and digits.",
    );
  }
  const zip = zipOf(files);
  // The name may have been taken meanwhile.
  if (!order.mayReplace) refuseTaken(out);
  replace(out, zip);
  for (const note of notes) warn(`note: ${note}`);
  const cases = Object.keys(files).filter((name) => name.endsWith(".in")).length;
  const packed = new Set(Object.values(files));
  const { lines, weaknesses } = worthOf(
    problem,
    whole,
    suite.filter(({ input }) => packed.has(input)),
  );
  const wrote = `Wrote ${quote(out)}: ${cases} cases, ${(zip.length / 1e6).toFixed(1)} MB`;
  print([...lines, ...closingLines(wrote, weaknesses)].join("\n"));
}

function sourcesIn(path: string | undefined): string[] {
  if (path === undefined) return [];
  if (isFile(path)) return [path];
  const files = filesUnder(path, warn).filter(({ name }) => languagesOf(name).length > 0);
  return files.map(({ path }) => path);
}

function refuseTaken(path: string): void {
  if (existsSync(path)) {
    throw new InputError(`${quote(path)} is there already; --force replaces it`);
  }
}
