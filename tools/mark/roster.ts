/** Finds each student's solution in a class's folder. */
import { basename, extname } from "node:path";
import { type Entry, filesUnder, identityOf, subfoldersOf } from "../files.ts";
import { languagesOf } from "../run/build/languages.ts";

export interface Student {
  name: string;
  /** A name for the student's page that no file system objects to, or confuses with another's. */
  page: string;
  /** None where no one file could be chosen. */
  source?: Entry;
}

export interface Roster {
  students: Student[];
  /** The files that are nobody's solution, each with the reason. */
  unplaced: string[];
}

/** `out` is the identity of the folder for the marks, which may lie in this one. */
export function rosterOf(folder: string, problem: string, out?: string): Roster {
  const unplaced: string[] = [];
  const files = filesUnder(folder, (message) => unplaced.push(message.replace(/^warning: /, "")));
  const isSource = ({ name }: Entry): boolean => languagesOf(name).length > 0;
  const stemOf = (name: string): string => basename(name, extname(name));

  const found = files.filter(({ name }) => !name.includes("/")).flatMap((file) => {
    if (isSource(file)) {
      return [{ name: stemOf(file.name), fullName: file.name, source: file as Entry | undefined }];
    }
    unplaced.push(`${file.name}: not a source file in a known language`);
    return [];
  });
  for (const [name] of subfoldersOf(folder).filter(([, path]) => identityOf(path) !== out)) {
    const own = files.filter((file) => file.name.startsWith(`${name}/`));
    const sources = own.filter(isSource);
    const [source] = ["", problem, "main", "solution"].map((stem, at) =>
      at === 0
        ? sources
        : sources.filter(({ name }) =>
          stemOf(name).toLowerCase() === stem.toLowerCase()
        )
    ).find(({ length }) => length === 1) ?? [];
    found.push({ name, fullName: `${name}/`, source });
    for (
      const file of own.filter((file) =>
        file !== source && !(source && /\.h(pp)?$/i.test(file.name))
      )
    ) {
      const why = source
        ? `${basename(source.name)} was marked`
        : isSource(file)
        ? `one of several sources; name one ${problem} or main`
        : "not a source file in a known language";
      unplaced.push(`${file.name}: ${why}`);
    }
  }

  const pages = new Set<string>();
  const students = found.map(({ name, fullName, source }) => {
    // Two files of one name are both marked, since either may be the one that was meant.
    if (found.filter((other) => other.name === name).length > 1) name = fullName;
    const safe = [
      ...name.replace(/[\\/:*?"<>|%#\p{C}]|^(?=(con|prn|aux|nul|com\d|lpt\d)$)/giu, "_"),
    ].slice(0, 50).join("");
    let page = safe;
    for (let number = 2; pages.has(page.normalize().toLowerCase()); number++) {
      page = `${safe}-${number}`;
    }
    pages.add(page.normalize().toLowerCase());
    return { name, page: `${page}.html`, source };
  });
  return {
    students: students.sort((one, other) =>
      one.name.localeCompare(other.name, "en", { numeric: true })
    ),
    unplaced,
  };
}
