/** Turns a built program into a fork server. */
import { statSync } from "node:fs";
import { basename, join } from "node:path";
import { temporaryFolder } from "../../cleanup.ts";
import { replace } from "../../files.ts";
import { restore, store } from "../build/cache.ts";
import type { Copies } from "../build/copies.ts";
import type { Language } from "../build/languages.ts";
import { runTool } from "../build/tool.ts";
import { installed } from "../build/toolchain.ts";
import type { Forkable, Runner } from "../process/runner.ts";
import { widened } from "../process/sandbox.ts";
import JAVA_SERVER from "./Server.java" with { type: "text" };
import NATIVE_SERVER from "./server.c" with { type: "text" };
import PYTHON_SERVER from "./server.py" with { type: "text" };

const ENV = "/usr/bin/env";
/** It is named from its own folder, since a preloaded library's path can have no space in it. */
const LIBRARY = "./server.so";
/** LD_BIND_NOW would save each fork some work, but it changes what an unset variable holds. */
const PRELOAD = [`LD_PRELOAD=${LIBRARY}`, `DYLD_INSERT_LIBRARIES=${LIBRARY}`];

/** How a program was built. Its `copies` are in `home`. */
interface Built {
  /** None if the user's own command may have made something else of it. */
  server: Language["server"];
  compiler: string;
  copies: Copies;
  home: string;
}

/** Nothing if the command cannot be forked. */
export function forkableOf(name: string, command: string[], built: Built): Forkable | undefined {
  const { server, compiler, copies, home } = built;
  if (Deno.build.os === "windows") return undefined;
  if (server === "java") return { name, runtime: "java", asServer: javaServer(compiler) };
  const cc = server === "c" ? compiler : server && installed("cc");
  if (cc) return { name, runtime: "native", asServer: nativeServer(cc, server === "static") };
  const source = `${home}/${copies.source}`;
  const isPython = /^(python|pypy)[\d.]*$/.test(basename(command[0])) && command.at(-1) === source;
  return isPython ? { name, runtime: "python", asServer: pythonServer(source, copies) } : undefined;
}

/** A new folder in which a server's source has been compiled, unless that failed. */
async function compiled(
  [name, source]: [name: string, text: string],
  command: string[],
  runner: Runner,
): Promise<string | undefined> {
  const key = JSON.stringify([source, command, statSync(command[0]).mtimeMs]);
  const folder = temporaryFolder().path;
  if (restore(key, folder)) return folder;
  replace(join(folder, name), source);
  if ((await runTool([...command, name], runner, folder)).exitCode !== 0) return undefined;
  store(key, folder);
  return folder;
}

function nativeServer(compiler: string, isStatic: boolean): Forkable["asServer"] {
  const compile = [compiler, "-xc", "-O2", "-shared", "-fPIC", "-fno-plt", "-o", LIBRARY];
  // A static binary loads no library. So `env` is forked, and becomes the program.
  const host = isStatic ? [ENV] : [];
  return async (program, runner) => {
    const folder = await compiled(["server.c", NATIVE_SERVER], compile, runner);
    // The sanitizer would refuse to be loaded after our library.
    const sanitizer = `ASAN_OPTIONS=${program.env?.ASAN_OPTIONS}:verify_asan_link_order=0`;
    const command = [ENV, ...PRELOAD, sanitizer, ...host, ...program.command];
    return folder ? { ...program, command, folder } : undefined;
  };
}

function javaServer(javac: string): Forkable["asServer"] {
  return async (program, runner) => {
    const folder = await compiled(["Server.java", JAVA_SERVER], [javac, "-d", "."], runner);
    if (!folder) return undefined;
    const { command, sandbox } = program;
    // The second compiler costs more than it saves on classes that last for one run.
    const start = ["-XX:TieredStopAtLevel=1", "-cp", folder, "gridproof.Server"];
    return {
      ...program,
      command: command.toSpliced(command.indexOf("-cp"), 1, ...start),
      sandbox: sandbox && widened(sandbox, [folder]),
    };
  };
}

function pythonServer(source: string, { files }: Copies): Forkable["asServer"] {
  // The user's own modules are left to each run, since they may read the input.
  const own = new Set(files.keys().flatMap((path) => path.split(/[/.]/)));
  const modules = [...files.values()].map(String).flatMap(importsIn)
    .filter((name) => !own.has(name.split(".")[0]));
  const args = ["-c", PYTHON_SERVER, modules.join()];
  return (program) =>
    Promise.resolve({
      ...program,
      command: program.command.toSpliced(program.command.indexOf(source), 0, ...args),
    });
}

/** The modules that a Python source imports at its top level. */
function importsIn(text: string): string[] {
  return [...text.matchAll(/^(?:from +(\w[\w.]*) +import\b|import +([\w., ]+))/gm)].flatMap((
    [, module, list],
  ) => module ?? list.split(",").map((item) => item.trim().split(" ")[0]));
}
