/** Turns a built program into a fork server. */
import { statSync } from "node:fs";
import { basename, join } from "node:path";
import { temporaryFolder } from "../../cleanup.ts";
import { replace } from "../../files.ts";
import { restore, store } from "../build/cache.ts";
import type { Copies } from "../build/copies.ts";
import { runTool } from "../build/tool.ts";
import type { Forkable } from "../process/runner.ts";
import NATIVE_SERVER from "./server.c" with { type: "text" };
import PYTHON_SERVER from "./server.py" with { type: "text" };

/** It is named from its own folder, since a preloaded library's path can have no space in it. */
const LIBRARY = "./server.so";
/** LD_BIND_NOW would save each fork some work, but it changes what an unset variable holds. */
const PRELOAD = [`LD_PRELOAD=${LIBRARY}`, `DYLD_INSERT_LIBRARIES=${LIBRARY}`];

/** Nothing if the command cannot be forked. Its `copies` are in `home`, and a `compiler` that takes GCC's flags may have built it. */
export function forkableOf(
  name: string,
  command: string[],
  { compiler, copies, home }: { compiler?: string; copies: Copies; home: string },
): Forkable | undefined {
  if (Deno.build.os === "windows") return undefined;
  if (compiler) return { name, hasSeed: false, asServer: nativeServer(compiler) };
  const source = `${home}/${copies.source}`;
  const isPython = /^(python|pypy)[\d.]*$/.test(basename(command[0])) && command.at(-1) === source;
  return isPython ? { name, hasSeed: true, asServer: pythonServer(source, copies) } : undefined;
}

function nativeServer(compiler: string): Forkable["asServer"] {
  const compile = [compiler, "-xc", "-O2", "-shared", "-fPIC", "-o", LIBRARY, "server.c"];
  return async ({ command, env }, runner) => {
    const key = JSON.stringify([NATIVE_SERVER, compile, statSync(compiler).mtimeMs]);
    const folder = temporaryFolder().path;
    if (!restore(key, folder)) {
      replace(join(folder, "server.c"), NATIVE_SERVER);
      if ((await runTool(compile, runner, folder)).exitCode !== 0) return undefined;
      store(key, folder);
    }
    // The sanitizer would refuse to be loaded after our library.
    const sanitizer = `ASAN_OPTIONS=${env?.ASAN_OPTIONS}:verify_asan_link_order=0`;
    return { command: ["/usr/bin/env", ...PRELOAD, sanitizer, ...command], env, folder };
  };
}

function pythonServer(source: string, { files }: Copies): Forkable["asServer"] {
  // The user's own modules are left to each run, since they may read the input.
  const own = new Set(files.keys().flatMap((path) => path.split(/[/.]/)));
  const modules = [...files.values()].map(String).flatMap(importsIn)
    .filter((name) => !own.has(name.split(".")[0]));
  const args = ["-c", PYTHON_SERVER, modules.join()];
  return ({ command, env }) =>
    Promise.resolve({ command: command.toSpliced(command.indexOf(source), 0, ...args), env });
}

/** The modules that a Python source imports at its top level. */
function importsIn(text: string): string[] {
  return [...text.matchAll(/^(?:from +(\w[\w.]*) +import\b|import +([\w., ]+))/gm)].flatMap((
    [, module, list],
  ) => module ?? list.split(",").map((item) => item.trim().split(" ")[0]));
}
