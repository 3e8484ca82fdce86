/**
 * Finds the files that a source imports from around it, so that they can be copied with it. A build
 * sees only the copies, so a file that is missed is an error, and never a stale program. C and C++
 * are not here, since their compilers say what they read.
 */
import { basename, dirname, extname, join, resolve } from "node:path";
import { isFile, namesIfAny } from "../../files.ts";
import type { Runner } from "../process/runner.ts";
import { javaCode } from "./languages.ts";
import { sourceText } from "./source.ts";
import { runTool } from "./tool.ts";

/** Gives paths that a file may stand in need of, from its own folder. They need not exist. */
type Finder = (text: string, path: string, source: string) => string[];

/** The texts of a source's helpers, by absolute path. `extension` is its language's first, and `sought` gains each path that is tried. */
export function helpersOf(
  source: string,
  text: string,
  extension: string,
  sought?: Set<string>,
): Map<string, string> {
  const texts = new Map([[source, text]]);
  for (const [path, text] of texts) {
    for (const name of FINDERS[extension]?.(text, path, source) ?? []) {
      const helper = resolve(dirname(path), name);
      sought?.add(helper);
      if (!texts.has(helper) && isFile(helper)) texts.set(helper, sourceText(helper));
    }
  }
  texts.delete(source);
  return texts;
}

function captures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, capture]) => capture);
}

const PYTHON_IMPORT = /\b(?:from\s+(\.*)(\S*)\s+)?import\b\s*(\([^)]*|(?:\\\r?\n|[^\n;#])*)/g;
/** Prints which of some modules an interpreter has of its own. */
const PROVIDED = "import sys, importlib.util as u; print(*filter(u.find_spec, sys.argv[1:]))";

const python: Finder = (text, _, source) =>
  [...text.matchAll(PYTHON_IMPORT)].flatMap(([, dots, module = "", names]) => {
    const start = dots ? "../".repeat(dots.length - 1) : dirname(source);
    const members = captures(names, /([\p{L}\p{N}_.]+)/gu).map((name) => `${module}.${name}`);
    return [module, ...members].map((dotted) => dotted.split(".").filter(Boolean))
      .flatMap((parts) => parts.map((_, at) => join(start, ...parts.slice(0, at + 1))))
      .flatMap((stem) => [`${stem}.py`, `${stem}/__init__.py`]);
  });

/** A neighbour with the name of a Python library, such as heapq.py, is another solution unless it defines what the source uses. */
export async function withoutLibraries(
  helpers: Map<string, string>,
  { path, text, interpreter }: { path: string; text: string; interpreter: string },
  runner: Runner,
): Promise<string[]> {
  const paths = [...helpers.keys()];
  const moduleOf = (helper: string): string => basename(helper, ".py");
  const beside = paths.filter((helper) => helper === resolve(path, "..", `${moduleOf(helper)}.py`));
  if (beside.length === 0 || interpreter.startsWith("{")) return paths;
  const run = await runTool([interpreter, "-c", PROVIDED, ...beside.map(moduleOf)], runner);
  const provided = beside.filter((helper) => run.text.split(/\s+/).includes(moduleOf(helper)));
  const code = [text, ...helpers.values()].join("\n");
  return paths.filter((helper) =>
    !provided.includes(helper) || isUsedInPython(moduleOf(helper), helpers.get(helper)!, code)
  );
}

/** Whether some code takes a name from a module that the module's text defines. */
function isUsedInPython(module: string, text: string, code: string): boolean {
  const name = RegExp.escape(module);
  const names = [name, ...captures(code, new RegExp(`\\b${name}\\s+as\\s+(\\w+)`, "g"))];
  const prefix = `\\b(?:${names.join("|")})\\.|\\bfrom\\s+${name}\\s+import\\b`;
  const uses = new RegExp(`(?:${prefix})(\\w+|\\s*\\([^)]*|.*)`, "g");
  const taken = captures(code, uses).join(" ").split(/\W+/);
  const defined = captures(text, /^(?:(?:def|class)\s+|(?=\w+\s*[=:]))(\w+)/gm);
  return defined.some((own) => taken.includes(own));
}

const script: Finder = (text) =>
  captures(text, /\b(?:require|import|from)\s*\(?\s*["'`](\.\.?\/[^"'`\n]*)/g).flatMap((name) => [
    ...["", ".js", ".ts", ".json", "/index.js", "/index.ts"].map((end) => name + end),
    name.replace(/\.js$/, ".ts"),
    // It says whether a .js file is a module.
    "package.json",
  ]);

const rust: Finder = (text, path) => [
  ...captures(text, /\bmod\s+(\w+)\s*;/g).flatMap((name) =>
    [".", basename(path, ".rs")]
      .flatMap((folder) => [`${folder}/${name}.rs`, `${folder}/${name}/mod.rs`])
  ),
  ...captures(text, /\b(?:include(?:_str)?!\s*\(|path\s*=)\s*"([^"]+)"/g),
];

/** Any class that the code names and does not declare, in its own package or one that it names. */
const java: Finder = (text, path) => {
  const code = javaCode(text);
  const classes = new Set(captures(code, /([\p{L}\p{N}_$]+)/gu))
    .difference(new Set(captures(code, /\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu)));
  const root = "../".repeat(/^\s*package\s+([\w.]+)/m.exec(code)?.[1].split(".").length ?? 0);
  const packages = new Set(captures(code, /\b((?:[a-z_]\w*\.)+)[A-Z*]/g));
  return [".", ...Array.from(packages, (name) => root + name.replaceAll(".", "/"))]
    .flatMap((folder) => filesIn(path, folder, ".java"))
    .filter((file) => classes.has(basename(file, ".java")));
};

/** The rest of its package but for other programs, and the packages that it imports by path or from its module. */
const go: Finder = (text, path, source) => {
  const manifest = join(dirname(source), "go.mod");
  const module = isFile(manifest) && /^module\s+(\S+)/m.exec(sourceText(manifest))?.[1];
  const imports = captures(text, /"([\w./-]+)"/g);
  const ofModule = imports.filter((name) => module && name.startsWith(`${module}/`));
  const folders = [
    ".",
    ...imports.filter((name) => /^\.\.?\//.test(name)),
    ...ofModule.map((name) => dirname(source) + name.slice(`${module}`.length)),
  ];
  return folders.flatMap((folder) => filesIn(path, folder, ".go"))
    .filter((file) => !file.endsWith("_test.go") && !/^\s*func\s+main\b/m.test(sourceText(file)))
    .concat(ofModule.length > 0 ? [manifest] : []);
};

function filesIn(beside: string, folder: string, extension: string): string[] {
  const path = resolve(dirname(beside), folder);
  return namesIfAny(path).filter((name) => extname(name) === extension && !name.startsWith("."))
    .map((name) => join(path, name)).filter(isFile);
}

const FINDERS: Record<string, Finder | undefined> = {
  ".py": python,
  ".js": script,
  ".ts": script,
  ".rs": rust,
  ".java": java,
  ".go": go,
};
