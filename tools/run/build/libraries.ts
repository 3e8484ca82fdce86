/** What to do about a library that judges have, and this machine lacks. */
import { printable } from "@gridproof/grid-core/internal";

const header = (name: string): RegExp =>
  new RegExp(`\\b${name}\\S*(: No such file|' file not found)`);

/** The first that matches is given. `$1` is what its pattern caught. */
const ADVICE: [RegExp, string][] = [
  [
    header("atcoder/"),
    "The AtCoder Library is missing. Copy the folder atcoder from github.com/atcoder/ac-library " +
    "beside the source, or set CPLUS_INCLUDE_PATH to the folder that holds it.",
  ],
  [
    header("testlib"),
    "testlib is missing. Copy testlib.h from github.com/MikeMirzayanov/testlib beside the source.",
  ],
  [
    header("(ext/|bits/extc)"),
    "Only GCC has this header. Install it, on a Mac with `brew install gcc`.",
  ],
  [header("boost/"), "Boost is missing. Install it, or copy its folder boost beside the source."],
  [
    /(?:unresolved import|find crate for|crate(?: or module)?) `(proconio|ac_library|itertools|num|petgraph|superslice|rand)\b/,
    "The crate $1 is missing, since rustc has only the standard library. Build with " +
    "`cargo build --release`, and judge the result: gridproof judge PROBLEM -- target/release/NAME",
  ],
  [
    /No module named '(numpy|scipy|numba|networkx|sortedcontainers|sympy|more_itertools|bitarray)\b/,
    "This Python lacks $1. Install it with `python3 -m pip install $1`, or with pypy3 for PyPy.",
  ],
  [
    /No module named '(pypyjit|__pypy__)\b/,
    'Only PyPy has $1. Install pypy3, and judge with --run "pypy3 {source}".',
  ],
  [
    /No module named 'atcoder\b/,
    "The AtCoder Library is missing. Copy the folder atcoder from " +
    "github.com/not522/ac-library-python beside the source.",
  ],
  [
    /(?:No module named|Cannot find (?:module|package)|Module not found) ['"]([^'"\n]{1,80})/,
    "The module $1 was not found. Install it, or put it beside the source. A program that finds " +
    "its files in another way can be judged where it is, as a command after --.",
  ],
];

/** Reads what a compiler or a crashed program said. */
export function libraryHints(message: string): string[] {
  const [pattern, advice] = ADVICE.find(([pattern]) => pattern.test(message)) ?? [];
  return advice ? [advice.replaceAll("$1", () => printable(pattern!.exec(message)![1]))] : [];
}
