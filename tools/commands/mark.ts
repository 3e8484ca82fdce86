import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { printable, quote, usageError, type Values } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import { attempt } from "../attempt.ts";
import type { Context } from "../cases/context.ts";
import { closingLines } from "../cases/evidence_text.ts";
import { keptSuiteOf } from "../cases/kept_suite.ts";
import { refuseEmptySubtask, worthOf } from "../cases/suite.ts";
import { temporaryFolder } from "../cleanup.ts";
import { identityOf, isFile, ROOT, tryTo } from "../files.ts";
import { withContext } from "../judge/with_context.ts";
import { marked } from "../mark/marking.ts";
import { OutFolder } from "../mark/out_folder.ts";
import type { Course } from "../mark/pages.ts";
import type { Report } from "../mark/report.ts";
import { type Roster, rosterOf } from "../mark/roster.ts";
import { Fault, print, showProgress, warn } from "../output.ts";
import { hasReference, type Problem } from "../problem/problem.ts";
import { cacheFolder, makeCacheFolder } from "../run/build/cache.ts";
import { libraryFolders, whyNoSandbox } from "../run/process/sandbox.ts";
import { whyMemoryIsUnknown } from "../run/process/wrapper.ts";
import { Unzipper } from "../unzip.ts";
import { problemNamed, refuseExtra, type Subcommand } from "../usage.ts";
import { LIMIT_FLAGS, limitsFromFlags, SHRINK_TIME } from "./flags.ts";

const DEFAULT_SHRINK_SECONDS = 6;

const FLAGS = {
  out: { value: "DIR", help: "where the files go (default: marks)" },
  pick: {
    value: "NAME",
    help: "mark each student's file of this name, as A for A.cpp or A/main.py",
  },
  encoding: {
    value: "NAME",
    help: "of the names in an old zip that does not say, such as gbk or ibm866",
    read: knownEncoding,
  },
  "no-sandbox": { help: "let the solutions read and change all that you can, the marks too" },
  ...LIMIT_FLAGS,
  "shrink-time": {
    ...SHRINK_TIME,
    help: `seconds for shrinking each counterexample (default: ${DEFAULT_SHRINK_SECONDS})`,
  },
};

interface Marking extends Roster {
  files: OutFolder;
  /** The folders that no solution may see. It is missing if there is no sandbox. */
  hidden?: string[];
  flags: Values<typeof FLAGS>;
}

export const mark: Subcommand<typeof FLAGS> = {
  summary: "score a class's solutions, with a page for each student",
  usage: `Usage: gridproof mark PROBLEM CLASS [FLAGS]

CLASS is the zip that Moodle or Canvas gives you, or a folder or zip with a source file, a subfolder
or a zip for each student. Writes marks.csv, index.html, and a page for each student in students/.
They are kept up to date, so Ctrl-C loses nothing finished. Earlier runs are kept in earlier/.

Each solution is built and run in a sandbox, which needs Linux and bubblewrap.`,
  flags: FLAGS,
  notes: "Exit status: 0 every student is marked, 1 one could not be, 2 it could not run.",

  async run(flags, words, more) {
    const [name, folder, extra] = [...words, ...more];
    const problem = problemNamed(name);
    if (folder === undefined) throw usageError("expected a folder or a zip of solutions");
    refuseExtra(extra);
    const { out = "marks", pick, encoding } = flags;
    if (!hasReference(problem)) {
      throw new InputError("marking needs answers, so name a reference in the problem file");
    }
    if (!flags["no-sandbox"]) refuseWithoutSandbox();
    const outside = existsSync(out) ? tryTo("read", out, () => identityOf(out)) : undefined;
    using scratch = temporaryFolder();
    const names = [problem.name, basename(problem.file ?? problem.name).replace(/\.ya?ml.*/i, "")];
    const unzipper = new Unzipper(scratch.path, encoding);
    const roster = await rosterOf(folder, { names, pick, out: outside }, unzipper);
    for (const line of roster.unplaced) warn(`not marked: ${printable(line)}`);
    if (roster.students.length === 0) {
      throw new InputError(`${quote(folder)} has no source files and no subfolders`);
    }
    using files = new OutFolder(out);
    const hidden = flags["no-sandbox"] ? undefined : privateFolders(problem, folder, out);
    const marking = { ...roster, files, hidden, flags };
    return await withContext(problem, flags, (context) => markClass(context, marking));
  },
};

function refuseWithoutSandbox(): void {
  const why = whyNoSandbox();
  if (!why) return;
  throw new Fault(`cannot start a sandbox: ${why}`, [
    "It needs Linux or WSL 2, and bubblewrap 0.8 or later: sudo apt install bubblewrap",
    "On Ubuntu 24.04 and later: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0",
    "In Docker, start the container with --security-opt for seccomp, apparmor and systempaths, each =unconfined",
    "--no-sandbox goes on without one. A solution can then read and change all that you can.",
  ]);
}

/** A sandbox shows /usr and the folders of libraries, and these may lie there. */
function privateFolders({ file, tests, programs }: Problem, ...more: string[]): string[] {
  // Only a folder that is there can be hidden.
  attempt(makeCacheFolder);
  const ours = [ROOT, tmpdir(), cacheFolder()];
  const folders = [file, tests, ...Object.values(programs).flat(), ...more, ...ours]
    .flatMap((path) => path && existsSync(path) ? Deno.realPathSync(path) : [])
    .map((path) => isFile(path) ? dirname(path) : path);
  const library = libraryFolders().find((folder) => folders.includes(folder));
  if (!library) return folders;
  throw new Fault(`the solutions may not see ${quote(library)}, which holds files of yours`, [
    "A variable such as CPATH or PYTHONPATH names it. Unset that, or give the library a folder of its own.",
  ]);
}

/** Returns the exit status. */
async function markClass(context: Context, marking: Marking): Promise<number> {
  const { students, unplaced, files, hidden, flags } = marking;
  const { problem, oracle, pool } = context;
  const limits = limitsFromFlags(problem.limits, flags);
  const shrinkSeconds = flags["shrink-time"] ?? DEFAULT_SHRINK_SECONDS;
  await oracle.prepare(pool);
  const suite = await keptSuiteOf(context);
  refuseEmptySubtask(problem, suite);
  const whyNoMemory = whyMemoryIsUnknown();
  const unchecked = suite.filter(({ expected }) => expected === undefined).length;
  const { lines, weaknesses } = worthOf(context, suite);
  const caveats = [
    unchecked > 0 &&
    `On ${count(unchecked, "case")} the reference is too slow, so no answers were compared.`,
    whyNoMemory &&
    `Memory was not measured, so a solution that uses too much may pass; ${whyNoMemory}.`,
  ].filter((caveat) => typeof caveat === "string");
  const course: Course = {
    problem,
    limits,
    unplaced,
    isMemoryMeasured: !whyNoMemory,
    caveats: [...caveats, ...weaknesses.map((weakness) => `The tests are weak: ${weakness}`)],
  };
  caveats.forEach((caveat) => warn(`warning: ${caveat}`));

  const reports: Report[] = students;
  const waiting = reports.values();
  let done = 0;
  await Promise.all(Array.from({ length: pool.size }, async () => {
    for (const report of waiting) {
      const label = `${printable(report.name)} (${reports.indexOf(report) + 1}/${reports.length})`;
      const sandbox = hidden && { hidden, shown: [report.folder!] };
      const exam = { context, suite, terms: { limits, label, sandbox }, shrinkSeconds };
      Object.assign(report, await marked(report, exam));
      files.save(course, reports, report);
      showProgress("");
      print(printable(`[${++done}/${reports.length}] ${report.name}: ${resultOf(report)}`));
      for (const hint of report.missing ?? []) warn(`warning: ${printable(report.name)}: ${hint}`);
    }
  }));
  if (files.earlier) print(`The run before is now in ${quote(files.earlier)}.`);
  const wrote = `Wrote marks.csv, index.html and students/ to ${quote(files.path)}`;
  print([...lines, ...closingLines(wrote, weaknesses)].join("\n"));
  return reports.every(({ grade }) => grade) ? 0 : 1;
}

function resultOf({ grade, reason, whyUnmarked }: Report): string {
  if (!grade) return `not marked: ${whyUnmarked}`;
  return `${grade.score.total}, ${grade.verdict}${reason ? ` (${reason})` : ""}`;
}

function knownEncoding(encoding: string): string {
  if (attempt(() => new TextDecoder(encoding))) return encoding;
  throw usageError(`--encoding needs one such as gbk or ibm866, found ${quote(encoding)}`);
}
