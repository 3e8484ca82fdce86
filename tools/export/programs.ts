/** A problem's own programs, in the forms that an ICPC package wants. */
import { Buffer } from "node:buffer";
import { basename, dirname, relative, resolve } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import type { Checker } from "../problem/file/checker.ts";
import { ASSERTION, CRASH, PARTLY_RIGHT, THREAD_CRASH } from "../problem/file/opinion.ts";
import type { Build } from "../run/build/build.ts";
import { filled, wordsOf } from "../run/build/command.ts";
import { languagesOf, setterCommand } from "../run/build/languages.ts";
import { edited, sourceBytes } from "../run/build/source.ts";
import { type Files, inFolder, type Material } from "./package.ts";

type Note = Material["note"];

export const INCLUDE = /^([ \t]*#[ \t]*include[ \t]*)(?:"([^"\n]+)"|<([^>\n]+)>)/gm;

/** Reads a checker's $status and what it $said, as ../problem/file/checker.ts does. Exit 1 is the judge's own error. */
const VERDICT = `says() { grep -aEq "$1" "$said"; }
died() { says '${ASSERTION.source}' && exit 43; exit 1; }
says 'partially correct \\(0\\)' && exit 43
says '${PARTLY_RIGHT.source}' && exit 1
case $status in 42 | 43) exit $status ;; esac
[ $status = 0 ] && { says '${THREAD_CRASH.source}' && died; exit 42; }
{ [ $status -gt 128 ] || says '${CRASH.source}'; } && died
case $status in 1 | 2) exit 43 ;; *) exit 1 ;; esac
`;

/** A source and then the files that it needs, by name. All text has LF and a final line break. */
export function sourceFiles(build: Build): Record<string, Buffer> {
  const files = build.language.isNative ? withHeaders(build) : [...build.copies.files];
  return Object.fromEntries(files.map(([name, bytes]) => {
    if (!/^(\w[\w.-]*(\/|$))+$/.test(name)) {
      throw new InputError(
        `cannot pack ${quote(name)}: a package's names have only letters, digits and _ . -`,
      );
    }
    return [name, edited(bytes, (text) => text.replace(/\r\n?/g, "\n").replace(/[^\n]$/, "$&\n"))];
  }));
}

/** Judges search no folder for headers, and DOMjudge flattens a checker's, so all come to lie side by side. */
function withHeaders({ path, copies, headers }: Build): [name: string, bytes: Buffer][] {
  const source = resolve(path);
  const names = new Map([[source, copies.source]]);
  for (const header of new Set(headers).difference(new Set([source]))) {
    let name = relative(dirname(source), header).replace(/^\W+/, "").replace(/[^\w.-]/g, "_");
    // A judge would compile any other ending by itself.
    if (!/\.h(pp)?$/.test(name)) name += ".h";
    while ([...names.values()].includes(name)) name = `_${name}`;
    names.set(header, name);
  }
  return Array.from(names, ([file, name]) => [
    name,
    edited(sourceBytes(file), (text) =>
      text.replace(INCLUDE, (line, start, quoted, bracketed) => {
        const written = Buffer.from(quoted ?? bracketed, "latin1").toString();
        const found = (quoted ? [file, source] : [source])
          .map((from) => names.get(resolve(from, "..", written))).find(Boolean);
        return found ? `${start}"${found}"` : line;
      })),
  ]);
}

/** Our validators may exit with 0 for a valid input, but a package's must with 42. With a `flag` it checks only the groups that pass that. */
export function validatorFiles(build: Build, folder: string, note: Note, flag?: string): Files {
  const gate = flag ? `case " $* " in *" ${flag} "*) ;; *) exit 42 ;; esac\n` : "";
  const script = (run: string): string =>
    `${gate}${run}\ncase $? in 0 | 42) exit 42 ;; *) exit 43 ;; esac\n`;
  return inFolder(folder, scripted(build, note, script));
}

/** A package gives the input, the answer and a folder for feedback, with the output on standard input. */
export function checkerFiles(build: Checker["build"], folder: string, note: Note): Files {
  const call = (run: string): string =>
    build.style === "kattis"
      ? `${run} "$@" 2>"$3/judgeerror.txt"\nstatus=$?\nsaid="$3/judgeerror.txt"\n`
      : `cat >"$3/team.out"\n${run} "$1" "$3/team.out" "$2" >"$3/judgemessage.txt" 2>&1 </dev/null\n` +
        `status=$?\nsaid="$3/judgemessage.txt"\nrm -f "$3/team.out"\n`;
  if ([...build.copies.files.keys()].some((name) => name.includes("/"))) {
    note("DOMjudge flattens a checker's subfolders, so for it keep the files side by side.");
  }
  return inFolder(folder, scripted(build, note, (run) => call(run) + VERDICT));
}

/** The sources, with the scripts `build` and `run`. */
function scripted(build: Build, note: Note, script: (run: string) => string): Files {
  const { path, language, copies } = build;
  if (!language.isNative && !language.run.startsWith("python")) {
    note(`the judge needs ${language.needs} to run ${quote(basename(path))}.`);
  }
  const command = (words: string[]): string =>
    filled(words, {
      source: `$here/${copies.source}`,
      helpers: copies.helpers.map((name) => `$here/${name}`),
      binary: "$here/program",
      build: "$here",
      class: copies.class.replaceAll("$", "\\$"),
      stack: "8000",
      heap: "512",
    }).map((word) => word.includes("$") ? `"${word}"` : word).join(" ");
  // The row that compiled it here comes first. The others are for a judge with another compiler.
  const compilers = [...new Set([language, ...languagesOf(path)])]
    .filter(({ run }) => !run.includes("{source}"))
    .map(({ compile, isNative }) =>
      command(wordsOf(compile! + (isNative ? " -march=native" : "")))
    );
  const head = '#!/bin/sh\nhere=$(cd "$(dirname "$0")" && pwd)\n';
  const run = command(setterCommand(wordsOf(language.run), { javaAsserts: true }));
  return {
    ...sourceFiles(build),
    build: head + (compilers.length > 0 ? `cd "$here"\n${compilers.join(" ||\n")}\n` : ""),
    run: `${head}ulimit -s "$(ulimit -H -s)" 2>/dev/null\n${script(run)}`,
  };
}
