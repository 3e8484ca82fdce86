/** Keeps a suite in the cache, under all that it depends on. */
import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { attempt } from "../attempt.ts";
import { ROOT } from "../files.ts";
import type { Agreement } from "../problem/file/reference.ts";
import { hasReference } from "../problem/problem.ts";
import { keep, MAX_CACHE_BYTES, recall } from "../run/build/cache.ts";
import { contentsOf, fingerprintOf } from "../run/build/fingerprint.ts";
import { allEnded } from "../run/process/in_order.ts";
import type { Case } from "./case.ts";
import type { Context } from "./context.ts";
import { fixedCases } from "./fixed.ts";
import { suiteOf } from "./suite.ts";

/** A suite, with what making it has counted and said. */
interface Entry extends Pick<Context, "validation" | "shortfalls"> {
  cases: Case[];
  agreements: Agreement[];
  notes: string[];
}

/** A setter often changes these keys of a problem file, and no case depends on them. */
const OTHER_KEYS = /^(solutions|statement|author|licence):.*(\n[ \t].*)*\n?/gm;

let release: unknown;

/** The same as `suiteOf`, which it calls only if something has changed. */
export async function keptSuiteOf(context: Context): Promise<Case[]> {
  const { oracle, oracle: { agreements }, validation, shortfalls, notes, note } = context;
  const key = await keyOf(context);
  const entry = key && recall<Entry>(key);
  if (entry) {
    entry.notes.forEach(note);
    entry.shortfalls.forEach((shortfall) => shortfalls.add(shortfall));
    entry.agreements.forEach((agreement, at) => Object.assign(agreements[at], agreement));
    Object.assign(validation, entry.validation);
    const recipes = new Map((await fixedCases(context)).flat().map((one) => [one.name, one]));
    return entry.cases.map((one) => ({ ...one, scaled: recipes.get(one.name)?.scaled }));
  }

  const earlierNotes = notes.size;
  const suite = await suiteOf(context);
  const bytes = suite.reduce((sum, one) => sum + one.input.length + (one.expected?.length ?? 0), 0);
  // After a stall it may lack cases, and a test that was saved meanwhile may or may not be in it.
  if (key && !oracle.hasStalled && bytes < MAX_CACHE_BYTES / 2 && key === await keyOf(context)) {
    const cases = suite.map((one) => ({ ...one, scaled: undefined }));
    keep(key, { cases, agreements, validation, shortfalls, notes: [...notes].slice(earlierNotes) });
  }
  return suite;
}

/** Gives no key if the suite may depend on a file that we do not know of. */
async function keyOf(context: Context): Promise<string | undefined> {
  const { problem, oracle, generators, pool, forks } = context;
  const isGivenPath = generators.some(({ about }) => /\s.*[\\/]/.test(about));
  if (!problem.file || !hasReference(problem) || isGivenPath) return undefined;
  const programs = await allEnded(generators.map(({ program }) => pool.use(program)));
  const fingerprints = [...oracle.builds, ...programs.map(({ build }) => build)].map(fingerprintOf);
  if (fingerprints.includes(undefined)) return undefined;
  // Making the suite says what is wrong with a file that cannot be read.
  return attempt(() =>
    JSON.stringify([
      release ??= ourCode(),
      resolve(problem.file!),
      problem.text.replace(OTHER_KEYS, ""),
      [problem.fixtures, problem.tests].map((path) => path && contentsOf(path)),
      fingerprints,
      forks,
    ])
  );
}

/** A clone's sources, an installed bundle or a standalone binary. Commits share a version's number. */
function ourCode(): unknown {
  const folders = ["tools", "packages", "bin"].map((name) => join(ROOT, name)).filter(existsSync);
  return [folders.map(contentsOf), statSync(Deno.execPath()).mtimeMs];
}
