/** Turns a built program into a fork server. */
import { statSync } from "node:fs";
import { join } from "node:path";
import { replace } from "../../files.ts";
import { newDraft, store, stored } from "../build/cache.ts";
import type { Forkable } from "../process/runner.ts";
import NATIVE_SERVER from "./server.c" with { type: "text" };
import PYTHON_SERVER from "./server.py" with { type: "text" };

/** It is named from its own folder, since a preloaded library's path can have no space in it. */
const LIBRARY = "./server.so";
/** LD_BIND_NOW would save each fork some work, but it changes what an unset variable holds. */
const PRELOAD = [`LD_PRELOAD=${LIBRARY}`, `DYLD_INSERT_LIBRARIES=${LIBRARY}`];
const COMPILER_CUTOFFS = { cpuSeconds: 20, clockSeconds: 40, mebibytes: 1024, stackMebibytes: 8 };

/** For a binary from a compiler that takes GCC's flags. */
export function nativeServer(compiler: string): Forkable["asServer"] {
  const compile = [compiler, "-xc", "-O2", "-shared", "-fPIC", "-o", LIBRARY, "server.c"];
  return async ({ command, env }, runner) => {
    const key = JSON.stringify([NATIVE_SERVER, compile, statSync(compiler).mtimeMs]);
    let folder = stored(key);
    if (!folder) {
      using draft = newDraft();
      replace(join(draft.path, "server.c"), NATIVE_SERVER);
      const building = { command: compile, folder: draft.path, env: { TMPDIR: runner.folder } };
      const { exitCode } = await runner.run(building, new Uint8Array(), COMPILER_CUTOFFS);
      if (exitCode !== 0) return undefined;
      folder = store(draft.path, key);
    }
    // The sanitizer would refuse to be loaded after our library.
    const sanitizer = `ASAN_OPTIONS=${env?.ASAN_OPTIONS}:verify_asan_link_order=0`;
    return { command: ["/usr/bin/env", ...PRELOAD, sanitizer, ...command], env, folder };
  };
}

/** For a command that runs the script `source`. `texts` are it and its helpers, by their paths from its folder. */
export function pythonServer(source: string, texts: Map<string, string>): Forkable["asServer"] {
  // The user's own modules are left to each run, since they may read the input.
  const own = new Set(texts.keys().flatMap((path) => path.split(/[/.]/)));
  const modules = [...texts.values()].flatMap(importsIn).filter((name) =>
    !own.has(name.split(".")[0])
  );
  return ({ command, env }) =>
    Promise.resolve({
      command: command.toSpliced(command.indexOf(source), 0, "-c", PYTHON_SERVER, modules.join()),
      env,
    });
}

/** The modules that a Python source imports at its top level. */
function importsIn(text: string): string[] {
  return [...text.matchAll(/^(?:from +(\w[\w.]*) +import\b|import +([\w., ]+))/gm)].flatMap((
    [, module, list],
  ) => module ?? list.split(",").map((item) => item.trim().split(" ")[0]));
}
