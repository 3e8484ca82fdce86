/** Tells whether a program is still the one that gave some outputs. */
import { fail } from "node:assert";
import { statSync } from "node:fs";
import { filesUnder, isFile, isWithin, read } from "../../files.ts";
import type { Build } from "./build.ts";
import { digestOf } from "./cache.ts";

/** A program runs in an empty folder. These are its ways to other files, which may have changed. */
const WAYS_OUT = [
  /["'`](\/(?!dev\/)\w|~|[A-Za-z]:[\\/]|(\.\.[\\/]){2})/,
  /\b(sys\.path|environ|[gG]etenv|env::var|process\.env|Deno\.env|user\.home|UserHomeDir)\b/,
  /\b(system|popen|exec[lv]p?e?|dlopen|ProcessBuilder|Command|__import__|\.exec)\s*(\(|::)/,
  // A package of JavaScript's.
  /\b(require\s*\(|from|import\s*\()\s*["'`](?!\.|(node:)?(fs|readline|process|assert|util)\b)/,
];
const PYTHON_IMPORT = /\bfrom\s+\.*(\w*)[\w.]*\s+import\b|\bimport\s+([\w., ]+)/g;
/** Any other module may be the user's own work, installed or on PYTHONPATH. */
const PYTHON_LIBRARIES = `__future__ abc argparse array atexit bisect cmath collections copy
  dataclasses datetime decimal enum fractions functools gc heapq io itertools json math networkx numba
  numpy operator os pprint pypyjit queue random re resource scipy sortedcontainers statistics string
  sympy sys threading time types typing`.split(/\s+/);

/** The names and the digests of a folder's files, or a file's digest. */
export function contentsOf(path: string): string | string[][] {
  if (isFile(path)) return digestOf(read(path));
  return filesUnder(path, fail).map(({ name, path }) => [name, digestOf(read(path))]);
}

/** All that a program's outputs depend on, besides its input. There is none unless all is known. */
export function fingerprintOf({ path, home, command, copies, faster }: Build): unknown {
  const code = [...copies.files.values()].join("\n");
  if (WAYS_OUT.some((way) => way.test(code))) return undefined;
  if (copies.source.endsWith(".py")) {
    const known = [
      ...PYTHON_LIBRARIES,
      ...copies.files.keys().map((name) => name.split(/[/.]/)[0]),
    ];
    const modules = code.matchAll(PYTHON_IMPORT)
      .flatMap(([, from, list]) => (from ?? list).split(","))
      .map((module) => module.trim().split(/[ .]/)[0]);
    if (modules.some((module) => module && !known.includes(module))) return undefined;
  }
  // A binary has its headers and its libraries in it.
  const interpreter = !isWithin(command[0], home) && statSync(command[0]).mtimeMs;
  return [path, contentsOf(home), command.join().replaceAll(home, ""), interpreter, !!faster];
}
