/** Sorts the files of a class's folder by student, as Moodle, Canvas or a teacher has named them. */
import { parse, posix } from "node:path";
import type { Entry } from "../files.ts";
import { extensionOf, languagesOf } from "../run/build/languages.ts";
import { sourceText } from "../run/build/source.ts";
import { isZip } from "../unzip.ts";

/** One of a student's files. Its `name` is the student's own for it, and `shown` is its place in the class's folder. */
export interface Sent extends Entry {
  /** The name that the student's other files know it by. */
  original: string;
  /** Canvas's id for it, which is greater for a later file; or else 0. */
  fileId: number;
}

export interface Submission {
  name: string;
  id?: string;
  files: Sent[];
  /** If it is one file, which is named after the student and not after a problem. */
  sentAs?: "source" | "zip";
  /** Whether its files may be from people who do not work together, as in Moodle's default group. */
  isShared?: boolean;
}

/** What Moodle or Canvas has put into a path. `own` is the rest of it. */
interface Prefix {
  name: string;
  id?: string;
  fileId?: string;
  own?: string;
}

/** A folder for each student, or a prefix before each file's name. The default group has no id. */
const MOODLE = /^(?<name>[^/]+?)(_(?<id>\d+))?_assignsubmission_[a-z]+_?\/?(?<own>.*)$/s;
/** A file's id and name, or else a typed answer. */
const CANVAS_FILE = String.raw`_((?<fileId>\d{3,})_(?<own>[^/]+)|(text|link)\.html)$`;
const ANONYMOUS = new RegExp(`^(LATE_)?(?<name>anon_(?<id>[a-z\\d]{5}))${CANVAS_FILE}`, "is");
/** A short number before the two ids ends the name, as in the group team_2. */
const CANVAS = new RegExp(`^(?<name>[^/]+?(_\\d\\d?)?)(_late)?_(?<id>\\d+)${CANVAS_FILE}`, "is");
/** Canvas numbers a file that is sent again, and after seven gives it a UUID. */
const SENT_AGAIN = /-(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.\w+)+$)/;

/** Windows hides the `.txt` that Notepad adds to `maze.cpp`. */
export function withoutTxt(name: string): string {
  const bare = name.replace(/\.txt$/i, "");
  return isSource(bare) || isHeader(bare) ? bare : name;
}

export function isSource(name: string): boolean {
  return languagesOf(name).length > 0;
}

export function isHeader(name: string): boolean {
  return /\.h(pp)?$/i.test(name);
}

/** In these languages a program has a function `main`. */
export function isCompiled(path: string): boolean {
  return /^\.(cpp|c|java|go|rs)$/.test(extensionOf(withoutTxt(path)));
}

export function mayStart({ path }: Entry): boolean {
  return !isCompiled(path) || /\bmain\s*\(/.test(sourceText(path));
}

/** Each of the `folders` is a student's, even if it is empty. The `strays` are nobody's. */
export function submissionsOf(
  folders: string[],
  files: Entry[],
): { submissions: Submission[]; strays: Entry[] } {
  const lookalikes = lookalikeIds(files);
  const prefixOf = (path: string): Prefix | undefined => {
    const canvas = canvasPrefixOf(path);
    return MOODLE.exec(path)?.groups as Prefix | undefined ??
      (lookalikes.has(canvas?.id) ? undefined : canvas);
  };
  /** By id, or else by the name of the file or folder. */
  const all = new Map<string, Submission>();
  const strays: Entry[] = [];
  const ownerOf = (path: string): [Submission, own: string] | undefined => {
    const { name, id, own } = prefixOf(path) ?? {};
    const key = `${name}/${id ?? "/"}`;
    if (name) return [all.getOrInsert(key, { name, id, files: [], isShared: !id }), own || path];
    const [folder] = /^[^/]*\//.exec(path) ?? [];
    if (folder) {
      const owner = all.getOrInsert(folder, { name: folder.slice(0, -1), files: [] });
      return [owner, path.slice(folder.length)];
    }
    const { name: stem } = parse(withoutTxt(path));
    const sentAs = isZip(path) ? "zip" : isSource(withoutTxt(path)) ? "source" : undefined;
    // A teacher may have unpacked ana.zip where it lies.
    const unpacked = sentAs === "zip" && all.values().find(({ name, id }) => name === stem && !id);
    return sentAs && [unpacked || all.getOrInsert(path, { name: stem, files: [], sentAs }), path];
  };
  for (const folder of folders) ownerOf(`${folder}/`);
  for (const file of files.toSorted((one, other) => +isZip(one.name) - +isZip(other.name))) {
    const [owner, name = ""] = ownerOf(file.name) ?? [];
    if (!owner) strays.push(file);
    // Without its prefix, a folder's name may be "..".
    const original = withoutTxt(posix.join("/", name).slice(1));
    const fileId = +(prefixOf(file.name)?.fileId ?? 0);
    owner?.files.push({ ...file, name, shown: file.name, original, fileId });
  }
  const submissions = Array.from(all, ([key, submission]) => {
    // Two files of one name may be two people's, and either may be the one that was meant.
    const isTwin = !submission.id &&
      all.values().some((other) => other !== submission && other.name === submission.name);
    const isNumbered = submission.files.some(({ fileId }) => fileId);
    return {
      ...submission,
      name: isTwin ? key : submission.name,
      files: isNumbered ? unnumbered(submission.files) : submission.files,
    };
  });
  return { submissions, strays };
}

function canvasPrefixOf(path: string): Prefix | undefined {
  return (ANONYMOUS.exec(path) ?? CANVAS.exec(path))?.groups as Prefix | undefined;
}

/** A teacher's lab3_2026_101_maze.cpp and lab3_2026_102_maze.cpp only look like one student's files from Canvas. */
function lookalikeIds(entries: Entry[]): Set<string | undefined> {
  const all = entries.filter(({ name }) => isSource(withoutTxt(name)) || isZip(name))
    .map((entry) => ({ ...entry, ...canvasPrefixOf(entry.name) })).filter(({ id }) => id);
  const distinct = (files: Prefix[], key: keyof Prefix): number =>
    new Set(files.map((file) => file[key])).size;
  const isReal = (files: (Prefix & Entry)[]): boolean => {
    // In Canvas an id has one name, and its files differ in name and number.
    const count = Math.min(distinct(files, "own"), distinct(files, "fileId"));
    if (distinct(files, "name") > 1 || count < files.length) return false;
    // Where the class has one name or the id may be a year, two programs may be two people's.
    const isYear = /^20\d\d$/.test(files[0].id!);
    if (files.length === 1 || distinct(all, "name") > 1 && !isYear) return true;
    const code = files.map(({ path }) => isZip(path) ? "" : sourceText(path)).join("\n");
    const programs = files.filter(mayStart).map(({ own }) =>
      isYear ? own! : own!.replace(SENT_AGAIN, "")
    )
      .filter((own) =>
        !new RegExp(`(import|from|require)\\W+${RegExp.escape(parse(own).name)}\\b`).test(code)
      );
    return new Set(programs).size <= 1;
  };
  const groups = Map.groupBy(all, ({ id }) => id).values();
  return new Set(groups.filter((files) => !isReal(files)).map(([{ id }]) => id));
}

/** Of files with one original name, the one that was sent last, or else the one with no `.txt`. */
export function latest(files: Sent[]): Sent[] {
  const isPlain = ({ name }: Sent): number => +(name === withoutTxt(name));
  const inOrder = files.toSorted((one, other) =>
    one.fileId - other.fileId || isPlain(one) - isPlain(other)
  );
  const byName = new Map(inOrder.map((file) => [file.original, file]));
  return files.filter((file) => byName.get(file.original) === file);
}

/** `maze-1.cpp` is `maze.cpp` again. But `task-1.cpp` and `task-2.cpp`, with no `task.cpp`, are two files. */
function unnumbered(files: Sent[]): Sent[] {
  const baseOf = ({ original }: Sent): string => original.replace(SENT_AGAIN, "");
  return files.map((file) => {
    const alike = files.filter((other) => baseOf(other) === baseOf(file));
    const isOne = alike.length === 1 || alike.some(({ original }) => original === baseOf(file));
    return isOne ? { ...file, original: baseOf(file) } : file;
  });
}
