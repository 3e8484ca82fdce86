/** Finds each student's solution in a class's folder or zip. */
import { basename, join, posix, resolve } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import {
  type Entry,
  filesUnder,
  identityOf,
  isFile,
  read,
  replace,
  subfoldersOf,
} from "../files.ts";
import { warn } from "../output.ts";
import { chosen, picked } from "./choose.ts";
import {
  isHeader,
  isSource,
  type Sent,
  type Submission,
  submissionsOf,
  withoutTxt,
} from "./submissions.ts";
import { BadZip, isZip, ROOM, type Unzipper } from "./unzip.ts";

export interface Student {
  name: string;
  /** Moodle's or Canvas's. */
  id?: string;
  /** A name for the student's page that no file system objects to, or confuses with another's. */
  page: string;
  /** The file to mark, or else why there is none. */
  source?: Entry;
  whyUnmarked?: string;
}

export interface Roster {
  students: Student[];
  /** The files that are nobody's solution, each with the reason. */
  unplaced: string[];
}

export interface Wanted {
  /** The problem's names, which a solution may have too. */
  names: string[];
  /** The only name that counts. */
  pick?: string;
  /** The identity of the folder for the marks, which may lie in the class's. */
  out?: string;
}

const MAX_ZIP_DEPTH = 3;
const MAX_LISTED = 8;
/** What editors and package managers put into a project. */
const CLUTTER = /(^|\/)(venv|site-packages|node_modules|CMakeFiles|cmake-build-[^/]*)\//;
const NOT_A_SOURCE = "not a source file in a known language";

export async function rosterOf(path: string, wanted: Wanted, unzipper: Unzipper): Promise<Roster> {
  const unplaced: string[] = [];
  const folder = isFile(path) ? await unpackedClass(path, unzipper, unplaced) : resolve(path);
  const { mine = [], theirs = [] } = Object.groupBy(
    subfoldersOf(folder),
    ([, path]) => identityOf(path) === wanted.out ? "mine" : "theirs",
  );
  const files = filesUnder(folder, (message) => unplaced.push(message.replace(/^warning: /, "")))
    .filter(({ name }) => !mine.some(([out]) => name.startsWith(`${out}/`)));
  const { submissions, strays } = submissionsOf(theirs.map(([name]) => name), files);
  unplaced.push(...strays.map(({ name }) => `${name}: ${NOT_A_SOURCE}`));

  const students: Student[] = [];
  const pages = new Set<string>();
  for (const submission of submissions) {
    const { name, id } = submission;
    const found = await sourceOf(submission, wanted, unzipper, unplaced).catch((error) => {
      // What is wrong with one student's files costs only that student.
      if (error instanceof InputError) return error.message;
      throw error;
    });
    const outcome = typeof found === "string" ? { whyUnmarked: found } : { source: found };
    students.push({ name, id, page: newPage(name, pages), ...outcome });
  }
  students.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
  return { students, unplaced };
}

async function unpackedClass(
  path: string,
  unzipper: Unzipper,
  unplaced: string[],
): Promise<string> {
  const { folder, skipped, hasLegacyNames } = await unzipper.unpack(path, ROOM.download).catch(
    (error) => {
      throw error instanceof BadZip ? cannotUnpack(path, error) : error;
    },
  );
  unplaced.push(...skipped.map(([name, why]) => `${name}: ${why}`));
  if (hasLegacyNames) {
    warn("warning: the zip's names are not UTF-8; if they come out wrong, give --encoding");
  }
  // A zip that was made of the class's folder has that folder at its top.
  const [only, other] = subfoldersOf(folder);
  const isWrapped = only && !other && filesUnder(folder, () => {}, false).length === 0 &&
    !submissionsOf([only[0]], []).submissions[0].id;
  return isWrapped ? only[1] : folder;
}

/** The file to mark, or why there is none. The student's other files go into `unplaced`. */
async function sourceOf(
  { files: sent, isBare }: Submission,
  { names, pick }: Wanted,
  unzipper: Unzipper,
  unplaced: string[],
): Promise<Sent | string> {
  const files = await withZipsOpened(sent, unzipper, unplaced);
  const sources = files.filter(({ original }) => isSource(original) && !CLUTTER.test(original));
  const named = pick === undefined || isBare ? sources : picked(sources, pick);
  const candidates = underOriginalNames(files, named, unzipper);
  const source = candidates.length > 0
    ? chosen(candidates, names)
    : sources.length > 0
    ? `no source file is named ${quote(pick!)}`
    : "no source file in a known language";
  const marked = typeof source === "string" ? undefined : source;
  const others = files.filter(({ shown, original }) =>
    shown !== marked?.shown && !(marked && isHeader(original))
  ).sort((one, other) => +sources.includes(other) - +sources.includes(one));
  for (const { shown, original } of others.slice(0, MAX_LISTED)) {
    const why = marked ? `${marked.name} was marked` : isSource(original) ? source : NOT_A_SOURCE;
    unplaced.push(`${shown}: ${why}`);
  }
  if (others.length > MAX_LISTED) {
    unplaced.push(`and ${count(others.length - MAX_LISTED, "more file")} beside those`);
  }
  return source;
}

/** A zip counts as a folder of its name. */
async function withZipsOpened(
  files: Sent[],
  unzipper: Unzipper,
  unplaced: string[],
  depth = 1,
): Promise<Sent[]> {
  const all: Sent[] = [];
  for (const zip of files) {
    if (!isZip(zip.name) || depth > MAX_ZIP_DEPTH || CLUTTER.test(zip.name)) {
      all.push(zip);
      continue;
    }
    const { folder, skipped } = await unzipper.unpack(zip.path, ROOM.student).catch((error) => {
      throw error instanceof BadZip ? cannotUnpack(zip.name, error) : error;
    });
    unplaced.push(...skipped.map(([name, why]) => `${zip.shown}/${name}: ${why}`));
    const inner = filesUnder(folder, () => {}).map(({ name, path }) => ({
      path,
      name: `${zip.name}/${name}`,
      shown: `${zip.shown}/${name}`,
      original: `${zip.original}/${withoutTxt(name)}`,
    }));
    all.push(...await withZipsOpened(inner, unzipper, unplaced, depth + 1));
  }
  return all;
}

function cannotUnpack(name: string, { message }: BadZip): InputError {
  return new InputError(`cannot unpack ${quote(name)}: ${message}`);
}

/**
 * Where a file has lost its name, all are copied to a folder in which they can find each other.
 * Gives the `sources` as they lie there. Of two with one name, the later stays.
 */
function underOriginalNames(files: Sent[], sources: Sent[], unzipper: Unzipper): Sent[] {
  const code = files.filter(({ original }) =>
    (isSource(original) || isHeader(original)) && !CLUTTER.test(original)
  );
  if (code.every(({ path, original }) => basename(path) === posix.basename(original))) {
    return sources;
  }
  const folder = unzipper.newFolder();
  const copies = new Map<string, Sent>();
  for (const file of [...code, ...sources]) {
    const path = join(folder, file.original);
    replace(path, read(file.path));
    if (sources.includes(file)) copies.set(path, { ...file, path });
  }
  return [...copies.values()];
}

function newPage(name: string, taken: Set<string>): string {
  const safe = [
    ...name.replace(/[\\/:*?"<>|%#\p{C}]|^(?=(con|prn|aux|nul|com\d|lpt\d)$)/giu, "_"),
  ].slice(0, 50).join("");
  let page = safe;
  for (let number = 2; taken.has(page.normalize().toLowerCase()); number++) {
    page = `${safe}-${number}`;
  }
  taken.add(page.normalize().toLowerCase());
  return `${page}.html`;
}
