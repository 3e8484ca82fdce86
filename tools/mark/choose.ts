/** Chooses which of a student's sources to mark. */
import { posix } from "node:path";
import { helpersOf } from "../run/build/helpers.ts";
import { extensionOf } from "../run/build/languages.ts";
import { sourceText } from "../run/build/source.ts";
import { isCompiled, mayStart, type Sent, withoutTxt } from "./submissions.ts";

const WORD = /\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{L}+|\p{N}+/gu;
/** The number of a copy, as in `task2 (1)` or `task2-1`, is no problem's. */
const COPY_NUMBER = / ?\(\d+\)$|(?<=\d)-\d+$/;

/** Those that `--pick` names: by their own name, or else by a word of it, or else by a folder's name. */
export function picked(sources: Sent[], pick: string): Sent[] {
  const wordsOf = (text: string): string =>
    ` ${(text.normalize().match(WORD) ?? []).join(" ").toLowerCase()} `;
  const hasPick = (part: string): boolean =>
    wordsOf(withoutTxt(part).replace(/\.\w+$/, "").replace(COPY_NUMBER, "")).includes(
      wordsOf(pick),
    );
  const tests = [
    (file: Sent) => isNamed(file, pick),
    ({ name }: Sent) => hasPick(posix.basename(name)),
    ({ name }: Sent) => name.split("/").some(hasPick),
  ];
  return tests.map((test) => sources.filter(test)).find(({ length }) => length > 0) ?? [];
}

/** The one with the first of the `names`, or else the only program. If that does not decide, it gives the candidates. */
export function chosen(all: Sent[], names: string[]): Sent[] {
  // A zip beside a source is more often a backup than the solution.
  const depthOf = ({ name }: Sent): number => name.split(/\.zip\//i).length;
  const least = Math.min(...all.map(depthOf));
  const sources = all.filter((file) => depthOf(file) === least);
  if (sources.length <= 1) return sources;
  const runnable = sources.filter(mayStart);
  const programs = programsAmong(sources);
  const named = (files: Sent[]): Sent[][] =>
    [...names, "main", "solution"].map((name) => files.filter((file) => isNamed(file, name)));
  // A test script imports the solution, and is a program too.
  return [...named(programs), ...named(runnable), programs].find(({ length }) => length === 1) ??
    (programs.length > 0 ? programs : named(sources).find(({ length }) => length === 1) ?? sources);
}

function isNamed({ name, original }: Sent, wanted: string): boolean {
  return [name, original].some((path) => {
    const { name: stem, base } = posix.parse(path.normalize().toLowerCase());
    return [stem, base].includes(wanted.normalize().toLowerCase());
  });
}

/** Those that may start, and that no other imports. */
export function programsAmong(all: Sent[]): Sent[] {
  const sources = all.filter(mayStart);
  const imported = sources.flatMap(({ path }) =>
    isCompiled(path) ? [] : [...helpersOf(path, sourceText(path), extensionOf(path)).keys()]
  );
  return sources.filter(({ path }) => !imported.includes(path));
}
