/** Tells whether a program is still the one that gave some outputs. */
import { fail } from "node:assert";
import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { attempt } from "../../attempt.ts";
import { filesUnder, isFile, isWithin, read } from "../../files.ts";
import type { Build } from "./build.ts";
import { digestOf } from "./cache.ts";

/** A program runs in an empty folder. These are its ways to other files, which may have changed. */
const WAYS_OUT = [
  /["'`](\/(?!dev\/(std|null|fd\/))\w|~[\w/]|[A-Za-z]:[\\/]|(\.\.[\\/]){2})/,
  /\b(sys\.path|environ|[gG]etenv|env::var|process\.env|Deno\.env)\b/,
  /\b(expand(user|vars)|user\.home|UserHomeDir|home_?dir)\b|\.home\(/,
  /\b(system|popen|exec[lv]p?e?|dlopen|ProcessBuilder|Command|__import__)\s*(\(|::)|\)\.exec\(/,
];

interface Imports {
  /** Captures a module, or a list of them. */
  pattern: RegExp;
  /** Any other module that is not among the copies may be the user's own work. */
  libraries: string;
}

const SCRIPT: Imports = {
  pattern: /\b(?:require|from|import)\s*\(?\s*["'`](?:node:)?([^"'`]*)/g,
  libraries: "assert fs process readline util",
};
/** By a language's first extension. The others' libraries are in the binary, or in the JDK. */
const IMPORTS: Record<string, Imports | undefined> = {
  ".py": {
    pattern: /\bfrom\s+([\w.]+)\s+import\b|\bimport\s+([\w., ]+)/g,
    libraries: `__future__ abc argparse array atexit bisect cmath collections copy dataclasses
      datetime decimal enum fractions functools gc heapq io itertools json math networkx numba numpy
      operator os pprint pypyjit queue random re resource scipy sortedcontainers statistics string
      sympy sys threading time types typing`,
  },
  ".go": {
    pattern: /\bimport\s*(\([^)]*|[\w. ]*"[^"]*")/g,
    libraries: `bufio bytes cmp container errors fmt io log maps math os reflect regexp runtime
      slices sort strconv strings sync time unicode unsafe`,
  },
  ".js": SCRIPT,
  ".ts": SCRIPT,
};

/** The names and the digests of a folder's files, or a file's digest. */
export function contentsOf(path: string): string | string[][] {
  if (isFile(path)) return digestOf(read(path));
  return filesUnder(path, fail).map(({ name, path }) => [name, digestOf(read(path))]);
}

/** All that a program's outputs depend on, besides its input. Nothing if it may use other files. */
export function fingerprintOf(build: Build): unknown {
  const { path, home, command, copies, faster, language: { extensions: [extension] } } = build;
  // testlib.h mentions the environment, but reads only the files that it is given.
  const headers = build.headers.filter((header) => basename(header) !== "testlib.h");
  const texts = [
    ...copies.files.values(),
    ...headers.map((header) => attempt(() => readFileSync(header))),
  ];
  const code = texts.join("\n").replace(/\\\r?\n/g, "");
  const imports = IMPORTS[extension];
  if (WAYS_OUT.some((way) => way.test(code))) return undefined;
  if (imports && importsOthers(code, imports, [...copies.files.keys()])) return undefined;
  // A binary has its headers in it. Go's also has the name of its temporary folder.
  const contents = extension === ".go" ? digestOf(code) : contentsOf(home);
  const interpreter = !isWithin(command[0], home) && statSync(command[0]).mtimeMs;
  return [path, contents, command.join().replaceAll(home, ""), interpreter, !!faster];
}

function importsOthers(code: string, { pattern, libraries }: Imports, copies: string[]): boolean {
  // A relative path has an empty top.
  const topOf = (module: string): string => module.trim().split(/[ ./]/)[0];
  const known = ["", ...libraries.split(/\s+/), ...copies.map(topOf)];
  return code.matchAll(pattern).map((groups) => groups.findLast(Boolean)!)
    .flatMap((list) => list.match(/(?<=")[^"\s;]+(?=")/g) ?? list.split(","))
    .some((module) => !known.includes(topOf(module)));
}
