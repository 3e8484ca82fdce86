/** Turns a source file into a program. */
import { existsSync, statSync } from "node:fs";
import { cpus } from "node:os";
import { basename, delimiter, dirname, extname, isAbsolute, join, resolve, sep } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { quote, usageError } from "@gridproof/grid-core/internal";
import { attempt } from "../../attempt.ts";
import { temporaryFolder } from "../../cleanup.ts";
import { isFile, isWithin, read, replace } from "../../files.ts";
import { forkableOf } from "../fork/forkable.ts";
import type { Program, Runner, Sandbox } from "../process/runner.ts";
import { widened } from "../process/sandbox.ts";
import { digestOf, restore, store } from "./cache.ts";
import { filled, wordsOf } from "./command.ts";
import { type Copies, copiesOf } from "./copies.ts";
import { helpersOf, withoutLibraries } from "./helpers.ts";
import { ENVIRONMENT, type Language, LANGUAGES, languagesOf, SANITIZE } from "./languages.ts";
import { edited, sourceBytes } from "./source.ts";
import { runTool } from "./tool.ts";
import { ALL_OF_STD, installed, installedPreferringGcc, locate, nativeFlags } from "./toolchain.ts";
import { placeIn } from "./traces.ts";

export interface BuildOptions {
  /** The memory limit, which also sizes the stack and the heap. */
  mebibytes: number;
  /** Commands in place of the table's. */
  compile?: string;
  run?: string;
  sanitize?: boolean;
  /** Confines the build and the program. It must show the source. */
  sandbox?: Sandbox;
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
  /** The folder of the copies, and of what was built. It lasts until this process ends. */
  home: string;
  /** The user's own headers that it read, by absolute path. */
  headers: string[];
  faster?(runner: Runner): Promise<Build>;
}

/** Its message is the compiler's. */
export class CompileError extends Error {}

/** One way to build a source. */
interface BuildSpec extends BuildOptions, Pick<Build, "path" | "language" | "copies" | "home"> {
  compiler: string;
  interpreter: string;
  /** What a sandbox must show for those two. */
  needs: string[];
  runner: Runner;
}

/** Java's most. */
const MAX_STACK_MIB = 1024;
const MAX_SOURCE_MIB = 16;
/** An old compiler's complaint about our flags says nothing about the program. */
const UNKNOWN_FLAG = /unrecognized command.line|invalid value/;
const LIKE_GCC = /(^|-)(gcc|g\+\+|cc|c\+\+|clang|clang\+\+)(-[\d.]+)?(\.exe)?$/;
/** Libraries come first for `<x>`: a program named `queue` may lie beside the source, and GCC has its own bits/stdc++.h. */
const INCLUDES = wordsOf("-iquote {folder} -idirafter {folder} -idirafter {build}");
/** No #include can name a path with one of these. Two question marks may begin a trigraph. */
const BREAKS_INCLUDE = /["\r\n]|\?\?/;
const BINARY = Deno.build.os === "windows" ? "program.exe" : "program";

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
  const isTheSourceAtFault = (): boolean => !!fault && !UNKNOWN_FLAG.test(fault.message);
  for (const language of rows) {
    if (language.isForOldCompilers && isTheSourceAtFault()) continue;
    const tools = [language.compile, language.run].map((command) => {
      const [tool] = wordsOf(command ?? "{}");
      if (tool.startsWith("{")) return { path: tool, needs: [] };
      const script = find(tool);
      return script ? locate(script, language.locate) : undefined;
    });
    const [compiler, interpreter] = tools.map((tool) => tool?.path);
    if (!compiler || !interpreter) continue;
    const found = helpersOf(resolve(path), text, language.extensions[0], options.filesRead);
    const helpers = (await withoutLibraries(found, { path, text, interpreter }, runner))
      .filter((helper) => mayRead(options, helper));
    const needs = tools.flatMap((tool) => tool!.needs);
    // Java and Go do not name their helpers, so a neighbour that spoils the build may be none.
    const mayStandAlone = helpers.length > 0 && language.compile?.includes("{helpers}");
    for (const used of mayStandAlone ? [helpers, []] : [helpers]) {
      const copies = copiesOf(language, resolve(path), source, used);
      const spec = { ...options, path, language, copies, compiler, interpreter, needs, runner };
      try {
        return await carryOut({ ...spec, home: temporaryFolder().path });
      } catch (error) {
        if (!(error instanceof CompileError)) throw error;
        if (!isTheSourceAtFault()) fault = error;
      }
    }
  }
  const advice = `install ${rows[0].needs}, which is not on the PATH`;
  throw fault ?? new InputError(`cannot build ${quote(path)}: ${advice}`);
}

function mayRead({ sandbox }: BuildOptions, path: string): boolean {
  return sandbox?.shown.some((own) => isWithin(path, own)) ?? true;
}

function rowsFor(path: string, { compile, run, sanitize }: BuildOptions): Language[] {
  const rows = languagesOf(path);
  if (sanitize && !rows[0]?.isNative) throw usageError("--sanitize is for C and C++");
  if (!compile && !run) {
    if (rows.length > 0) return rows;
    const known = [...new Set(LANGUAGES.map(({ extensions }) => extensions[0]))].join(" ");
    const advice = `a program goes after --, and a source file ends in one of ${known}`;
    throw usageError(`unexpected ${quote(path)}; ${advice}, or needs --run`);
  }
  const unknown = { extensions: [extname(path)], run: "{binary}" };
  const usual: Omit<Language, "needs"> = rows.find(({ when }) => !when) ?? unknown;
  const isCompiled = usual.compile && !usual.run.includes("{source}");
  if (!compile && isCompiled) return rows.map((row) => ({ ...row, run: run! }));
  const tools = [compile, run].flatMap((command) => command ? wordsOf(command)[0] : []);
  // Another interpreter may take what ours refuses, so its syntax check goes with it.
  const commands = { compile, run: run ?? usual.run, locate: undefined, faster: undefined };
  return [{ ...usual, ...commands, needs: quote(tools.join(" and ")) }];
}

async function carryOut(spec: BuildSpec): Promise<Build> {
  const { path, language, copies, mebibytes, home } = spec;
  for (const [name, bytes] of copies.files) replace(join(home, name), bytes);
  if (language.isNative) replace(join(home, "bits", "stdc++.h"), ALL_OF_STD);
  if (isLikeGcc(spec)) forwardOwnHeaders(spec);
  const reads = await readsOf(spec);
  const key = keyOf(spec, reads);
  if (!key || !restore(key, home)) {
    await compile(spec);
    // A header that was saved meanwhile may or may not be in it.
    if (key && key === keyOf(spec, reads)) store(key, home);
  }
  const { faster } = language;
  const command = filled(wordsOf(language.run).with(0, spec.interpreter), valuesOf(spec, home));
  const modules = [resolve(path, "../node_modules"), Deno.env.get("NODE_PATH") ?? []].flat();
  const headers = reads?.filter((name) => !isAbsolute(name)) ?? [];
  // A `--run` command may hide the binary behind another program, such as a debugger.
  const isPlain = !spec.run && (language.isNative ? isLikeGcc(spec) : !spec.compile);
  const server = isPlain ? language.server : undefined;
  return {
    path,
    language,
    copies,
    home,
    headers: headers.map((name) => resolve(path, "..", name)),
    command,
    sandbox: spec.sandbox && widened(spec.sandbox, [...spec.needs, home]),
    forkable: forkableOf(basename(path), command, { ...spec, server }),
    faster: faster && installed(wordsOf(faster.run)[0])
      ? (runner) => build(path, spec, runner, [faster])
      : undefined,
    sanitized: server === "c" && !spec.sanitize
      ? (runner) => build(path, { ...spec, sanitize: true }, runner, [language])
      : undefined,
    placeOf: ({ stderrStart, stderr }) =>
      placeIn(`${stderrStart}\n${stderr}`, basename(path), `${copies.files.get(copies.source)}`),
    env: {
      ...ENVIRONMENT,
      RUST_MIN_STACK: String(Math.floor(mebibytes) * 2 ** 20),
      NODE_PATH: modules.join(delimiter),
    },
    stackMebibytes: ownFlags(spec)?.stackMebibytes,
    named: (text) => named(spec, text),
  };
}

/**
 * A header in quotes is sought beside the source before any library, so our copy gets a stand-in for
 * each. -iquote is not enough: GCC drops a folder from it that is in -idirafter too.
 */
function forwardOwnHeaders(spec: BuildSpec): void {
  const { copies, home } = spec;
  // Any directive, since a macro may name a header.
  for (const [, name] of `${copies.files.get(copies.source)}`.matchAll(/^[ \t]*#.*?"(.*?)"/gm)) {
    const [header, standIn] = [forwardedFrom(spec) + name, join(home, name)];
    const hasRoom = !name.includes("..") && !existsSync(standIn) &&
      !isWithin(standIn, join(home, BINARY));
    if (!mayRead(spec, header) || !hasRoom || BREAKS_INCLUDE.test(header) || !isFile(header)) {
      continue;
    }
    // A compiled program named `queue` is no header.
    if (attempt(() => read(header).includes(0))) continue;
    replace(standIn, `#include "${header}"\n`);
  }
}

/** The source's folder, spelt so that the paths of its own headers can be told from a library's. */
function forwardedFrom({ path }: BuildSpec): string {
  return `${dirname(resolve(path))}/./`;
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
    binary: `${build}/${BINARY}`,
    // The runtime must notice the end of the stack before the system does.
    stack: `${Math.floor(1000 * Math.min(mebibytes, MAX_STACK_MIB))}`,
    heap: `${Math.ceil(0.9 * mebibytes)}`,
  };
}

function isLikeGcc({ language, compiler }: BuildSpec): boolean {
  return !!language.isNative && LIKE_GCC.test(basename(compiler));
}

/** What C and C++ get on this machine, unless the user gives the command. */
function ownFlags(spec: BuildSpec): ReturnType<typeof nativeFlags> | undefined {
  if (spec.language.isNative && !spec.compile) return nativeFlags(Deno.build, spec.mebibytes);
}

/** The compiler's command, with its placeholders. It is empty if there is nothing to compile. */
function compilerWords(spec: BuildSpec): string[] {
  return !spec.language.compile ? [] : [
    ...wordsOf(spec.language.compile).with(0, spec.compiler),
    ...isLikeGcc(spec) ? INCLUDES : [],
    ...ownFlags(spec)?.flags ?? [],
    ...spec.sanitize ? wordsOf(SANITIZE) : [],
  ];
}

/** Asks a C or C++ compiler which files it would read. The user's own have paths from the source's folder. */
async function readsOf(spec: BuildSpec): Promise<string[] | undefined> {
  const { home } = spec;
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
  const run = await runCompiler(spec, [...filled(withNoOutput, values), "-M", "-MG"], cwd);
  // These are rules for make: "main.o: main.cpp my\ lib.h".
  const names = (run.text.match(/(\\[ \t]|[^ \t\r\n])+/g) ?? [])
    .filter((word) => word !== "\\" && !word.endsWith(":"))
    .map((word) => word.replace(/\\([ \t#])|\$(\$)/g, "$1$2"))
    .filter((name) => !resolve(cwd, name).startsWith(home + sep))
    .map((name) => name.replace(forwardedFrom(spec), ""));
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
    !!spec.sandbox,
    statSync(compiler, { throwIfNoEntry: false })?.mtimeMs,
    language.isNative && [cpus()[0]?.model, ALL_OF_STD, reads],
    paths?.map((path) => digestOf(read(path))),
  ]);
}

async function compile(spec: BuildSpec): Promise<void> {
  if (!spec.language.compile) return;
  // By a relative path, since a stored build is used in another folder.
  const command = filled(compilerWords(spec), valuesOf(spec, "."));
  const run = await runCompiler(spec, command, spec.home);
  if (run.exitCode === 0 && !run.stopped) return;
  const message = run.stopped
    ? "The compiler took too much time or memory."
    : run.stderrStart + run.text;
  if (/No space left on device|Disk quota exceeded/.test(message)) {
    throw new InputError(`cannot build ${quote(spec.path)}: the disk is full`);
  }
  throw new CompileError(named(spec, message).trim());
}

function runCompiler(
  { sandbox, needs, home, runner }: BuildSpec,
  command: string[],
  folder: string,
): ReturnType<typeof runTool> {
  return runTool(command, runner, folder, sandbox && widened(sandbox, needs, [home]));
}

/** Puts the user's names for the files in place of our copies'. */
function named({ path, copies, home }: BuildSpec, text: string): string {
  const source = new RegExp(`(\\./|(?<![\\w/]))${RegExp.escape(copies.source)}`, "g");
  return text.replace(new RegExp(`(file://)?${RegExp.escape(home)}[\\\\/]`, "g"), "")
    .replace(source, () => basename(path));
}
