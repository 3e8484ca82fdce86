/** Turns a source file into a program. */
import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { cpus } from "node:os";
import {
  basename,
  delimiter,
  dirname,
  extname,
  isAbsolute,
  join,
  relative,
  resolve,
  sep,
} from "node:path";
import { InputError } from "@gridproof/grid-core";
import { quote, usageError } from "@gridproof/grid-core/internal";
import { temporaryFolder } from "../../cleanup.ts";
import { isFile, read, replace } from "../../files.ts";
import { nativeServer, pythonServer } from "../fork/forkable.ts";
import type { Forkable, Program, Run, Runner } from "../process/runner.ts";
import { restore, store } from "./cache.ts";
import { filled, wordsOf } from "./command.ts";
import { type Copies, copiesOf } from "./copies.ts";
import { helpersOf, isUsedInPython } from "./helpers.ts";
import { ENVIRONMENT, type Language, LANGUAGES, languagesOf, SANITIZE } from "./languages.ts";
import { edited, sourceBytes } from "./source.ts";
import { ALL_OF_STD, installed, installedPreferringGcc, nativeFlags } from "./toolchain.ts";

export interface BuildOptions {
  /** The memory limit, which also sizes the stack and the heap. */
  mebibytes: number;
  /** Commands in place of the table's. */
  compile?: string;
  run?: string;
  sanitize?: boolean;
  /** Other people's sources, by absolute path, which are no helpers of this one. */
  othersSources?: ReadonlySet<string>;
  /** Changes the ASCII in our copy of the source. */
  edit?(text: string): string;
  /** The build adds every file that it reads or looks for, besides its source. */
  filesRead?: Set<string>;
}

/** A program, and what it takes to build it elsewhere. */
export interface Build extends Program {
  path: string;
  /** The row that compiled it. */
  language: Language;
  copies: Copies;
  /** The user's own headers that it read, by absolute path. */
  headers: string[];
  faster?(runner: Runner): Promise<Build>;
}

/** Its message is the compiler's. */
export class CompileError extends Error {}

/** One way to build a source. */
interface BuildSpec extends BuildOptions {
  path: string;
  language: Language;
  copies: Copies;
  compiler: string;
  interpreter: string;
}

const COMPILER_CUTOFFS = { cpuSeconds: 60, clockSeconds: 120, mebibytes: 4096, stackMebibytes: 64 };
/** Java's most. */
const MAX_STACK_MIB = 1024;
const MAX_SOURCE_MIB = 16;
/** An old compiler's complaint about our flags says nothing about the program. */
const UNKNOWN_FLAG = /unrecognized command.line|invalid value/;
const LIKE_GCC = /(^|-)(gcc|g\+\+|cc|c\+\+|clang|clang\+\+)(-[\d.]+)?(\.exe)?$/;
/** Last, since a program named `queue` may lie beside its source, and GCC has its own bits/stdc++.h. */
const INCLUDES = wordsOf("-iquote {folder} -idirafter {folder} -idirafter {build}");

export async function build(
  path: string,
  options: BuildOptions,
  runner: Runner,
  candidates: Language[] = rowsFor(path, options),
): Promise<Build> {
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_SOURCE_MIB << 20) {
    throw new CompileError(`${basename(path)} is larger than ${MAX_SOURCE_MIB} MiB`);
  }
  const source = edited(sourceBytes(path), options.edit ?? String);
  const text = source.toString();
  const rows = candidates.filter(({ when }) => when?.test(text) ?? true);
  const find = options.compile ? installed : installedPreferringGcc;
  let fault: CompileError | undefined;
  for (const language of rows) {
    const isTheSourceAtFault = fault && !UNKNOWN_FLAG.test(fault.message);
    if (language.isForOldCompilers && isTheSourceAtFault) continue;
    const [compiler, interpreter] = [language.compile, language.run].map((command) => {
      const [tool] = wordsOf(command ?? "{}");
      return tool.startsWith("{") ? tool : find(tool);
    });
    if (!compiler || !interpreter) continue;
    const helpers = await helpersFor(language, resolve(path), text, interpreter, runner, options);
    for (const path of options.othersSources ?? []) helpers.delete(path);
    const buildWith = (helpers: string[]): Promise<Build> => {
      const copies = copiesOf(language, resolve(path), source, helpers);
      return carryOut({ ...options, path, language, copies, compiler, interpreter }, runner);
    };
    try {
      // Java and Go do not name their helpers, so a neighbour that spoils the build may be none.
      const mayStandAlone = helpers.size > 0 && language.compile?.includes("{helpers}");
      const built = await buildWith([...helpers.keys()]).catch((error) =>
        mayStandAlone ? buildWith([]).catch(() => Promise.reject(error)) : Promise.reject(error)
      );
      const { faster } = language;
      return faster && installed(wordsOf(faster.run)[0])
        ? { ...built, faster: (runner) => build(path, options, runner, [faster]) }
        : built;
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      if (!isTheSourceAtFault) fault = error;
    }
  }
  throw fault ??
    new InputError(
      `cannot build ${quote(path)}: install ${rows[0].needs}, which is not on the PATH`,
    );
}

function rowsFor(path: string, { compile, run, sanitize }: BuildOptions): Language[] {
  const rows = languagesOf(path);
  if (sanitize && !rows[0]?.isNative) throw usageError("--sanitize is for C and C++");
  if (rows.length === 0 && !compile && !run) {
    const known = [...new Set(LANGUAGES.map(({ extensions }) => extensions[0]))].join(" ");
    throw usageError(
      `unexpected ${
        quote(path)
      }; a program goes after --, and a source file ends in one of ${known}, or needs --run`,
    );
  }
  if (!compile && !run) return rows;
  const [first = { extensions: [extname(path)], run: "{binary}" } as Language] = rows.filter((
    { when },
  ) => !when);
  const isCompiled = !first.run.includes("{source}");
  if (!compile && isCompiled && first.compile) return rows.map((row) => ({ ...row, run: run! }));
  const needs = quote(
    [compile, run].flatMap((command) => command ? wordsOf(command)[0] : []).join(" and "),
  );
  // Another interpreter may take what ours refuses, so its syntax check goes with it.
  return [{
    ...first,
    compile,
    run: run ?? first.run,
    locate: undefined,
    faster: undefined,
    needs,
  }];
}

/** A neighbour with a library's name, such as heapq.py, is another solution unless it defines what the source uses. */
async function helpersFor(
  { extensions, provides }: Language,
  path: string,
  text: string,
  interpreter: string,
  runner: Runner,
  { filesRead = new Set() }: BuildOptions,
): Promise<Map<string, string>> {
  const helpers = helpersOf(path, text, extensions[0], filesRead);
  if (!provides || helpers.size === 0 || interpreter.startsWith("{")) return helpers;
  const moduleOf = (helper: string): string => relative(dirname(path), helper).split(/[\\/.]/)[0];
  const modules = [...helpers.keys()].map(moduleOf).filter(Boolean);
  const { stdout } = await execute([interpreter, ...wordsOf(provides), ...modules], runner);
  const provided = new TextDecoder().decode(stdout).split(/\s+/).filter(Boolean);
  const code = [text, ...helpers.values()].join("\n");
  return new Map([...helpers].filter(([helper, own]) => {
    const module = moduleOf(helper);
    const isInPackage = dirname(helper) !== dirname(path);
    return isInPackage || !provided.includes(module) || isUsedInPython(module, own, code);
  }));
}

async function carryOut(spec: BuildSpec, runner: Runner): Promise<Build> {
  const { path, language, copies, mebibytes } = spec;
  // It lasts until this process ends.
  const folder = temporaryFolder().path;
  for (const [name, bytes] of copies.files) replace(join(folder, name), bytes);
  if (language.isNative) replace(join(folder, "bits", "stdc++.h"), ALL_OF_STD);
  const reads = await readsOf(spec, folder, runner);
  const key = keyOf(spec, reads);
  if (!key || !restore(key, folder)) {
    await compile(spec, folder, runner);
    // A header that was saved meanwhile may or may not be in it.
    if (key && key === keyOf(spec, reads)) store(key, folder);
  }
  let { interpreter } = spec;
  if (language.locate) {
    const { stdout } = await execute([interpreter, ...wordsOf(language.locate)], runner);
    interpreter = installed(new TextDecoder().decode(stdout).trim()) ?? interpreter;
  }
  const values = valuesOf(spec, folder);
  const command = filled(wordsOf(language.run).with(0, interpreter), values);
  return {
    path,
    language,
    copies,
    headers: reads?.filter((name) => !isAbsolute(name)).map((name) => resolve(path, "..", name)) ??
      [],
    command,
    forkable: forkableOf(spec, command, values.source as string),
    env: {
      ...ENVIRONMENT,
      RUST_MIN_STACK: String(Math.floor(mebibytes) * 2 ** 20),
      NODE_PATH: [resolve(path, "../node_modules"), Deno.env.get("NODE_PATH") ?? []].flat().join(
        delimiter,
      ),
    },
    stackMebibytes: language.isNative && !spec.compile
      ? nativeFlags(Deno.build, mebibytes).stackMebibytes
      : undefined,
    named: (text) => named(spec, folder, text),
  };
}

/** A `--run` command may hide the program behind another, such as a debugger. */
function forkableOf(spec: BuildSpec, command: string[], source: string): Forkable | undefined {
  if (Deno.build.os === "windows") return undefined;
  const name = basename(spec.path);
  if (isLikeGcc(spec) && !spec.run) {
    return { name, hasSeed: false, asServer: nativeServer(spec.compiler) };
  }
  const isPython = /^(python|pypy)[\d.]*$/.test(basename(command[0])) && command.at(-1) === source;
  return isPython
    ? { name, hasSeed: true, asServer: pythonServer(source, spec.copies.files) }
    : undefined;
}

function valuesOf(
  { path, copies, mebibytes }: BuildSpec,
  build: string,
  folder = dirname(resolve(path)),
): Record<string, string | string[]> {
  return {
    folder,
    build,
    class: copies.class,
    source: `${build}/${copies.source}`,
    helpers: copies.helpers.map((name) => `${build}/${name}`),
    binary: `${build}/program${Deno.build.os === "windows" ? ".exe" : ""}`,
    // The runtime must notice the end of the stack before the system does.
    stack: `${Math.floor(1000 * Math.min(mebibytes, MAX_STACK_MIB))}`,
    heap: `${Math.ceil(0.9 * mebibytes)}`,
  };
}

function isLikeGcc({ language, compiler }: BuildSpec): boolean {
  return !!language.isNative && LIKE_GCC.test(basename(compiler));
}

/** The compiler's command, with its placeholders. It is empty if there is nothing to compile. */
function compilerWords(spec: BuildSpec): string[] {
  const { language, compiler, mebibytes } = spec;
  return !language.compile ? [] : [
    ...wordsOf(language.compile).with(0, compiler),
    ...isLikeGcc(spec) ? INCLUDES : [],
    ...language.isNative && !spec.compile ? nativeFlags(Deno.build, mebibytes).flags : [],
    ...spec.sanitize ? wordsOf(SANITIZE) : [],
  ];
}

/** Asks a C or C++ compiler which files it would read. The user's own have paths from the source's folder. */
async function readsOf(
  spec: BuildSpec,
  home: string,
  runner: Runner,
): Promise<string[] | undefined> {
  const folder = dirname(resolve(spec.path));
  const words = compilerWords(spec);
  if (spec.compile) {
    filled(words.slice(1), valuesOf(spec, ".")).filter((word) => isAbsolute(word) && isFile(word))
      .forEach((word) => spec.filesRead?.add(word));
  }
  if (!isLikeGcc(spec)) return undefined;
  const withNoOutput = words.filter((word, at) => !/^-o/.test(word) && words[at - 1] !== "-o");
  // The user's own command may write files, so it stays in ours.
  const [cwd, values] = spec.compile
    ? [home, valuesOf(spec, home)]
    : [folder, valuesOf(spec, home, ".")];
  const run = await execute([...filled(withNoOutput, values), "-M", "-MG"], runner, cwd);
  // These are rules for make: "main.o: main.cpp my\ lib.h".
  const names = (new TextDecoder().decode(run.stdout).match(/(\\ |\S)+/g) ?? [])
    .filter((word) => word !== "\\" && !word.endsWith(":"))
    .map((word) => word.replace(/\\([ #])|\$(\$)/g, "$1$2"))
    .filter((name) => !resolve(cwd, name).startsWith(home + sep));
  // A missing header is named as it was written, so it may be meant to lie beside any other.
  const folders = [folder, ...names.map((name) => dirname(resolve(folder, name)))];
  for (const name of names) {
    const places = isFile(resolve(folder, name)) ? [folder] : new Set(folders);
    for (const place of places) spec.filesRead?.add(resolve(place, name));
  }
  return run.exitCode === 0 ? names : undefined;
}

/** All that a build depends on. There is none, and the build is not kept, unless all is known. */
function keyOf(spec: BuildSpec, reads: string[] | undefined): string | undefined {
  const { path, language, copies, compiler } = spec;
  // Not joined, which would drop a ".." that comes after a symbolic link.
  const paths = reads?.map((name) => isAbsolute(name) ? name : dirname(path) + sep + name);
  if (spec.compile || !(paths?.every(isFile) ?? language.readsOnlyCopies)) return undefined;
  return JSON.stringify([
    Array.from(copies.files, ([name, bytes]) => [name, bytes.toString("base64")]),
    compilerWords(spec),
    statSync(compiler, { throwIfNoEntry: false })?.mtimeMs,
    language.isNative && [cpus()[0]?.model, ALL_OF_STD, reads],
    paths?.map((path) => createHash("sha1").update(read(path)).digest("hex")),
  ]);
}

async function compile(spec: BuildSpec, home: string, runner: Runner): Promise<void> {
  if (!spec.language.compile) return;
  // By a relative path, since a stored build is used in another folder.
  const run = await execute(filled(compilerWords(spec), valuesOf(spec, ".")), runner, home);
  if (run.exitCode === 0 && !run.stopped) return;
  const message = run.stopped
    ? "The compiler took too much time or memory."
    : run.stderrStart + new TextDecoder().decode(run.stdout);
  if (/No space left on device|Disk quota exceeded/.test(message)) {
    throw new InputError(`cannot build ${quote(spec.path)}: the disk is full`);
  }
  throw new CompileError(named(spec, home, message).trim());
}

function execute(command: string[], runner: Runner, folder?: string): Promise<Run> {
  // A compiler that is stopped leaves its temporary files where we remove them.
  const env = { ...ENVIRONMENT, TMPDIR: runner.folder };
  return runner.run({ command, env, folder }, new Uint8Array(), COMPILER_CUTOFFS);
}

/** Puts the user's names for the files in place of our copies'. */
function named({ path, copies }: BuildSpec, home: string, text: string): string {
  const source = new RegExp(`(\\./|(?<![\\w/]))${RegExp.escape(copies.source)}`, "g");
  return text.replace(new RegExp(`(file://)?${RegExp.escape(home)}[\\\\/]`, "g"), "")
    .replace(source, () => basename(path));
}
