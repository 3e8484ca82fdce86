/** What Hydro and Luogu share: they compare line by line, unless they are given a checker in testlib's style. */
import { Buffer } from "node:buffer";
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import type { Context } from "../cases/context.ts";
import { excerpt, Fault } from "../output.ts";
import { type Build, build, CompileError } from "../run/build/build.ts";
import { adapterFor, comparingChecker } from "./checker_sources.ts";
import type { Files, Material } from "./package.ts";
import { INCLUDE, sourceFiles } from "./programs.ts";

/** The judge supplies it. */
const TESTLIB = /(^|[/_])testlib\.h$/;

/** Both judges build a checker as C++14. */
export async function refuseUnfitChecker({ problem, oracle, pool }: Context): Promise<void> {
  const checker = oracle.checker?.build;
  if (!checker) return;
  const { path, language } = checker;
  const file = quote(path);
  const refusal = `this format takes only a checker in C++14, unlike ${file}; icpc takes any`;
  if (language.extensions[0] !== ".cpp") throw new InputError(refusal);
  const compile = language.compile!.replace(/-std=.* -o /, "-std=c++14 -fno-asm -o ");
  try {
    await pool.use((runner) => build(path, problem.limits, runner, [{ ...language, compile }]));
  } catch (error) {
    throw error instanceof CompileError ? new Fault(refusal, excerpt(error.message, 10)) : error;
  }
}

/** The file checker.cpp, if the problem needs one. It notes what the judge does differently. */
export function checkerOf({ problem, oracle, suite, note }: Material): Files[string] | undefined {
  const { comparison, programs, subtasks } = problem;
  if ([programs, ...subtasks].some(({ validator }) => validator)) {
    note("the validator is not carried; every case has passed it.");
  }
  const own = oracle.checker?.build;
  if (own) {
    const text = inOneFile(own);
    const adapter = text.includes('include "testlib.h"') ? "" : adapterFor(own.style);
    return Buffer.from(adapter + text, "latin1");
  }
  if (comparison.tolerance !== undefined || comparison.ignoresCase) {
    return comparingChecker(comparison);
  }
  if (comparison.by !== "lines" && suite.some(({ expected }) => /\S\s+\S/.test(expected))) {
    note("this judge compares line by line, so outputs must be laid out as the answers are.");
  }
}

/** A source with each of its own headers in the place where it is first included, as a character for each byte. */
function inOneFile(build: Build): string {
  const files = sourceFiles(build);
  const done = new Set<string>();
  const inlined = (name: string): string => {
    if (done.has(name)) return "";
    done.add(name);
    return files[name].toString("latin1").replace(/^[ \t]*#[ \t]*pragma once.*/m, "")
      .replace(INCLUDE, (line, _, quoted, bracketed) => {
        if (TESTLIB.test(quoted ?? bracketed)) return '#include "testlib.h"';
        return Object.hasOwn(files, quoted) ? inlined(quoted) : line;
      });
  };
  return inlined(build.copies.source);
}
