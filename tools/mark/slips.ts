/** Tells a slip from a wrong algorithm, by mending the slip in a copy and marking that. */
import { Buffer } from "node:buffer";
import { quote } from "@gridproof/grid-core/internal";
import { type Grade, inGradingOrder, type Terms } from "../judge/grade.ts";
import { printed } from "../problem/compare.ts";
import type { Problem } from "../problem/problem.ts";
import { sourceText } from "../run/build/source.ts";
import { type Exam, gradeOn, isSecret } from "./exam.ts";

export interface Slips {
  /** Each says what the program does, as in "includes windows.h". */
  words: string[];
  /** What it gets without them. */
  mended: Grade;
}

interface Mend extends Pick<Terms, "edit" | "excuse">, Pick<Problem, "files"> {
  words: string;
}

interface Clues extends Exam {
  source: string;
  /** How it fails, with the slips so far mended. */
  last: Grade;
}

const WINDOWS_HEADER = /^[ \t]*#[ \t]*include[ \t]*[<"]((?:windows|conio|stdafx|pch)\.h)[>"]/gim;
/** What beginners take from those headers. */
const WINDOWS_STAND_INS = [
  "#include <stdio.h>",
  "#include <stdlib.h>",
  "#include <string.h>",
  ...["Sleep", "SetConsoleCP", "SetConsoleOutputCP", "clrscr", "getch", "_getch"]
    .map((name) => `#define ${name}(...) 0`),
].join("\n");
const DATA_FILE = /(["'])(?:[^"'\n]*[\\/])?([^"'\n\\/]*\.(?:in|inp|out|ans|txt|dat))\1/gi;
const OUTPUT_FILE = /out|ans|res/i;
const END_OF_INPUT = /\b(EOFError|NoSuchElementException)\b/;
const STRING = /"((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)'/g;
/** An escape, or a place for a value. */
const GAP = /\\.|%[-+\d.]*l*[a-z]|\$?\{[^}]*\}/;
const MAX_PHRASES = 200;

/** In the order in which one hides the next. */
const SLIPS: ((clues: Clues) => Mend | undefined)[] = [windowsOnly, ownFiles, lastRead, prompt];

/** Nothing unless the solution gets further without them. */
export async function slipsOf(exam: Exam, path: string, strict: Grade): Promise<Slips | undefined> {
  const source = sourceText(path);
  const failing = strict.failure?.case ??
    exam.suite.toSorted(inGradingOrder).find((one) => !isSecret(exam, one));
  if (!failing) return undefined;
  const mends: Mend[] = [];
  let last = strict;
  for (const slip of SLIPS) {
    const mend = slip({ ...exam, source, last });
    const next = mend &&
      await gradeOn(mended({ ...exam, suite: [failing] }, [...mends, mend]), path);
    if (!next || failsAlike(last, next)) continue;
    mends.push(mend);
    last = next;
    if (last.verdict === "AC") break;
  }
  // If the case still fails, only what kept it from compiling is sure to be a slip.
  if (last.verdict !== "AC") mends.splice(strict.verdict === "CE" ? 1 : 0);
  if (mends.length === 0) return undefined;
  const words = mends.map(({ words }) => words);
  return { words, mended: await gradeOn(mended(exam, mends), path) };
}

function mended({ context, terms, ...rest }: Exam, mends: Mend[]): Exam {
  const files = mends.find(({ files }) => files)?.files ?? context.problem.files;
  const mending: Partial<Terms> = {
    edit: (text) => mends.reduce((text, { edit }) => edit?.(text) ?? text, text),
    excuse: (run) => mends.reduce((run, { excuse }) => excuse?.(run) ?? run, run),
  };
  const problem = { ...context.problem, files };
  return { ...rest, context: { ...context, problem }, terms: { ...terms, ...mending } };
}

function failsAlike(one: Grade, other: Grade): boolean {
  return one.verdict === other.verdict && one.compilerMessage === other.compilerMessage &&
    Buffer.compare(outputOf(one), outputOf(other)) === 0;
}

function outputOf({ failure }: Grade): Uint8Array {
  return failure?.run.stdout ?? new Uint8Array();
}

function windowsOnly({ source, last: { compilerMessage = "" } }: Clues): Mend | undefined {
  const header = source.matchAll(WINDOWS_HEADER).map(([, name]) => name)
    .find((name) => new RegExp(`${name}(: No such|' file not)`).test(compilerMessage));
  if (!header && !/(error|undefined).*\bscanf_s\b/.test(compilerMessage)) return undefined;
  return {
    words: `${header ? `includes ${header}` : "calls scanf_s"}, which only Windows has`,
    edit: (text) =>
      text.replace(WINDOWS_HEADER, WINDOWS_STAND_INS).replace(/\bscanf_s\b/g, "scanf"),
  };
}

function ownFiles({ source, last, context: { problem } }: Clues): Mend | undefined {
  // As in freopen(TASK ".in", ...).
  const task = /"(\w{2,})"/.exec(source)?.[1] ?? "";
  const names = [...source.matchAll(DATA_FILE)].map(([, , name]) => name.replace(/^(?=\.)/, task));
  const forbidden = names.find((name) => !Object.values(problem.files ?? {}).includes(name));
  if (!last.failure || !forbidden) return undefined;
  const isOutput = (name: string): boolean => !/\.inp?$/i.test(name) && OUTPUT_FILE.test(name);
  return {
    words: `uses the file ${quote(forbidden)}, which the problem does not allow`,
    edit: (text) => text.replace(DATA_FILE, "$1$2$1"),
    files: {
      input: names.find((name) => !isOutput(name)) ?? "input.txt",
      output: names.find(isOutput) ?? "output.txt",
    },
  };
}

function lastRead({ last }: Clues): Mend | undefined {
  if (last.verdict !== "RE" || !END_OF_INPUT.test(last.failure!.run.stderr)) return undefined;
  return {
    words: "reads on after the input has ended, as a last input() does",
    excuse: (run) => END_OF_INPUT.test(run.stderr) ? { ...run, exitCode: 0 } : run,
  };
}

/** A prompt or a label is text from the source that is in no answer. */
function prompt({ source, last, suite }: Clues): Mend | undefined {
  if (last.verdict !== "WA") return undefined;
  const written = source.matchAll(STRING)
    .flatMap(([, double, single]) => (double ?? single).split(GAP)).map((text) => text.trim());
  const phrases = [...new Set(written)].slice(0, MAX_PHRASES)
    .filter((text) =>
      /[^\d.-]/.test(text) && !suite.some(({ expected }) => expected?.includes(text))
    )
    .sort((one, other) => other.length - one.length);
  const output = printed(outputOf(last));
  const [first] = phrases.filter((text) => output.includes(text))
    .sort((one, other) => output.indexOf(one) - output.indexOf(other));
  if (!first) return undefined;
  const anyOf = (some: string[]): string => some.map(RegExp.escape).join("|") || "(?!)";
  // All that stands before a question on its line is part of it, as the 3 of "Enter row 3:" is.
  const questions = phrases.filter((text) => /[:?=>：]$/.test(text));
  // Blanks are matched only from the first of a run, or a long run would take quadratic time.
  const extra = new RegExp(
    `^.*(?:${anyOf(questions)})[ \\t]*(?:\\r?\\n)?|(?:(?<![ \\t])[ \\t]+)?(?:${anyOf(phrases)})`,
    "gm",
  );
  return {
    words: `prints ${quote(first.slice(0, 40))} besides the answer`,
    excuse: (run) => {
      const text = printed(run.stdout).replace(extra, " ").replace(/^\s+/gm, "");
      return { ...run, stdout: new TextEncoder().encode(text) };
    },
  };
}
