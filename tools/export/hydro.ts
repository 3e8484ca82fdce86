import { stringify } from "yaml";
import { InputError } from "@gridproof/grid-core";
import type { Problem } from "../problem/problem.ts";
import { checkerOf, refuseUnfitChecker } from "./by_line.ts";
import { choose } from "./choose.ts";
import { answerText, type Exporter, type Files, idOf, inFolder } from "./package.ts";
import { readStatement, refuseLostText, samplesOf } from "./statement/statement.ts";
import { plainText } from "./statement/tree.ts";

/** Hydro's defaults. A hundred files are 49 cases, the configuration and a checker. */
const CAPS = { cases: 49, seconds: 60, mebibytes: 512, bytes: 255 << 20, outputMebibytes: 32 };
const CPP = ["98", "11", "14", "17", "20"].flatMap((year) => [`cc.cc${year}`, `cc.cc${year}o2`]);
/** Hydro's names for each of our languages. It looks a rate up by the whole name. */
const LANGUAGES: Record<string, string[]> = {
  c: ["c"],
  cpp: ["cc", ...CPP],
  python: ["py", "py.py2", "py.py3", "py.pypy3"],
  java: ["java", "kt", "kt.jvm"],
  rust: ["rs"],
  go: ["go"],
  javascript: ["js"],
};

export const hydro: Exporter = {
  hasLanguageLimits: true,
  check(context) {
    refuseLostText(context.problem);
    return refuseUnfitChecker(context);
  },
  files(material) {
    const { problem, limits, suite, points, isCapped, note } = material;
    const includes = (wide: number, narrow: number): boolean =>
      suite.every(({ subtasks }) => !subtasks.includes(narrow) || subtasks.includes(wide));
    const needs = points.map((_, wide) =>
      [...Array(wide).keys()].filter((narrow) => includes(wide, narrow))
    );
    // Hydro would double Java's limit, and then cancel its submissions for passing the cap.
    const times = { java: limits.seconds, ...limits.languages?.seconds };
    const longest = Math.max(limits.seconds, ...Object.values(times));
    const slots = choose(material, {
      cases: Math.min(CAPS.cases, Math.floor(CAPS.seconds / longest)),
      bytes: CAPS.bytes,
      needs,
      why:
        `Hydro allows ${CAPS.cases} cases, and ${CAPS.seconds} s of time limits at ${longest} s each; if yours allows more, use --no-caps`,
    });
    const flood = slots.find(({ one }) => one.expected.length > CAPS.outputMebibytes << 20);
    if (flood && isCapped) {
      throw new InputError(
        `the answer of ${flood.one.name} is longer than the ${CAPS.outputMebibytes} MiB that Hydro lets a program print; if yours allows more, use --no-caps`,
      );
    }
    const most = isCapped ? CAPS.mebibytes : Infinity;
    const mebibytes = Math.ceil(Math.min(most, limits.mebibytes));
    const sizes = limits.languages?.mebibytes ?? {};
    const largest = Math.max(limits.mebibytes, ...Object.values(sizes));
    if (largest > most) {
      note(`the memory limit is Hydro's ${most} MiB, not ${largest}; see --no-caps.`);
    }
    const checker = checkerOf(material);

    const id = idOf(problem.name);
    const { title, markdown, pictures } = readStatement(material, true);
    const tests: Files = {};
    const subtasks = points.map((score, subtask) => ({
      id: subtask + 1,
      score,
      type: "min",
      ...needs[subtask].length > 0 && { if: needs[subtask].map((needed) => needed + 1) },
      cases: slots.flatMap(({ one, subtask: own }, at) => {
        if (own !== subtask) return [];
        tests[`${at + 1}.in`] = one.input;
        tests[`${at + 1}.out`] = answerText(one);
        return [{ input: `${at + 1}.in`, output: `${at + 1}.out` }];
      }),
    }));
    const samples = samplesOf(suite).map((one, at) =>
      fenced(`input${at + 1}`, new TextDecoder().decode(one.input)) +
      fenced(`output${at + 1}`, answerText(one))
    );
    return inFolder(id, {
      "problem.yaml": stringify({ title: plainText(title), pid: id, tag: [] }, { version: "1.1" }),
      "problem_en.md": markdown + samples.join("") + creditOf(problem),
      "testdata/config.yaml": stringify({
        type: "default",
        time: `${Math.ceil(1000 * limits.seconds)}ms`,
        time_limit_rate: ratesOf(times, limits.seconds),
        memory: `${mebibytes}m`,
        memory_limit_rate: ratesOf(sizes, mebibytes, most),
        ...checker && { checker_type: "testlib", checker: "checker.cpp" },
        subtasks,
      }),
      ...checker && { "testdata/checker.cpp": checker },
      ...inFolder("additional_file", pictures),
      ...inFolder("testdata", tests),
    });
  },
};

/** Each language's limit as a multiple of the `usual` one. It is rounded down, or it might just pass a cap. */
function ratesOf(limits: Record<string, number>, usual: number, most = Infinity): object {
  const rates = Object.entries(limits).flatMap(([language, limit]) => {
    const rate = Math.floor(1e6 * Math.min(limit, most) / usual) / 1e6;
    return LANGUAGES[language]?.map((name) => [name, rate]) ?? [];
  });
  return Object.fromEntries(rates);
}

function fenced(label: string, text: string): string {
  let fence = "```";
  while (text.includes(fence)) fence += "`";
  return `\n${fence}${label}\n${text}${fence}\n`;
}

/** Hydro has no keys for these, so they end the statement. */
function creditOf({ author, licence }: Problem): string {
  const asText = (text: string): string =>
    text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>&$~|]/g, "\\$&");
  return Object.entries({ Author: author, Licence: licence })
    .map(([label, text]) => text ? `\n${label}: ${asText(text)}\n` : "").join("");
}
