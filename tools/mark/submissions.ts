/** Sorts the files of a class's folder by student, as Moodle, Canvas or a teacher has named them. */
import { parse } from "node:path";
import type { Entry } from "../files.ts";
import { languagesOf } from "../run/build/languages.ts";
import { isZip } from "./unzip.ts";

/** One of a student's files. Its `name` is the student's own for it, and `shown` is its place in the class's folder. */
export interface Sent extends Entry {
  /** The name that the student's other files know it by. */
  original: string;
}

export interface Submission {
  name: string;
  id?: string;
  /** The oldest first, where that is known. */
  files: Sent[];
  /** Whether it is one source file, which is named after the student and not after a problem. */
  isBare?: boolean;
}

/** A folder for each student, or a prefix before each file's name. */
const MOODLE = /^([^/]+?)_(\d+)_assignsubmission_[a-z]+_?\/?(.*)$/s;
/** The name, the user's id, the file's id and the file's own name. */
const CANVAS = /^([^/]+?)(?:_late)?_(\d+)_(\d{3,})_([^/]+)$/is;
/** Canvas numbers a file that is sent again. */
const SENT_AGAIN = /-\d+(?=(\.\w+)+$)/;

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

/** Each of the `folders` is a student's, even if it is empty. The `strays` are nobody's. */
export function submissionsOf(
  folders: string[],
  files: Entry[],
): { submissions: Submission[]; strays: Entry[] } {
  /** By id, or else by the name of the file or folder. */
  const all = new Map<string, Submission>();
  const strays: Entry[] = [];
  const ownerOf = (path: string): [Submission, own: string] | undefined => {
    const [, name, id, ...rest] = MOODLE.exec(path) ?? CANVAS.exec(path) ?? [];
    if (id) return [all.getOrInsert(`${name}/${id}`, { name, id, files: [] }), rest.at(-1) || path];
    const [folder] = /^[^/]*\//.exec(path) ?? [];
    const isBare = !folder && isSource(withoutTxt(path));
    if (!folder && !isBare && !isZip(path)) return undefined;
    const owner = { name: folder?.slice(0, -1) ?? parse(withoutTxt(path)).name, files: [], isBare };
    return [all.getOrInsert(folder ?? path, owner), path.slice(folder?.length)];
  };
  for (const folder of folders) ownerOf(`${folder}/`);
  const fileId = ({ name }: Entry): number => +(CANVAS.exec(name)?.[3] ?? 0);
  for (const file of files.toSorted((one, other) => fileId(one) - fileId(other))) {
    const [owner, name] = ownerOf(file.name) ?? [];
    if (!owner) strays.push(file);
    owner?.files.push({ ...file, name: name!, shown: file.name, original: withoutTxt(name!) });
  }
  const submissions = Array.from(all, ([key, submission]) => {
    // Two files of one name may be two people's, and either may be the one that was meant.
    const isTwin = !submission.id &&
      all.values().some((other) => other !== submission && other.name === submission.name);
    const isCanvas = submission.files.some(({ shown }) =>
      CANVAS.test(shown) && !MOODLE.test(shown)
    );
    return {
      ...submission,
      name: isTwin ? key : submission.name,
      files: isCanvas ? unnumbered(submission.files) : submission.files,
    };
  });
  return { submissions, strays };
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
