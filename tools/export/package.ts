/** What every format is given, and what it gives back. */
import type { Case } from "../cases/case.ts";
import type { Context } from "../cases/context.ts";
import type { Answered } from "../cases/suite.ts";
import type { Graded } from "../judge/claims.ts";
import type { Limits } from "../run/limits.ts";

/** What the command line asks for. */
export interface Request {
  format?: string;
  out: string;
  /** Whether to replace that file. */
  isForced: boolean;
  /** More solutions to judge: a file, or a folder tree. */
  moreSolutions?: string;
  limits: Limits;
  /** Whether subtasks are all or nothing, where a format has another way too. */
  isScored: boolean;
  /** Whether to keep within a judge's default caps. */
  isCapped: boolean;
}

export interface Material extends Request, Pick<Context, "problem" | "oracle"> {
  /** The most varied come first. */
  suite: Answered[];
  /** Each subtask's. */
  points: number[];
  /** The source files that were judged. */
  solutions: Graded[];
  /** The subtasks in which each case counts. `choose` narrows them to those that list it. */
  countsIn: Map<Case, number[]>;
  /** Tells the user of something that the package does not carry, but never twice. */
  note(message: string): void;
}

/** By path in the zip. A text that starts with "#!" is made executable. */
export type Files = Record<string, string | Uint8Array>;

export interface Exporter {
  /** Whether it holds submissions, which must then be judged. */
  hasSubmissions?: boolean;
  /** Whether it can give a language other limits. */
  hasLanguageLimits?: boolean;
  /** Throws early if the format would judge the problem wrongly. */
  check?(context: Context): void | Promise<void>;
  files(material: Material): Files;
}

/** A name that every judge takes: small letters and digits, with a letter first. */
export function idOf(name: string): string {
  const plain = name.normalize("NFKD").toLowerCase().replace(/[^a-z0-9]/g, "");
  return plain.replace(/^\d+/, "").slice(0, 30) || "problem";
}

export function inFolder(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([name, one]) => [`${folder}/${name}`, one]));
}

/** With LF, no blanks at the ends of lines, and one final line break unless it is empty. */
export function answerText({ expected }: Answered): string {
  const text = expected.split(/\r?\n/).map((line) => line.trimEnd()).join("\n").trimEnd();
  return text && `${text}\n`;
}

export function numbered(at: number, count: number): string {
  return String(at + 1).padStart(Math.max(2, String(count).length), "0");
}
