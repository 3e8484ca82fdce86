import { stringify } from "yaml";
import { InputError } from "@gridproof/grid-core";
import type { Problem } from "../problem/problem.ts";
import { checkerOf, refuseUnfitChecker } from "./by_line.ts";
import { choose } from "./choose.ts";
import { answerText, type Exporter, type Files, idOf, inFolder } from "./package.ts";
import { markdownStatementOf, refuseLostText, samplesOf } from "./statement/statement.ts";

/** Hydro's defaults. A hundred files are 49 cases, the configuration and a checker. */
const CAPS = { cases: 49, seconds: 60, mebibytes: 512, bytes: 255 << 20, outputMebibytes: 32 };
/** Hydro would double these languages' limits, and then cancel their submissions for passing its cap. */
const TIME_RATES = { "java": 1, "kt": 1, "kt.jvm": 1 };

export const hydro: Exporter = {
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
    const slots = choose(material, {
      cases: Math.min(CAPS.cases, Math.floor(CAPS.seconds / limits.seconds)),
      bytes: CAPS.bytes,
      needs,
      why:
        `Hydro allows ${CAPS.seconds} s of time limits and 100 files; in a trusted domain, use --no-caps`,
    });
    const flood = slots.find(({ one }) => one.expected.length > CAPS.outputMebibytes << 20);
    if (flood && isCapped) {
      throw new InputError(
        `the answer of ${flood.one.name} is longer than the ${CAPS.outputMebibytes} MiB that Hydro lets a program print; if yours allows more, use --no-caps`,
      );
    }
    const mebibytes = Math.ceil(Math.min(isCapped ? CAPS.mebibytes : Infinity, limits.mebibytes));
    if (mebibytes < limits.mebibytes) {
      note(`the memory limit is Hydro's ${mebibytes} MiB, not ${limits.mebibytes}; see --no-caps.`);
    }
    const checker = checkerOf(material);

    const id = idOf(problem.name);
    const { title, markdown, pictures } = markdownStatementOf(material);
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
      "problem.yaml": stringify({ title, pid: id, tag: [] }, { version: "1.1" }),
      "problem_en.md": markdown + samples.join("") + creditOf(problem),
      "testdata/config.yaml": stringify({
        type: "default",
        time: `${Math.ceil(1000 * limits.seconds)}ms`,
        time_limit_rate: TIME_RATES,
        memory: `${mebibytes}m`,
        ...checker && { checker_type: "testlib", checker: "checker.cpp" },
        subtasks,
      }),
      ...checker && { "testdata/checker.cpp": checker },
      ...inFolder("additional_file", pictures),
      ...inFolder("testdata", tests),
    });
  },
};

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
