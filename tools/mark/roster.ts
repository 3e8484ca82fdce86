/** Finds each student's solution in a class's folder or zip. */
import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import { attempt } from "../attempt.ts";
import type { Entry } from "../files.ts";
import { filesUnder, identityOf, isFile, isWithin, read, replace, subfoldersOf } from "../files.ts";
import { warn } from "../output.ts";
import { BadZip, isZip, ROOM, type Room, type Unzipper } from "../unzip.ts";
import { chosen, picked, programsAmong } from "./choose.ts";
import type { Sent, Submission } from "./submissions.ts";
import { isHeader, isSource, latest, mayStart, submissionsOf, withoutTxt } from "./submissions.ts";

export interface Student {
  name: string;
  /** Moodle's or Canvas's. */
  id?: string;
  /** A name for the student's page that no file system objects to, or confuses with another's. */
  page: string;
  /** The file to mark, or else why there is none. */
  source?: Entry;
  whyUnmarked?: string;
  /** The student's other programs, one of which may be the one that was meant. */
  rivals?: Entry[];
  /** Where those lie, with copies of the student's other files and nothing else. */
  folder?: string;
}

type Found = Pick<Student, "source" | "whyUnmarked" | "rivals" | "folder">;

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

/** The state of reading a class. */
interface Intake extends Wanted, Pick<Roster, "unplaced"> {
  unzipper: Unzipper;
}

/** The same, for one student's zips. */
interface Opening extends Intake {
  room: Room;
  /** Why each zip that could not be opened could not. */
  failures: string[];
}

const MAX_ZIP_DEPTH = 3;
const MAX_LISTED = 8;
const MAX_RIVALS = 5;
/** A program may need any small file beside it, such as go.mod. */
const MAX_DATA_BYTES = 1 << 20;
/** What editors and package managers put into a project. */
const CLUTTER = /(^|\/)(venv|site-packages|node_modules|CMakeFiles|cmake-build-[^/]*)\//;
/** What some file system or address does not take in a name. */
const UNSAFE = /[\\/:*?"<>|%#\p{C}]|^(?=(con|prn|aux|nul|com\d|lpt\d)$)/giu;
const NOT_A_SOURCE = "not a source file in a known language";
const NO_SOURCE = "no source file in a known language";

export async function rosterOf(path: string, wanted: Wanted, unzipper: Unzipper): Promise<Roster> {
  const unplaced: string[] = [];
  const intake = { ...wanted, unzipper, unplaced };
  const folder = isFile(path) ? await unpackedClass(path, intake) : resolve(path);
  const { mine = [], theirs = [] } = Object.groupBy(
    subfoldersOf(folder),
    ([, path]) => identityOf(path) === wanted.out ? "mine" : "theirs",
  );
  const files = filesUnder(folder, (message) => unplaced.push(message.replace(/^warning: /, "")))
    .filter(({ name }) => !mine.some(([out]) => name.startsWith(`${out}/`)))
    .filter(({ name, path }) => {
      const [, own] = theirs.find(([student]) => name.startsWith(`${student}/`)) ?? [];
      // Deno gives no real path that is not UTF-8.
      const [real, home] = [path, own].map((some) => attempt(() => Deno.realPathSync(some!)));
      const isOwn = !own || !real || !!home && isWithin(real, home);
      if (!isOwn) unplaced.push(`${name}: a link that leads out of the student's folder`);
      return isOwn;
    });
  const { submissions, strays } = submissionsOf(theirs.map(([name]) => name), files);
  unplaced.push(...strays.map(({ name }) => `${name}: ${NOT_A_SOURCE}`));

  const students: Student[] = [];
  const pages = new Set<string>();
  for (const submission of submissions) {
    const { name, id, sentAs } = submission;
    const found = await sourceOf(submission, intake).catch((error): Found => {
      // What is wrong with one student's files costs only that student.
      if (error instanceof InputError) return { whyUnmarked: error.message };
      throw error;
    });
    // It may as well be the teacher's tests.zip.
    if (sentAs === "zip" && found.whyUnmarked === NO_SOURCE) continue;
    students.push({ name, id, page: newPage(name, pages), ...found });
  }
  students.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
  return { students, unplaced };
}

async function unpackedClass(path: string, { unzipper, unplaced }: Intake): Promise<string> {
  const { folder, skipped, hasLegacyNames } = await unzipper.unpack(path);
  unplaced.push(...skipped.map(([name, why]) => `${name}: ${why}`));
  if (hasLegacyNames) {
    warn("warning: the zip's names are not UTF-8; if they come out wrong, give --encoding");
  }
  // A zip that was made of the class's folder has that folder at its top.
  const [only, other] = subfoldersOf(folder);
  const isWrapped = only && !other && filesUnder(folder, () => {}, false).length === 0 &&
    submissionsOf([only[0]], []).submissions[0].name === only[0];
  return isWrapped ? only[1] : folder;
}

/** The file to mark, or why there is none. The student's other files go into `unplaced`. */
async function sourceOf(submission: Submission, intake: Intake): Promise<Found> {
  const { files: sent, sentAs, isShared } = submission;
  const { names, pick, unzipper, unplaced } = intake;
  const opening: Opening = { ...intake, room: { ...ROOM.student }, failures: [] };
  const files = await withZipsOpened(sent, opening);
  const folder = unzipper.newFolder();
  const sources = copiedTo(folder, latest(files)).filter(({ original }) => isSource(original));
  const named = pick === undefined || sentAs === "source" ? sources : picked(sources, pick);
  const candidates = isShared ? programsAmong(named) : chosen(named, names);
  const source = candidates.length === 1 ? candidates[0] : undefined;
  const whyUnmarked = candidates.length > 1 ? severalPrograms(candidates) : opening.failures[0] ??
    (sources.length > 0 ? `no source file is named ${quote(pick ?? "")}` : NO_SOURCE);
  const others = files.filter(({ shown, original }) =>
    shown !== source?.shown && !(source && isHeader(original))
  ).sort((one, other) => +isCode(other) - +isCode(one));
  for (const { shown, original } of others.slice(0, MAX_LISTED)) {
    const unused = isSource(original) ? whyUnmarked : NOT_A_SOURCE;
    unplaced.push(`${shown}: ${source ? `${source.name} was marked` : unused}`);
  }
  if (others.length > MAX_LISTED) {
    unplaced.push(`and ${count(others.length - MAX_LISTED, "more file")} beside those`);
  }
  if (!source) return { whyUnmarked };
  const rivals = sources.filter((file) => file !== source && mayStart(file));
  return { source, folder, rivals: rivals.slice(0, MAX_RIVALS) };
}

function severalPrograms(files: Sent[]): string {
  const some = files.slice(0, 4).map(({ name }, at) => at < 3 ? quote(name) : "...").join(", ");
  const remedy = "name one with --pick, or unpack the class and delete the others";
  return `several programs (${some}); ${remedy}`;
}

/** A zip counts as a folder of its name. */
async function withZipsOpened(files: Sent[], opening: Opening, depth = 1): Promise<Sent[]> {
  const { unzipper, room, unplaced, failures } = opening;
  const zips = new Set(latest(files).filter(({ name }) => isZip(name) && !CLUTTER.test(name)));
  const all: Sent[] = [];
  for (const zip of files) {
    if (!zips.has(zip) || depth > MAX_ZIP_DEPTH) {
      all.push(zip);
      continue;
    }
    try {
      const { folder, skipped } = await unzipper.unpack(zip.path, room);
      unplaced.push(...skipped.map(([name, why]) => `${zip.shown}/${name}: ${why}`));
      const inner = filesUnder(folder, () => {}).map(({ name, path }) => ({
        ...zip,
        path,
        name: `${zip.name}/${name}`,
        shown: `${zip.shown}/${name}`,
        original: `${zip.original}/${withoutTxt(name)}`,
      }));
      all.push(...await withZipsOpened(inner, opening, depth + 1));
    } catch (error) {
      if (!(error instanceof BadZip)) throw error;
      failures.push(new BadZip(zip.name, error.why).message);
      unplaced.push(`${zip.shown}: ${error.why}`);
    }
  }
  return all;
}

function isCode({ original }: Sent): boolean {
  return (isSource(original) || isHeader(original)) && !CLUTTER.test(original);
}

/** Copies, under the names by which they find each other. */
function copiedTo(folder: string, files: Sent[]): Sent[] {
  const isNeeded = (file: Sent): boolean =>
    isCode(file) ||
    !CLUTTER.test(file.original) && !isZip(file.name) && statSync(file.path).size <= MAX_DATA_BYTES;
  return files.filter(isNeeded).map((file) => {
    const path = join(folder, file.original);
    replace(path, read(file.path));
    return { ...file, path };
  });
}

function newPage(name: string, taken: Set<string>): string {
  const safe = [...name.replace(UNSAFE, "_")].slice(0, 50).join("");
  let page = safe;
  for (let number = 2; taken.has(page.normalize().toLowerCase()); number++) {
    page = `${safe}-${number}`;
  }
  taken.add(page.normalize().toLowerCase());
  return `${page}.html`;
}
