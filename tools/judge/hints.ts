import { quote } from "@gridproof/grid-core/internal";
import { libraryHints } from "../run/build/libraries.ts";
import type { Result, Trial } from "./trial.ts";
import { OVERFLOW } from "./verdict.ts";

const NOISY_BYTES = 1 << 20;
const CPYTHON = /(^|[\\/])python[\d.]*(\.exe)?$/i;
const WINDOWS_STACK_OVERFLOW = 0xc00000fd;

/** A line for each cause of a failure that is plain to see. */
export function hintsOn({ case: one, run, ruling }: Result, { program, limits }: Trial): string[] {
  const [{ verdict, twin, withPyPy }, { referenceSeconds = 0 }] = [ruling, one];
  const { stopped, cpuSeconds, seconds, mebibytes, stackMebibytes, stderrStart, stderr } = run;
  const said = stderrStart + stderr;
  const hints: (string | false | undefined)[] = [];
  if (verdict === "TLE") {
    const cpu = cpuSeconds === null ? "" : `${cpuSeconds.toFixed(2)} s of CPU time, `;
    const isIdle = stopped === "clock" && (cpuSeconds ?? Infinity) < limits.seconds / 2;
    hints.push(
      `It ${stopped ? "was stopped" : "ended"} after ${cpu}${seconds.toFixed(2)} s by the clock.`,
      isIdle && "It was mostly idle: is it asleep, or waiting for something?",
      !isIdle && referenceSeconds > limits.seconds / 2 &&
        `The reference ${
          referenceSeconds === Infinity
            ? "is too slow for this case too"
            : `was slow on this case too, at ${referenceSeconds.toFixed(2)} s`
        }.`,
      withPyPy
        ? `With PyPy it gets ${withPyPy.verdict} (${withPyPy.detail.slice(0, 200)}).`
        : !isIdle && CPYTHON.test(program.command[0]) &&
          "Most judges offer PyPy, which is often several times faster. If pypy3 is installed, a source file gets it before a TLE.",
      limits.guessed?.seconds &&
        `The limit of ${limits.seconds} s is our guess; --time-limit sets another.`,
    );
  }
  if (verdict === "MLE") {
    hints.push(
      mebibytes !== null &&
        `It ${stopped ? "was stopped at" : "ended with a peak of"} ${mebibytes.toFixed(0)} MiB, ` +
          `after ${seconds.toFixed(2)} s.`,
      limits.guessed?.mebibytes &&
        `The limit of ${limits.mebibytes} MiB is our guess; --memory-limit sets another.`,
    );
  }
  if (verdict === "RE") {
    const isSmall = (stackMebibytes ?? 0) < Math.floor(limits.mebibytes);
    const isFull = run.signal === "SIGSEGV" &&
      (mebibytes ?? 0) > 0.9 * (stackMebibytes ?? Infinity);
    const isOverflow = OVERFLOW.test(said) || run.exitCode! >>> 0 === WINDOWS_STACK_OVERFLOW;
    hints.push(
      ...libraryHints(said),
      /^.*(runtime error: |SUMMARY: \w+Sanitizer).*/m.exec(said)?.[0].slice(0, 200),
      /RecursionError/.test(said)
        ? "Python limits its own stack, on real judges too; sys.setrecursionlimit lifts that."
        : isSmall && (run.signal === "SIGSEGV" || isOverflow)
        ? `Its stack ${
          stackMebibytes === null
            ? "could not be set"
            : `could be set to only ${stackMebibytes} MiB`
        } here; deep recursion may pass on a real judge.`
        : (isFull || isOverflow) &&
          "It ran out of stack. Java and JavaScript get a large one only when given as a source file.",
    );
  }
  hints.push(
    twin &&
      `At least one of the two is wrong, if the problem has the symmetry ${twin.turn}, as its file claims.`,
    verdict === "WA" && one.expected === undefined && !twin &&
      "No answer is known for this input, so the checker had your output as the answer too. If it wants answers in another form, give it a sample.",
    one.isOutsideLimits &&
      "This sample is outside the limits of the problem file, which a program may count on.",
    run.stderrBytes >= NOISY_BYTES &&
      `It wrote ${(run.stderrBytes / 2 ** 20).toFixed(0)} MiB to standard error, ` +
        "which takes time; is debug output left in?",
    run.wrote &&
      `It printed nothing, but wrote the file ${quote(run.wrote)}; ` +
        "answers go to standard output, unless the problem names a file for them (the key files).",
  );
  return hints.filter((hint) => typeof hint === "string" && hint !== "") as string[];
}
