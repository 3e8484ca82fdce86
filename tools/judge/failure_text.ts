/** A failure in words, for a terminal or a page. */
import { printable } from "@gridproof/grid-core/internal";
import { boardsIn, count } from "@gridproof/grid-core/kit";
import { type Case, lookOf } from "../cases/case.ts";
import { TURNED } from "../cases/symmetry.ts";
import { excerpt } from "../output.ts";
import { lineOfWord, printed } from "../problem/compare.ts";
import { reachIn, unlessInvalid } from "../problem/input.ts";
import { hasCappedCases, type Problem } from "../problem/problem.ts";
import { hintsOn } from "./hints.ts";
import { failureDrawing } from "./pictures.ts";
import { type Result, type Trial, wrongWordOf } from "./trial.ts";
import { VERDICTS } from "./verdict.ts";

export type Exhibit = [title: string, lines: string[]];

const MAX_SHOWN = { input: 30, output: 4, errors: 10 };
/** So short an input is shown whole, whatever its lines. */
const SHORT_BYTES = 200;
const ON_TOTALS =
  "If the statement bounds a total over all repeats or cells, this input may break it; `rules` can say so.";
const SHRUNK = { partly: "Input, shrunk as far as time allowed", fully: "Input, shrunk" };

/** A failure's first lines: where it was, and what is plain about its cause. */
function headline(failure: Result, trial: Trial): string[] {
  const { group, name, shrunk } = failure.case;
  const { verdict, detail } = failure.ruling;
  const aside = shrunk ? "" : ` (${lookOf(failure.case)})`;
  const title = group === "sample" && /^\d+$/.test(name) ? `sample ${name}` : name;
  const first = `Failed on ${title}${aside}: ${VERDICTS[verdict]}, ${detail}.`;
  return [first, ...hintsOn(failure, trial)].map(printable);
}

/** The texts that help with a failure's verdict, the most helpful first. */
export function exhibits(
  problem: Problem,
  failure: Result,
  most = MAX_SHOWN,
): Exhibit[] {
  const { case: { input, expected, shrunk }, run, ruling: { verdict, twin } } = failure;
  const inputLines = (input: Uint8Array): string[] => {
    const text = input.length <= 4000 && excerpt(printed(input), Infinity, SHORT_BYTES);
    return text && (text.length <= most.input || input.length <= SHORT_BYTES) ? text : [
      `${[...sizesIn(problem, input), count(input.length, "byte")].join(", ")}; too long to show`,
    ];
  };
  const wrongWord = wrongWordOf(problem, failure);
  const outputLines = (output: Uint8Array | string): string[] => {
    const text = typeof output === "string" ? output : printed(output);
    const wrongLine = wrongWord ? lineOfWord(text, wrongWord) : 0;
    const from = wrongLine < most.output ? 0 : wrongLine;
    const lines = text.split("\n", from + most.output + 2).slice(from);
    return [
      ...from > 0 ? [`From line ${from + 1}:`] : [],
      ...excerpt(lines.join("\n"), most.output),
    ];
  };
  const shownInput: Exhibit = [shrunk ? SHRUNK[shrunk] : "Input", inputLines(input)];
  const end = excerpt(run.stderr, verdict === "RE" ? -most.errors : -3);
  // A sanitizer's report ends with a map of memory.
  const report = /==\d+==ERROR: \w+Sanitizer[^]*/.exec(run.stderrStart);
  const errors: Exhibit[] = report
    ? [["The start of the sanitizer's report", excerpt(report[0], most.errors)]]
    : run.stderr
    ? [["The end of your standard error", end]]
    : [];
  const output: Exhibit = ["Your output", outputLines(run.stdout)];
  if (twin) {
    return [
      shownInput,
      output,
      [`The same input, ${TURNED[twin.turn]}`, inputLines(twin.input)],
      ["Your output for that", outputLines(twin.run.stdout)],
    ];
  }
  if (verdict === "WA") {
    const right: Exhibit[] = expected === undefined
      ? []
      : [["Expected output", outputLines(expected)]];
    return [shownInput, ...right, output, ...errors];
  }
  return verdict === "OLE" ? [output, shownInput] : [...errors, shownInput];
}

/** The most of each of an input's sizes. */
function sizesIn({ format }: Problem, input: Uint8Array): string[] {
  const sizes = [...reachIn(format, input) ?? []].filter(([name]) => !name.includes(" "));
  return sizes.map(([name, size]) => {
    const subject = format.values[name]?.letters ? `length(${name})` : name;
    return `${subject} ${format.positions.get(name)?.within.length ? "up to" : "="} ${size}`;
  });
}

/** The same exhibit, for a reader who did not write the program. */
export function asAnothers([title, lines]: Exhibit): Exhibit {
  return [title.replace("Your", "Its").replace("your", "its"), lines];
}

export function describeFailure(problem: Problem, failure: Result, trial: Trial): string[] {
  const { verdict } = failure.ruling;
  const drawing = verdict === "WA" || verdict === "RE" ? failureDrawing(problem, failure) : [];
  return [
    ...headline(failure, trial),
    ...mayBreakATotal(problem, failure.case) ? [ON_TOTALS] : [],
    "",
    ...exhibits(problem, failure)
      .flatMap(([title, lines]) => [`${title}:`, ...lines.map((line) => `  ${line}`)]),
    ...verdict === "WA" ? notesOn(problem, failure.case) : [],
    ...drawing.length > 0 ? ["", ...drawing] : [],
  ];
}

/** A problem file's ranges cannot say "the sum is at most", which a right program may count on. */
function mayBreakATotal(problem: Problem, { input }: Case): boolean {
  return !problem.programs.validator && input.length > 1 << 20 && hasCappedCases(problem);
}

/** A note may be the whole reason, as where a rule stops the answers. */
function notesOn({ solver }: Problem, { input }: Case): string[] {
  const notes: string[] = [];
  if (solver) {
    unlessInvalid(() => [...boardsIn(solver, input, { onNote: (note) => notes.push(note) })]);
  }
  return notes;
}
