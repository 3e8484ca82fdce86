import type { Grade } from "../judge/grade.ts";
import type { Student } from "./roster.ts";

/** What is known of a student's solution. */
export interface Report extends Student {
  /** None while it waits, or if it cannot be marked. */
  grade?: Omit<Grade, "failure">;
  /** The lines of the source that was marked. */
  listing?: string[];
  /** Why it lost marks, in one line. */
  reason?: string;
  /** Whether that is a slip or the choice of a file, and so perhaps not the algorithm. */
  needsLook?: boolean;
  scoreWithoutSlips?: number;
  /** What to do about a library that it needs and this machine lacks, which may be no fault of the student's. */
  missing?: string[];
  /** Its first failure, shrunk. */
  counterexample?: {
    lines: string[];
    exhibits: [title: string, lines: string[]][];
    svg: string;
    steps: string[];
  };
}

/** With a byte-order mark and CRLF, which spreadsheets need to read it rightly. */
export function toCsv(reports: Report[], subtasks: number): string {
  const numbers = Array.from({ length: subtasks }, (_, at) => at);
  const rows = reports.filter(({ grade, whyUnmarked }) => grade || whyUnmarked).map((
    { name, id, source, grade, reason, whyUnmarked, scoreWithoutSlips },
  ) => [
    field(name),
    grade?.score.total,
    ...numbers.map((at) => grade?.score.subtasks[at].earned),
    grade?.verdict ?? "not marked",
    id,
    field(source?.name ?? ""),
    field(reason ?? whyUnmarked ?? ""),
    scoreWithoutSlips,
  ]);
  const header = [
    "student",
    "score",
    ...numbers.map((at) => `subtask ${at + 1}`),
    "verdict",
    "id",
    "file",
    "reason",
    "score without slips",
  ];
  return `\ufeff${[header, ...rows].map((row) => `${row.join(",")}\r\n`).join("")}`;
}

/** An apostrophe keeps a spreadsheet from running a name as a formula. */
function field(text: string): string {
  const inert = /^\s*[-=+@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
