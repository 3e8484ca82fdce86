/** What a run of a validator or a checker says. A crash says nothing, whatever its exit status. */
import type { Run } from "../../run/process/runner.ts";

/** How Kattis's validators and checkers say yes and no. */
export const KATTIS = { yes: 42, no: 43 };

// An exported checker's script gives these four to `grep -E`, so they keep to its syntax.

/** What Python, Java, Deno, Node, Rust and Go print as they die of an error. */
export const CRASH =
  /^(Traceback \(most|Exception in thread|error: Uncaught|Node\.js v|thread .* panicked|goroutine [0-9]+ )/m;
/** Python and Java exit with 0 after an error in a thread. */
export const THREAD_CRASH = /^Exception in thread/m;
/** The program's own failed assertion. C's names its file and line, and malloc's own are left out. */
export const ASSERTION =
  /^(error: Uncaught .*|Exception in thread .*)?AssertionError|^[^ ]+: .*:[0-9]+: .*: Assertion `|^Assertion failed: |(^|panicked at .)assertion .*failed/m;
/** testlib's `_pc(N)` says this and exits with N, which may be 0. */
export const PARTLY_RIGHT = /partially correct \(([0-9]+)\)/;

export function opinionOf(run: Run): "yes" | "no" | "crash" {
  if (run.stopped) return "crash";
  if (!hasDied(run)) return run.exitCode === 0 || run.exitCode === KATTIS.yes ? "yes" : "no";
  return ASSERTION.test(errorsOf(run)) ? "no" : "crash";
}

/** Whether a signal or an uncaught error ended it, or one of its threads. */
export function hasDied(run: Run): boolean {
  const { signal, exitCode } = run;
  if (exitCode === KATTIS.yes || exitCode === KATTIS.no) return false;
  return !!signal || (exitCode === 0 ? THREAD_CRASH : CRASH).test(errorsOf(run));
}

export function errorsOf({ stderrStart, stderr }: Run): string {
  return `${stderrStart}\n${stderr}`;
}
