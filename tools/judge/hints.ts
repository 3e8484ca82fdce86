import { quote } from "@gridproof/grid-core/internal";
import { libraryHints } from "../run/build/libraries.ts";
import type { Place } from "../run/build/traces.ts";
import type { Limits } from "../run/limits.ts";
import type { Run } from "../run/process/runner.ts";
import { FOLDER_MIB } from "../run/process/sandbox.ts";
import type { Result, Trial } from "./trial.ts";
import { OVERFLOW } from "./verdict.ts";

type Hint = string | false | undefined;

const NOISY_BYTES = 1 << 20;
const CPYTHON = /(^|[\\/])python[\d.]*(\.exe)?$/i;
const WINDOWS_STACK_OVERFLOW = 0xc00000fd;

/** A line for each cause of a failure that is plain to see, and then advice on using the judge. */
export function hintsOn(failure: Result, trial: Trial): string[] {
  return [...causesOf(failure, trial), ...adviceOn(failure, trial)];
}

/** The line at fault, as the sanitizers or the program's own trace give it. */
export function placeOf({ run, ruling }: Result, { program }: Trial): Place | undefined {
  // A crash in a thread may leave the exit status 0. Any other trace of a WA was caught, and only printed.
  const hasCrashed = ruling.verdict === "RE" ||
    ruling.verdict === "WA" && /Exception in thread|panicked at/.test(run.stderrStart + run.stderr);
  return ruling.place ?? (hasCrashed ? program.placeOf?.(run) : undefined);
}

export function placeLines(place: Place | undefined): string[] {
  return place
    ? [`${place.file}:${place.line}: ${place.message}`, `    ${place.source.replaceAll("\t", " ")}`]
    : [];
}

/** These speak only of the program, so they suit a student too. */
export function causesOf(failure: Result, trial: Trial): string[] {
  const [{ run, ruling: { verdict, withPyPy, growth } }, { program, limits }] = [failure, trial];
  const { stopped, cpuSeconds, seconds, mebibytes, stackMebibytes, stderrStart, stderr } = run;
  const said = stderrStart + stderr;
  const hints: Hint[] = placeLines(placeOf(failure, trial));
  if (verdict === "TLE") {
    const cpu = cpuSeconds === null ? "" : `${cpuSeconds.toFixed(2)} s of CPU time, `;
    hints.push(
      `It ${stopped ? "was stopped" : "ended"} after ${cpu}${seconds.toFixed(2)} s by the clock.`,
      growth,
      isIdle(run, limits) && "It was mostly idle: is it asleep, or waiting for something?",
      withPyPy && `With PyPy it gets ${withPyPy.verdict} (${withPyPy.detail.slice(0, 200)}).`,
    );
  }
  if (verdict === "MLE" && mebibytes !== null) {
    const how = stopped ? "was stopped at" : "ended with a peak of";
    hints.push(`It ${how} ${mebibytes.toFixed(0)} MiB, after ${seconds.toFixed(2)} s.`);
  }
  if (verdict === "RE") {
    const isSmall = (stackMebibytes ?? 0) < Math.floor(limits.mebibytes);
    const isFull = run.signal === "SIGSEGV" &&
      (mebibytes ?? 0) > 0.9 * (stackMebibytes ?? Infinity);
    const isOverflow = OVERFLOW.test(said) || run.exitCode! >>> 0 === WINDOWS_STACK_OVERFLOW;
    const stack = stackMebibytes === null ? "not be set" : `be set to only ${stackMebibytes} MiB`;
    hints.push(
      /RecursionError/.test(said)
        ? "Python limits its own stack, on real judges too; sys.setrecursionlimit sets that limit."
        : isSmall && (run.signal === "SIGSEGV" || isOverflow)
        ? `Its stack could ${stack} here; deep recursion may pass on a real judge.`
        : (isFull || isOverflow) && "It ran out of stack.",
    );
  }
  return texts([
    ...hints,
    run.stderrBytes >= NOISY_BYTES &&
    `It wrote ${(run.stderrBytes / 2 ** 20).toFixed(0)} MiB to standard error, ` +
      "which takes time; is debug output left in?",
    program.sandbox && /No space left/.test(said) && `Its folder may hold ${FOLDER_MIB} MiB.`,
    run.wrote && `It printed nothing, but wrote the file ${quote(run.wrote)}.`,
  ]);
}

function adviceOn({ case: one, run, ruling }: Result, { program, limits }: Trial): string[] {
  const [{ verdict, twin, withPyPy }, { referenceSeconds = 0 }] = [ruling, one];
  const said = run.stderrStart + run.stderr;
  const isSlow = verdict === "TLE" && !isIdle(run, limits);
  const reference = referenceSeconds === Infinity
    ? "is too slow for this case too"
    : `was slow on this case too, at ${referenceSeconds.toFixed(2)} s`;
  return texts([
    isSlow && referenceSeconds > limits.seconds / 2 && `The reference ${reference}.`,
    isSlow && !withPyPy && CPYTHON.test(program.command[0]) &&
    "Most judges offer PyPy, which is often several times faster. If pypy3 is installed, a source file gets it before a TLE.",
    verdict === "TLE" && limits.guessed?.seconds &&
    `The limit of ${limits.seconds} s is our guess; --time-limit sets another.`,
    verdict === "MLE" && limits.guessed?.mebibytes &&
    `The limit of ${limits.mebibytes} MiB is our guess; --memory-limit sets another.`,
    ...verdict === "RE" ? libraryHints(said) : [],
    verdict === "RE" && program.folder && OVERFLOW.test(said) &&
    "Java and JavaScript get a large stack only when given as a source file.",
    twin &&
    `At least one of the two is wrong, if the problem has the symmetry ${twin.turn}, as its file claims.`,
    verdict === "WA" && one.expected === undefined && !twin &&
    "No answer is known for this input, so the checker had your output as the answer too. If it wants answers in another form, give it a sample.",
    one.isOutsideLimits &&
    "This sample is outside the limits of the problem file, which a program may count on.",
    run.wrote &&
    "Answers go to standard output, unless the problem names a file for them (the key files).",
  ]);
}

function isIdle({ stopped, cpuSeconds }: Run, limits: Limits): boolean {
  return stopped === "clock" && (cpuSeconds ?? Infinity) < limits.seconds / 2;
}

function texts(hints: Hint[]): string[] {
  return hints.flatMap((hint) => hint || []);
}
