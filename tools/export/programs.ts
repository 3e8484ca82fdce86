/** A problem's own programs, in the forms that an ICPC package wants. */
import { basename, dirname, relative, resolve } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { read } from "../files.ts";
import { headersOf, sourceText, wordsOf } from "../judge/build.ts";
import { javaClasses, languagesOf } from "../judge/languages.ts";
import type { Files, Material } from "./package.ts";

/** A source under a plain name, and the headers that it includes. All text has LF and a final line break. */
export function sourceFiles(path: string, stem: string): Record<string, string> {
  const text = sourceText(read(path));
  const [extension] = languagesOf(path)[0].extensions;
  const folder = dirname(resolve(path));
  const headers = [...headersOf(text, folder)].map(([header, content]) => {
    const name = relative(folder, header).replaceAll("\\", "/");
    if (!/^(\w[\w.-]*(\/|$))+$/.test(name)) {
      throw new InputError(
        `cannot pack ${quote(name)}: a header must lie in its source's folder, under a plain name`,
      );
    }
    return [name, content];
  });
  const name = (extension === ".java" ? javaClasses(text).public : stem) + extension;
  return Object.fromEntries(
    [[name, text], ...headers].map((
      [name, text],
    ) => [name, `${text.replace(/\r\n?/g, "\n").trimEnd()}\n`]),
  );
}

/** Our validators exit with 0 for a valid input, and a package's with 42. */
export function validatorFiles(path: string, folder: string, note: Material["note"]): Files {
  return scripted(path, folder, note, (run) => `${run} && exit 42\nexit 43\n`);
}

/** A package gives the input, the answer and a folder for feedback, with the output on standard input. */
export function checkerFiles(path: string, folder: string, note: Material["note"]): Files {
  return scripted(
    path,
    folder,
    note,
    (run) =>
      `cat >"$3/team.out"\n${run} "$1" "$3/team.out" "$2" >"$3/judgemessage.txt" 2>&1 </dev/null\n` +
      `status=$?\nrm -f "$3/team.out"\ncase $status in 0) exit 42 ;; 1 | 2) exit 43 ;; *) exit 1 ;; esac\n`,
  );
}

function scripted(
  path: string,
  folder: string,
  note: Material["note"],
  script: (run: string) => string,
): Files {
  const sources = sourceFiles(path, "main");
  const [[file, text]] = Object.entries(sources);
  const { compile, run, needs, sanitizes } = languagesOf(path).find(({ when }) =>
    when?.test(text) ?? true
  )!;
  if (!sanitizes && !file.endsWith(".py")) {
    note(`the judge needs ${needs} to run ${quote(basename(path))}.`);
  }
  const values: Record<string, string> = {
    source: `$here/${file}`,
    binary: "$here/program",
    build: "$here",
    folder: "$here",
    class: javaClasses(text).class.replaceAll("$", "\\$"),
    stack: "8000",
    heap: "512",
  };
  const command = (template: string): string =>
    wordsOf(template).map((word) =>
      word.includes("{") ? `"${word.replace(/\{(\w+)\}/g, (_, name) => values[name])}"` : word
    ).join(" ");
  const head = '#!/bin/sh\nhere=$(cd "$(dirname "$0")" && pwd)\n';
  return Object.fromEntries(
    Object.entries({
      ...sources,
      // Judges' compilers are often older than the newest standard.
      build: head +
        (run.includes("{source}") ? "" : `${command(compile!.replace("gnu++2b", "gnu++20"))}\n`),
      run: `${head}ulimit -s "$(ulimit -H -s)" 2>/dev/null\n${
        script(command(run).replace(/ ONLINE_JUDGE$/, ""))
      }`,
    }).map(([name, content]) => [`${folder}/${name}`, content]),
  );
}
