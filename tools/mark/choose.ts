/** Chooses which of a student's sources to mark. */
import { posix } from "node:path";
import { quote } from "@gridproof/grid-core/internal";
import { helpersOf, sourceText } from "../run/build/helpers.ts";
import { languagesOf } from "../run/build/languages.ts";
import type { Sent } from "./submissions.ts";

/** In these a program has a function `main`. */
const COMPILED = [".cpp", ".c", ".java", ".go", ".rs"];

/** Those that `--pick` names: by their own name, or else by a word of it, or else by a folder's name. */
export function picked(sources: Sent[], pick: string): Sent[] {
  const wanted = pick.normalize().toLowerCase();
  const word = new RegExp(`(?<![\\p{L}\\p{N}])${RegExp.escape(wanted)}(?![\\p{L}\\p{N}])`, "u");
  const partsOf = ({ name }: Sent): string[] => name.normalize().toLowerCase().split("/");
  const tests = [
    (file: Sent) => isNamed(file, wanted),
    (file: Sent) => word.test(partsOf(file).at(-1)!.replace(/\.\w+$/, "")),
    (file: Sent) => partsOf(file).slice(0, -1).some((part) => word.test(part)),
  ];
  return tests.map((test) => sources.filter(test)).find(({ length }) => length > 0) ?? [];
}

/** The one that is a program, or else the one that has the first of the `names`. If there is none, it says why. */
export function chosen(sources: Sent[], names: string[]): Sent | string {
  const programs = sources.length > 1 ? programsAmong(sources) : [];
  const candidates = programs.length > 0 ? programs : sources;
  const [only] = [
    candidates,
    ...[...names, "main", "solution"].map((name) =>
      candidates.filter((file) => isNamed(file, name.normalize().toLowerCase()))
    ),
  ].find(({ length }) => length === 1) ?? [];
  if (only) return only;
  const some = candidates.slice(0, 3).map(({ name }) => quote(name)).join(", ");
  return `several programs (${some}${candidates.length > 3 ? ", ..." : ""}); --pick chooses one`;
}

function isNamed({ name, original }: Sent, wanted: string): boolean {
  return [name, original].some((path) => {
    const { name: stem, base } = posix.parse(path.normalize().toLowerCase());
    return stem === wanted || base === wanted;
  });
}

/** Those that no other imports, and that have a `main` where their language needs one. */
function programsAmong(sources: Sent[]): Sent[] {
  const imported = new Set<string>();
  const mayStart = sources.filter(({ path, original }) => {
    const [text, [extension]] = [sourceText(path), languagesOf(original)[0].extensions];
    if (COMPILED.includes(extension)) return /\bmain\s*\(/.test(text);
    for (const helper of helpersOf(path, text, extension, new Set()).keys()) imported.add(helper);
    return true;
  });
  return mayStart.filter(({ path }) => !imported.has(path));
}
