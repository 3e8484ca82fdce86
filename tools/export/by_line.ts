/** What Hydro and Luogu share: they compare line by line, unless they are given a checker in testlib's style. */
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import type { Problem } from "../problem/problem.ts";
import type { Build } from "../run/build/build.ts";
import { adapterFor, comparingChecker } from "./checker_sources.ts";
import type { Material } from "./package.ts";
import { INCLUDE, sourceFiles } from "./programs.ts";

/** The judge supplies it. */
const TESTLIB = /(^|[/_])testlib\.h$/;

export function refuseOtherChecker({ oracle }: Problem): void {
  const checker = oracle.builds?.().checker;
  if (checker && checker.language.extensions[0] !== ".cpp") {
    throw new InputError(
      `this format takes only a checker in C++, which ${
        quote(checker.path)
      } is not; --format icpc takes any`,
    );
  }
}

/** The text of checker.cpp, if the problem needs one. It notes what the judge does differently. */
export function checkerOf({ problem, suite, note }: Material): string | undefined {
  const { oracle, comparison, programs, subtasks } = problem;
  if ([programs, ...subtasks].some(({ validator }) => validator)) {
    note("the validator is not carried; every case has passed it.");
  }
  const own = oracle.builds?.().checker;
  if (own) {
    const text = inOneFile(own);
    return text.includes('include "testlib.h"') ? text : adapterFor(own.style) + text;
  }
  if (comparison.tolerance !== undefined || comparison.ignoresCase) {
    return comparingChecker(comparison);
  }
  if (comparison.by !== "lines" && suite.some(({ expected }) => /\S\s+\S/.test(expected))) {
    note(
      "this judge compares line by line, so solutions must lay their output out as the answers do.",
    );
  }
}

/** A source with each of its own headers in the place where it is first included. */
function inOneFile(build: Build): string {
  const texts = sourceFiles(build);
  const done = new Set<string>();
  const inlined = (name: string): string => {
    if (done.has(name)) return "";
    done.add(name);
    return texts[name].replace(/^[ \t]*#[ \t]*pragma once.*/m, "")
      .replace(INCLUDE, (line, _, quoted, bracketed) => {
        if (TESTLIB.test(quoted ?? bracketed)) return '#include "testlib.h"';
        return Object.hasOwn(texts, quoted) ? inlined(quoted) : line;
      });
  };
  return inlined(build.copies.source);
}
