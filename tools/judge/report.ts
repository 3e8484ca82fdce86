/** What the judge says, to a person and as JSON. */
import { printable, VERSION } from "@gridproof/grid-core/internal";
import { boardsIn, count } from "@gridproof/grid-core/kit";
import { asWarning, closingLines, evidenceLines } from "../cases/evidence_text.ts";
import { TURNED } from "../cases/symmetry.ts";
import { isCapped } from "../format/mod.ts";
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
  const title = failure.group === "sample" && /^\d+$/.test(name) ? `sample ${name}` : name;
  return [
    `Failed on ${title}${aside}: ${VERDICTS[verdict]}, ${detail}.`,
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
  const { verdict, input, expected, run, shrunk, twin } = failure;
  const inputLines = (input: Uint8Array): string[] => {
    const text = input.length <= 4000 && excerpt(printed(input), Infinity);
    return text && text.length <= most.input
      ? text
      : [`${boardSize(problem, input)}, ${count(input.length, "byte")}; too long to show`];
  };
  const outputLines = ({ stdout }: Run): string[] =>
    excerpt(printed(stdout.subarray(0, 1 << 14)), most.output);
  const shownInput: [string, string[]] = [SHRUNK[shrunk], inputLines(input)];
  const errors: [string, string[]][] = run.stderr
    ? [[
      "The end of your standard error",
      excerpt(run.stderr, verdict === "RE" ? -most.errors : -3),
    ]]
    : [];
  const output: [string, string[]] = ["Your output", outputLines(run)];
  if (twin) {
    return [
      shownInput,
      output,
      [`The same input, ${TURNED[twin.turn]}`, inputLines(twin.input)],
      ["Your output for that", outputLines(twin.run)],
    ];
  }
  if (verdict === "WA") {
    const right: typeof errors = expected === undefined
      ? []
      : [["Expected output", excerpt(expected.slice(0, 1 << 14), most.output)]];
    return [shownInput, ...right, output, ...errors];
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
  if (solver) {
    unlessInvalid(() => [...boardsIn(solver, input, { onNote: (note) => notes.push(note) })]);
  }
  return notes;
}

function timesOf({ cpuSeconds, seconds }: Run): string {
  const cpu = cpuSeconds === null
    ? "CPU time not measured"
    : `${cpuSeconds.toFixed(2)} s of CPU time`;
  return `${cpu}, ${seconds.toFixed(2)} s by the clock`;
}

export function caseLine({ verdict, name, run, expected, isTurned }: Result): string {
  const figures = [
    run.cpuSeconds?.toFixed(2) ?? "?",
    run.seconds.toFixed(2),
    run.mebibytes?.toFixed(0) ?? "?",
  ];
  const [cpu, clock, memory] = figures.map((figure) => figure.padStart(5));
  const caveat = expected !== undefined || verdict === "WA"
    ? ""
    : isTurned
    ? " (checked by symmetry)"
    : " (answers not compared)";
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
  const cases = `${count(passed, "case")} passed${outcome.isPyPy ? " with PyPy" : ""}`;
  return [
    ...failure ? [] : evidenceLines(problem, outcome.tally.evidence),
    ...slowest
      ? [`Slowest case: ${timesOf(slowest.run)} (${slowest.name}). Peak memory: ${memory}.`]
      : [],
    ...repeat ? [`Repeat this run with ${repeat} (gridproof ${VERSION}).`] : [],
    ...closingLines(
      failure
        ? `${failure.verdict}: ${VERDICTS[failure.verdict]} (${failure.detail}), ${
          isWhole ? "" : "after "
        }${cases}`
        : `AC: ${VERDICTS.AC}, ${cases}${
          unchecked > 0
            ? `, ${unchecked.toLocaleString("en")} of them with no answers compared`
            : ""
        }`,
      outcome.weaknesses,
    ),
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
    pypy: outcome.isPyPy,
    seed,
    passed,
    unchecked,
    comparedUpTo: outcome.comparedUpTo,
    evidence: outcome.tally.evidence,
    warnings: outcome.weaknesses.map(asWarning),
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
      turn: failure.twin?.turn ?? null,
      files,
    },
  };
}

export function figuresOf(run: Run | undefined): { seconds: number; cpuSeconds: number | null } {
  const cpu = run?.cpuSeconds ?? null;
  return { seconds: +(run?.seconds ?? 0).toFixed(4), cpuSeconds: cpu && +cpu.toFixed(4) };
}
