import type { Exhibit } from "../judge/failure_text.ts";
import type { Grade } from "../judge/grade.ts";
import type { Student } from "./roster.ts";

/** What is known of a student's solution. */
export interface Report extends Student {
  /** None while it waits, or if it cannot be marked. */
  grade?: Pick<Grade, "verdict" | "score" | "compilerMessage" | "isPyPy">;
  /** The lines of the source that was marked. */
  listing?: string[];
  /** Why it lost marks, in one line. */
  reason?: string;
  /** Whether the mark is in doubt: for a slip, the choice of a file, or a gap in the tests. */
  needsLook?: boolean;
  scoreWithoutSlips?: number;
  /** What to do about a library that it needs and this machine lacks, which may be no fault of the student's. */
  missing?: string[];
  /** For the teacher alone: each case that it failed, and what the first one shows. */
  failures?: { lines: string[]; exhibits: Exhibit[] };
  /** For the student: a failure that gives away no secret test. */
  counterexample?: {
    lines: string[];
    exhibits: Exhibit[];
    svg: string;
    steps: string[];
    /** By their names, where the input is too long for the page. */
    files: Record<string, string | Uint8Array>;
  };
  /** Whether its verdict comes from a secret test. */
  failsSecret?: boolean;
}

export function isFinished({ grade, whyUnmarked }: Report): boolean {
  return !!(grade || whyUnmarked);
}

/** With a byte-order mark and CRLF, which spreadsheets need to read it rightly. */
export function toCsv(reports: Report[], subtasks: number): string {
  const columns: Record<string, (report: Report) => string | number | undefined> = {
    "student": ({ name }) => name,
    "score": ({ grade }) => grade?.score.total,
    ...Object.fromEntries(Array.from(
      { length: subtasks },
      (_, at) => [`subtask ${at + 1}`, ({ grade }: Report) => grade?.score.subtasks[at].earned],
    )),
    "verdict": ({ grade }) => grade?.verdict ?? "not marked",
    "id": ({ id }) => id,
    "file": ({ source }) => source?.name,
    "reason": ({ reason, whyUnmarked }) => reason ?? whyUnmarked,
    "score without slips": ({ scoreWithoutSlips }) => scoreWithoutSlips,
  };
  const rows = reports.filter(isFinished)
    .map((report) => Object.values(columns).map((cellOf) => field(`${cellOf(report) ?? ""}`)));
  return `\ufeff${[Object.keys(columns), ...rows].map((row) => `${row.join(",")}\r\n`).join("")}`;
}

/** An apostrophe keeps a spreadsheet from running a name as a formula. */
function field(text: string): string {
  const inert = /^\s*[-=+@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
