import { existsSync, linkSync, renameSync, rmSync, statSync } from "node:fs";
import { basename } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { atTheEnd } from "../cleanup.ts";
import { attempt, filesUnder, replace } from "../files.ts";
import { settingOf } from "../judge/cases.ts";
import { subtasksOf } from "../judge/families.ts";
import { type Grade, grade } from "../judge/grade.ts";
import { languagesOf } from "../judge/languages.ts";
import type { Pool } from "../judge/process/pool.ts";
import { storable, suiteOf } from "../judge/suite.ts";
import type { Limits } from "../judge/verdict.ts";
import { print, showProgress, warn } from "../output.ts";
import type { Subject } from "../subject.ts";
import { refuseChoice } from "../usage.ts";
import { convictions } from "./choose.ts";
import { hydro } from "./hydro.ts";
import { icpc } from "./icpc.ts";
import { luogu } from "./luogu.ts";
import { type Exporter, type Files, idOf } from "./package.ts";

export interface Order {
  subject: Subject;
  format: string | undefined;
  out: string | undefined;
  /** More solutions to judge: a file, or a folder tree. */
  solutions: string | undefined;
  limits: Limits;
  isScored: boolean;
  isCapped: boolean;
  mayReplace: boolean;
}

const EXPORTERS = new Map<string | undefined, Exporter>(Object.entries({ icpc, hydro, luogu }));

export async function exportProblem(order: Order, pool: Pool): Promise<void> {
  const { subject, format, isScored, isCapped, out = `${idOf(subject.problem.name)}.zip` } = order;
  const exporter = EXPORTERS.get(format) ??
    refuseChoice("a --format", [...EXPORTERS.keys()] as string[], format);
  if (existsSync(out) && !order.mayReplace) {
    throw new InputError(`${quote(out)} is there already; --force replaces it`);
  }
  exporter.check?.(subject);
  const { reference } = subject.programs;
  const own = !exporter.hasSubmissions
    ? []
    : reference
    ? [reference]
    : sourcesIn(subject.solutions).filter((path) => !path.endsWith(".ts"));
  const paths = new Set([...own, ...sourcesIn(order.solutions)]);

  const setting = await settingOf(subject, pool);
  const suite = storable(setting, await suiteOf(setting, pool));
  const limits = { ...order.limits, guessed: undefined };
  const grades = new Map(
    await Promise.all(Array.from(paths, async (path): Promise<[string, Grade]> => {
      showProgress("judging the solutions");
      return [path, await grade(setting, suite, path, { limits, pool, goesOnAfter: ["WA", "RE"] })];
    })),
  );
  showProgress("");
  const notes: string[] = [];
  const files = exporter.files({
    ...{ setting, limits, suite, grades, isScored, isCapped },
    points: subtasksOf(subject.problem).map(({ points }) => points),
    convicts: convictions(subject, grades),
    note: (message) => notes.push(message),
  });
  if (exporter === icpc && !/^[a-z0-9]+\.zip$/.test(basename(out))) {
    notes.push(
      "the zip's name becomes the problem's id, which should be small letters and digits.",
    );
  }
  const zip = zipOf(files);
  publish(out, zip, order.mayReplace);
  for (const note of notes) warn(`note: ${note}`);
  const cases = Object.keys(files).filter((name) => name.endsWith(".in")).length;
  print(`Wrote ${quote(out)}: ${cases} cases, ${(zip.length / 1e6).toFixed(1)} MB.`);
}

function sourcesIn(path: string | undefined): string[] {
  if (path === undefined) return [];
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return [path];
  return filesUnder(path, warn).filter(({ name }) => languagesOf(name).length > 0).map(({ path }) =>
    path
  );
}

/** With one date, read by the local clock as a zip wants, the bytes are the same everywhere. */
function zipOf(files: Files): Uint8Array {
  const UNIX = 3;
  const entries: Zippable = {};
  for (const [name, content] of Object.entries(files)) {
    const isText = typeof content === "string";
    const mode = isText && content.startsWith("#!") ? 0o100755 : 0o100644;
    entries[name] = [isText ? new TextEncoder().encode(content) : content, {
      os: UNIX,
      attrs: mode << 16,
    }];
  }
  return zipSync(entries, { level: 3, mtime: new Date(2020, 0, 1, 12) });
}

/** The file appears whole or not at all. */
function publish(path: string, content: Uint8Array, mayReplace: boolean): void {
  const draft = `${path}.${crypto.randomUUID().slice(0, 8)}.part`;
  using _ = atTheEnd(() => existsSync(draft) && rmSync(draft));
  replace(draft, content);
  attempt("write", path, () => {
    try {
      // Unlike renaming, linking fails if the name has been taken meanwhile.
      if (!mayReplace) return linkSync(draft, path);
    } catch (error) {
      // Some file systems have no links.
      if ((error as { code?: string }).code === "EEXIST") throw error;
    }
    renameSync(draft, path);
  });
}
