/** Turns a source file into a program, in a cache that is keyed by content. */
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, extname, join, resolve } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { decode, quote, usageError } from "@gridproof/grid-core/internal";
import { temporaryFolder } from "../cleanup.ts";
import { read } from "../files.ts";
import {
  ENVIRONMENT,
  javaClasses,
  type Language,
  LANGUAGES,
  languagesOf,
  SANITIZE,
} from "./languages.ts";
import type { Program, Runner } from "./process/runner.ts";

export interface BuildOptions {
  /** The memory limit, which also sizes the stack and the heap. */
  mebibytes: number;
  /** Commands in place of the table's. */
  compile?: string;
  run?: string;
  sanitize?: boolean;
}

/** Its message is the compiler's. */
export class CompileError extends Error {}

const COMPILER_CAPS = { cpuSeconds: 60, clockSeconds: 120, mebibytes: 4096, stackMebibytes: 64 };
/** Java's most. */
const MAX_STACK_MIB = 1024;
const MAX_CACHED_BUILDS = 300;
const MAX_SOURCE_MIB = 16;

export async function build(path: string, options: BuildOptions, runner: Runner): Promise<Program> {
  const candidates = rowsFor(path, options);
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_SOURCE_MIB << 20) {
    throw new CompileError(`${basename(path)} is larger than ${MAX_SOURCE_MIB} MiB`);
  }
  const text = sourceText(read(path));
  const rows = candidates.filter(({ when }) => when?.test(text) ?? true);
  let fault: CompileError | undefined;
  for (const row of rows) {
    const tools = [row.compile, row.run].map((command) => wordsOf(command ?? "{}")[0]);
    const found = tools.map((tool) => tool.startsWith("{") ? tool : installed(tool));
    if (found.includes(undefined)) continue;
    try {
      return await buildWith(row, found as string[], path, text, options, runner);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      // An old compiler's complaint about our flags says nothing about the program.
      if (!fault || /unrecognized command.line|invalid value/.test(fault.message)) fault = error;
    }
  }
  throw fault ??
    new InputError(
      `cannot build ${quote(path)}: install ${rows[0].needs}, which is not on the PATH`,
    );
}

function rowsFor(path: string, { compile, run, sanitize }: BuildOptions): Language[] {
  const rows = languagesOf(path);
  if (sanitize && !rows[0]?.sanitizes) throw usageError("--sanitize is for C and C++");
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
  // Another interpreter may take what ours refuses, so its syntax check goes with it.
  const isCompiled = !first.run.includes("{source}");
  const needs = quote(
    [compile, run].flatMap((command) => command ? wordsOf(command)[0] : []).join(" and "),
  );
  return [{
    ...first,
    compile: compile ?? (isCompiled ? first.compile : undefined),
    run: run ?? first.run,
    locate: undefined,
    when: undefined,
    needs,
  }];
}

async function buildWith(
  row: Language,
  [compiler, interpreter]: string[],
  path: string,
  text: string,
  { mebibytes, sanitize }: BuildOptions,
  runner: Runner,
): Promise<Program> {
  const classes = row.extensions[0] === ".java" ? javaClasses(text) : { public: "", class: "" };
  const file = row.file?.replace("{public}", () => classes.public) ?? `main${row.extensions[0]}`;
  const folder = dirname(resolve(path));
  const filled = (command: string, tool: string, build: string): string[] => {
    const values: Record<string, string | number> = {
      ...classes,
      folder,
      build,
      source: `${build}/${file}`,
      binary: `${build}/program${Deno.build.os === "windows" ? ".exe" : ""}`,
      // The runtime must notice the end of the stack before the system does.
      stack: Math.floor(1000 * Math.min(mebibytes, MAX_STACK_MIB)),
      heap: Math.ceil(0.9 * mebibytes),
    };
    return wordsOf(command).with(0, tool).map((word) =>
      word.replace(
        /\{(\w+)\}/g,
        (whole, name) => Object.hasOwn(values, name) ? `${values[name]}` : whole,
      )
    );
  };
  const compile = row.compile && (sanitize ? `${row.compile} ${SANITIZE}` : row.compile);
  const execute = (command: string[], build: string): ReturnType<Runner["run"]> =>
    runner.run({ command, env: ENVIRONMENT, folder: build }, new Uint8Array(), COMPILER_CAPS);

  const named = (text: string, build: string): string =>
    text.replace(
      new RegExp(`(${RegExp.escape(build)}/|\\./|\\b)${RegExp.escape(file)}`, "g"),
      () => basename(path),
    );

  const compilerDate = statSync(compiler, { throwIfNoEntry: false })?.mtimeMs;
  const key = JSON.stringify([
    file,
    text,
    [...headersOf(text, folder).values()],
    compile,
    compiler,
    compilerDate,
  ]);
  const home = await cached(key, async (build) => {
    Deno.writeTextFileSync(join(build, file), text);
    if (!compile) return;
    // By a relative path, since the folder is yet to be renamed.
    const run = await execute(filled(compile, compiler, "."), build);
    if (run.exitCode === 0 && !run.stopped) return;
    const message = run.stopped
      ? "The compiler took too much time or memory."
      : run.stderrStart + new TextDecoder().decode(run.stdout);
    throw new CompileError(named(message, build).trim());
  });
  if (row.locate) {
    const { stdout } = await execute(filled(row.locate, interpreter, home), home);
    interpreter = installed(new TextDecoder().decode(stdout).trim()) ?? interpreter;
  }
  return {
    command: filled(row.run, interpreter, home),
    env: { ...ENVIRONMENT, RUST_MIN_STACK: String(Math.floor(mebibytes) * 2 ** 20) },
    named: (text) => named(text, home),
  };
}

/** As it would be once pasted into a judge's page: UTF-8, with no mark and no word of another encoding. */
export function sourceText(file: Uint8Array): string {
  return decode(file).replace(/^((?:.*\r?\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, "$1utf-8");
}

/** The files that a source includes from its own folder, by path. */
export function headersOf(
  text: string,
  folder: string,
  found = new Map<string, string>(),
): Map<string, string> {
  for (const [, name] of text.matchAll(/^[ \t]*#[ \t]*include[ \t]*"([^"\0]+)"/gm)) {
    const path = resolve(folder, name);
    if (found.has(path) || !isFile(path)) continue;
    found.set(path, decode(read(path)));
    headersOf(found.get(path)!, dirname(path), found);
  }
  return found;
}

/** The folder for a key. If there is none yet, `make` fills one, which appears whole or not at all. */
async function cached(key: string, make: (folder: string) => Promise<void>): Promise<string> {
  const root = cacheFolder();
  const home = join(root, createHash("sha256").update(key).digest("hex").slice(0, 32));
  if (!existsSync(home)) {
    const draft = Deno.makeTempDirSync({ dir: root, prefix: "draft-" });
    try {
      await make(draft);
      if (!existsSync(home)) renameSync(draft, home);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }
  utimesSync(home, new Date(), new Date());
  return home;
}

let cache: string | undefined;

function cacheFolder(): string {
  if (cache) return cache;
  try {
    const root = join(
      resolve(Deno.env.get("XDG_CACHE_HOME") || join(homedir(), ".cache")),
      "gridproof",
    );
    mkdirSync(root, { recursive: true });
    rmSync(Deno.makeTempDirSync({ dir: root }), { recursive: true });
    const lastUse = (name: string): number =>
      statSync(join(root, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const builds = readdirSync(root).map((name) => ({ name, used: lastUse(name) }));
    for (
      const { name } of builds.sort((one, other) => other.used - one.used).slice(MAX_CACHED_BUILDS)
    ) {
      rmSync(join(root, name), { recursive: true, force: true });
    }
    return cache = root;
  } catch {
    return cache = temporaryFolder().path;
  }
}

/** A tool's path, if it is there. Deno is always there unless we are a standalone binary. */
function installed(tool: string): string | undefined {
  if (tool === "deno" && !Deno.build.standalone) return Deno.execPath();
  const folders = /[\\/]/.test(tool) ? ["."] : Deno.env.get("PATH")?.split(delimiter) ?? [];
  return folders.flatMap((folder) => [resolve(folder, tool), resolve(folder, `${tool}.exe`)]).find(
    isFile,
  );
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Splits a command at spaces outside quotes. No shell sees it. */
export function wordsOf(command: string): string[] {
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [""];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}
