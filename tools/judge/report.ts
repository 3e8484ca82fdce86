import { join } from "node:path";
import { count, Library, type Problem } from "@gridproof/grid-core/kit";
import { lines } from "../answers.ts";
import { replace } from "../files.ts";
import { textOptions } from "../output.ts";
import { VERDICTS } from "./process/verdict.ts";
import { InputError, printable } from "../usage.ts";
import type { Failure, Outcome } from "./trial.ts";

const MAX_SHOWN_LINES = 40;
const MAX_SHOWN_COLUMNS = 160;
const SHRUNK = {
  no: "Input",
  partly: "Input, shrunk until the time for that ran out",
  fully: "Input, shrunk",
};

/** Writes the failure's four files, and returns their paths. */
export async function save(
  problem: Problem,
  { input, expected, run }: Failure,
  folder: string,
): Promise<string[]> {
  const library = new Library(problem);
  const svg = await library.toSvg(library.parse(input)).catch((error) =>
    // The last failure's picture must not stay to be taken for this one's.
    `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="40"><text x="8" y="24">${
      whyUnexplained(error)
    }</text></svg>\n`
  );
  return Object.entries({ in: input, out: lines(expected), got: run.stdout, svg }).map(
    ([extension, content]) => {
      const path = join(folder, `failure.${extension}`);
      replace(path, content);
      return path;
    },
  );
}

/** The failure as a person should read it. */
export function describeFailure(problem: Problem, failure: Failure): string[] {
  const { name, about, input, expected, run, shrunk } = failure;
  const decode = (bytes: Uint8Array): string =>
    new TextDecoder().decode(bytes.subarray(0, 1 << 17));
  return [
    `Failed on ${name}: ${about}.`,
    ...section(SHRUNK[shrunk], decode(input)),
    ...section("Expected output", lines(expected)),
    ...section("Your output", decode(run.stdout)),
    ...run.stderr ? section("The end of your standard error", run.stderr, "end") : [],
    "",
    explanation(problem, input).trimEnd(),
  ];
}

export function summary(
  { passed, slowest, peakMebibytes, failure }: Outcome,
  seed: number | null,
): string[] {
  const memory = peakMebibytes === null
    ? "not measured; that needs GNU time"
    : `${peakMebibytes.toFixed(0)} MiB`;
  return [
    `Slowest case: ${slowest.seconds.toFixed(3)} s (${slowest.name}). Peak memory: ${memory}.`,
    ...seed === null ? [] : [`Repeat this run with --seed ${seed}.`],
    failure
      ? `${failure.verdict}: ${VERDICTS[failure.verdict]} (${failure.detail}), after ${
        count(passed, "case")
      } passed.`
      : `AC: ${VERDICTS.AC}, ${count(passed, "case")} passed.`,
  ];
}

export function toJson(
  problem: Problem,
  outcome: Outcome,
  seed: number | null,
  files: string[],
): string {
  const { passed, slowest, peakMebibytes, failure } = outcome;
  return JSON.stringify({
    problem: problem.name,
    verdict: failure?.verdict ?? "AC",
    seed,
    passed,
    slowest: { case: slowest.name, seconds: +slowest.seconds.toFixed(4) },
    peakMebibytes: peakMebibytes && +peakMebibytes.toFixed(1),
    failure: !failure ? null : {
      case: failure.name,
      detail: failure.detail,
      exitCode: failure.run.exitCode,
      signal: failure.run.signal,
      stderr: failure.run.stderr,
      shrunk: failure.shrunk,
      files,
    },
  });
}

function explanation(problem: Problem, input: Uint8Array): string {
  const library = new Library(problem);
  try {
    // A note may be the whole reason, as where a rule stops the answers.
    const notes: string[] = [];
    const layouts = library.parse(input, { onNote: (note) => notes.push(note) });
    const text = [...notes, ...library.toText(layouts, textOptions()).split("\n")];
    const limit = 10 * MAX_SHOWN_LINES;
    return [
      ...text.slice(0, limit),
      ...text.length > limit ? ["... (--explain gives the rest)"] : [],
    ].join("\n");
  } catch (error) {
    return whyUnexplained(error);
  }
}

function whyUnexplained(error: unknown): string {
  if (error instanceof InputError) return `Not drawn: ${error.message}.`;
  throw error;
}

function section(title: string, text: string, keep: "start" | "end" = "start"): string[] {
  const all = text === "" ? ["(nothing)"] : text.replace(/\r?\n$/, "").split(/\r?\n/);
  const isWide = all.some((line) => line.length > MAX_SHOWN_COLUMNS);
  const limit = isWide && keep === "start" ? 5 : MAX_SHOWN_LINES;
  const shown = (keep === "start" ? all.slice(0, limit) : all.slice(-limit)).map((line) =>
    printable(line.slice(0, MAX_SHOWN_COLUMNS).replaceAll("\t", "    ")) +
    (line.length > MAX_SHOWN_COLUMNS ? " ..." : "")
  );
  if (keep === "start" && all.length > limit) shown.push("... (the rest is in the file)");
  return ["", `${title}:`, ...shown.map((line) => `  ${line}`)];
}
