/** What the judge says, to a person and as JSON. */
import { isCapped, MAX_INPUT_BYTES, printable, quote } from "@gridproof/grid-core/internal";
import { count, libraryOf } from "@gridproof/grid-core/kit";
import { excerpt, table } from "../output.ts";
import { printed } from "../problem/compare.ts";
import { boardSize, unlessInvalid } from "../problem/input.ts";
import type { Problem } from "../problem/problem.ts";
import type { Limits } from "../run/limits.ts";
import type { Run } from "../run/process/runner.ts";
import { whyMemoryIsUnknown } from "../run/process/wrapper.ts";
import { hintsOn } from "./hints.ts";
import type { Outcome } from "./outcome.ts";
import { failureText } from "./pictures.ts";
import type { Result } from "./results.ts";
import type { Score } from "./score.ts";
import type { Failure } from "./shrink.ts";
import { VERDICTS } from "./verdict.ts";

const MAX_SHOWN = { input: 16, output: 4, errors: 10 };
const SHRUNK = {
  no: "Input",
  partly: "Input, shrunk as far as time allowed",
  fully: "Input, shrunk",
};

/** A failure's first lines: where it was, and what is plain about its cause. */
export function headline(failure: Failure, limits: Limits): string[] {
  const { name, about, look = about, verdict, detail, shrunk } = failure;
  // What a family is meant to catch is no diagnosis, and after shrinking its look is gone too.
  const aside = shrunk === "no" ? ` (${look})` : "";
  return [
    `Failed on ${name}${aside}: ${VERDICTS[verdict]}, ${detail}.`,
    ...hintsOn(failure, limits),
  ]
    .map(printable);
}

/** The texts that help with a failure's verdict, the most helpful first. */
export function exhibits(
  problem: Problem,
  failure: Failure,
  most = MAX_SHOWN,
): [title: string, lines: string[]][] {
  const { verdict, input, expected = "", run, shrunk } = failure;
  const isSmall = input.length <= 4000;
  const text = isSmall ? excerpt(printed(input), Infinity) : [];
  const shownInput: [string, string[]] = [
    SHRUNK[shrunk],
    isSmall && text.length <= most.input
      ? text
      : [`${boardSize(problem, input)}, ${count(input.length, "byte")}; too long to show`],
  ];
  const errors: [string, string[]][] = run.stderr
    ? [[
      "The end of your standard error",
      excerpt(run.stderr, verdict === "RE" ? -most.errors : -3),
    ]]
    : [];
  const output: [string, string[]] = [
    "Your output",
    excerpt(printed(run.stdout.subarray(0, 1 << 14)), most.output),
  ];
  if (verdict === "WA") {
    return [shownInput, ["Expected output", excerpt(expected, most.output)], output, ...errors];
  }
  return verdict === "OLE" ? [output, shownInput] : [...errors, shownInput];
}

export function describeFailure(problem: Problem, failure: Failure, limits: Limits): string[] {
  const isDrawn = failure.verdict === "WA" || !problem.solver && failure.verdict === "RE";
  const drawing = isDrawn ? failureText(problem, failure) : [];
  return [
    ...headline(failure, limits),
    ...mayBreakATotal(problem, failure)
      ? [
        "If the statement bounds a total over all repeats or cells, this input may break it; `rules` can say so.",
      ]
      : [],
    "",
    ...exhibits(problem, failure).flatMap((
      [title, lines],
    ) => [`${title}:`, ...lines.map((line) => `  ${line}`)]),
    ...failure.verdict === "WA" ? notesOn(problem, failure) : [],
    ...drawing.length > 0 ? ["", ...drawing] : [],
  ];
}

/** A problem file's ranges cannot say "the sum is at most", which a right program may count on. */
function mayBreakATotal({ solver, programs, format }: Problem, { input }: Result): boolean {
  return !solver && !programs.validator && input.length > 1 << 20 && isCapped(format);
}

/** A note may be the whole reason, as where a rule stops the answers. */
function notesOn({ solver }: Problem, { input }: Result): string[] {
  const notes: string[] = [];
  if (solver?.read) {
    unlessInvalid(() => libraryOf(solver).parse(input, { onNote: (note) => notes.push(note) }));
  }
  return notes;
}

function timesOf({ cpuSeconds, seconds }: Run): string {
  const cpu = cpuSeconds === null
    ? "CPU time not measured"
    : `${cpuSeconds.toFixed(2)} s of CPU time`;
  return `${cpu}, ${seconds.toFixed(2)} s by the clock`;
}

export function caseLine({ verdict, name, run, expected }: Result): string {
  const figures = [
    run.cpuSeconds?.toFixed(2) ?? "?",
    run.seconds.toFixed(2),
    run.mebibytes?.toFixed(0) ?? "?",
  ];
  const [cpu, clock, memory] = figures.map((figure) => figure.padStart(5));
  const caveat = expected === undefined ? " (answers not compared)" : "";
  return `${verdict.padEnd(3)} ${cpu} s CPU ${clock} s clock ${memory} MiB  ${name}${caveat}`;
}

export function scoreLines({ total, subtasks }: Score): string[] {
  const rows = subtasks.map(({ points, earned, cases, verdict }, at) => [
    `Subtask ${at + 1}:`,
    `${earned} of ${points}`,
    count(cases, "case"),
    cases > 0 ? verdict : "",
  ]);
  return [...rows.length > 1 ? table(rows) : [], `Score: ${total} of 100.`];
}

/** Whatever makes an accepted program less well tested than it looks. */
export function caveats(problem: Problem, outcome: Outcome): string[] {
  const { passed, unchecked, shortestUnchecked, usualAnswer } = outcome;
  const { offered, refused } = problem.oracle.validation;
  const why = problem.programs.reference
    ? "the reference is too slow"
    : "the problem file names no reference";
  const upTo = outcome.comparedUpTo(problem);
  return [
    !problem.solver && upTo &&
    `Answers were compared on ${count(passed - unchecked, "case")}, up to ${upTo}.`,
    shortestUnchecked &&
    `Only time, memory and crashes were checked on ${count(unchecked, "case")}, from ${
      boardSize(problem, shortestUnchecked.input)
    }: ${why}.`,
    !problem.families && offered > 0 && isCapped(problem.format) &&
    `The ranges allow longer inputs than the ${MAX_INPUT_BYTES >> 20} MiB that cases are kept to.`,
    !problem.solver && usualAnswer !== undefined &&
    `Warning: nearly every case has the answer ${
      quote(usualAnswer.slice(0, 40))
    }, so little was tested. Do the values match the statement?`,
    offered >= 20 && refused >= 0.9 * offered &&
    `Warning: the validator refused ${refused} of ${offered} inputs, so few kinds were tested. Can the values say more of its rules?`,
    ...Array.from(problem.shortfalls ?? [], (shortfall) => `Warning: ${shortfall}.`),
    ...outcome.disagreements,
  ].filter((line) => typeof line === "string");
}

export function summary(
  problem: Problem,
  outcome: Outcome,
  repeat: string | undefined,
  isWhole: boolean,
): string[] {
  const { passed, slowest, peakMebibytes, failure, unchecked } = outcome;
  const memory = peakMebibytes === null
    ? `not measured; ${whyMemoryIsUnknown() ?? "the program was stopped"}`
    : `${outcome.isPeakPartial ? "at least " : ""}${peakMebibytes.toFixed(0)} MiB`;
  const cases = `${count(passed, "case")} passed`;
  return [
    ...slowest
      ? [`Slowest case: ${timesOf(slowest.run)} (${slowest.name}). Peak memory: ${memory}.`]
      : [],
    ...failure ? [] : caveats(problem, outcome),
    ...repeat ? [`Repeat this run with ${repeat}.`] : [],
    failure
      ? `${failure.verdict}: ${VERDICTS[failure.verdict]} (${failure.detail}), ${
        isWhole ? "" : "after "
      }${cases}.`
      : `AC: ${VERDICTS.AC}, ${cases}${
        unchecked > 0 ? `, ${unchecked} of them with no answers compared` : ""
      }.`,
  ];
}

export function toJson(
  problem: Problem,
  outcome: Outcome,
  seed: number | null,
  files: string[],
  limits: Limits,
): object {
  const { passed, slowest, peakMebibytes, failure, unchecked } = outcome;
  return {
    problem: problem.name,
    verdict: failure?.verdict ?? "AC",
    seed,
    passed,
    unchecked,
    comparedUpTo: outcome.comparedUpTo(problem),
    warnings: failure ? [] : caveats(problem, outcome),
    slowest: { case: slowest?.name ?? "", ...figuresOf(slowest?.run) },
    peakMebibytes: peakMebibytes && +peakMebibytes.toFixed(1),
    failure: !failure ? null : {
      case: failure.name,
      detail: failure.detail,
      hints: hintsOn(failure, limits),
      exitCode: failure.run.exitCode,
      signal: failure.run.signal,
      stderr: failure.run.stderr,
      shrunk: failure.shrunk,
      files,
    },
  };
}

export function figuresOf(run: Run | undefined): { seconds: number; cpuSeconds: number | null } {
  const cpu = run?.cpuSeconds ?? null;
  return { seconds: +(run?.seconds ?? 0).toFixed(4), cpuSeconds: cpu && +cpu.toFixed(4) };
}
