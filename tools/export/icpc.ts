/** The legacy problem package, which DOMjudge imports and problemtools checks. */
import { basename, extname } from "node:path";
import { stringify } from "yaml";
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import type { Answered } from "../cases/suite.ts";
import { formatValidator } from "../format/mod.ts";
import { type Grade, inGradingOrder } from "../judge/grade.ts";
import { Fault } from "../output.ts";
import type { Exporter, Files, Material } from "./package.ts";
import { answerText, idOf, inFolder, numbered } from "./package.ts";
import { checkerFiles, sourceFiles, validatorFiles } from "./programs.ts";
import { refuseLostText, samplesOf, statementOf } from "./statement/statement.ts";
import { uuidOf } from "./uuid.ts";

/** A folder of cases, and how it is graded if the package is scored. */
interface Group {
  folder: string;
  cases: Answered[];
  grading?: object;
}

const FOLDERS: Record<string, string> = {
  AC: "accepted",
  WA: "wrong_answer",
  TLE: "time_limit_exceeded",
  RE: "run_time_error",
};
/** problemtools has no TypeScript, and Node cannot start within its limit on address space. */
const UNSUPPORTED = /\.[cm]?[jt]s$/i;
const DEFAULT_OUTPUT_MIB = 8;
const LICENCES = ["public domain", "cc0", "cc by", "cc by-sa", "educational", "permission"];
const SUMMED = { on_reject: "continue", range: "0 100" };
const SECRET = { ...SUMMED, grader_flags: "first_error sum accept_if_any_accepted" };
const SCORING = {
  "testdata.yaml": yaml({ ...SUMMED, grader_flags: "ignore_sample" }),
  "secret/testdata.yaml": yaml(SECRET),
};
const SAMPLES = {
  on_reject: "continue",
  accept_score: 0,
  range: "0 0",
  grader_flags: "first_error",
};

export const icpc: Exporter = {
  hasSubmissions: true,
  check: ({ problem }) => refuseLostText(problem),
  files(material) {
    refuseUnsolved(material);
    const { problem, oracle, limits, suite, points, isScored, out, note } = material;
    const { comparison } = problem;
    const { title, tex, html, pictures } = statementOf(material, isScored);
    if (comparison.by === "lines") {
      note("ICPC judges compare word by word, so answers on one line pass there.");
    }
    if (!isScored && points.length > 1) {
      note("the package is pass-fail; --scored makes groups of the subtasks.");
    }
    if (isScored) {
      note("DOMjudge scores groups only from version 10; earlier ones judge this as pass-fail.");
    }
    if (!/^[a-z0-9]+\.zip$/.test(basename(out))) {
      note("the zip's name becomes the problem's id, which should be small letters and digits.");
    }
    const flags = [
      ...comparison.ignoresCase ? [] : ["case_sensitive"],
      ...comparison.tolerance === undefined ? [] : ["float_tolerance", comparison.tolerance],
    ].join(" ");
    const longest = suite.reduce((most, { expected }) => Math.max(most, expected.length), 0) /
      2 ** 20;
    const checker = oracle.checker?.build;
    const validators = [undefined, ...isScored ? problem.subtasks : []].map((subtask, at) => {
      const [build, flag] = [oracle.validatorOf(subtask)?.build, subtask && `subtask${at}`];
      return build && validatorFiles(build, `input_validators/${flag ?? "rules"}`, note, flag);
    });
    const groups = groupsOf(material);
    const metadata = {
      name: title,
      uuid: uuidOf(problem),
      ...rightsOf(material),
      type: isScored ? "scoring" : "pass-fail",
      limits: {
        memory: Math.ceil(limits.mebibytes),
        ...2 * longest > DEFAULT_OUTPUT_MIB && { output: Math.ceil(2 * longest) },
      },
      ...checker
        ? { validation: "custom" }
        : { validation: "default", ...flags && { validator_flags: flags } },
      ...isScored && { grading: { show_test_data_groups: true } },
    };
    return {
      "problem.yaml": yaml(metadata),
      "domjudge-problem.ini": `timelimit = ${limits.seconds}\n`,
      "problem_statement/problem.en.tex": tex,
      "problem_statement/problem.html": html,
      ...inFolder("problem_statement", pictures),
      "input_validators/format.py": formatValidator(problem),
      ...Object.assign({}, ...validators),
      ...checker && checkerFiles(checker, "output_validators/checker", note),
      ...inFolder("data", { ...isScored && SCORING, ...dataFiles(groups) }),
      ...inFolder("submissions", submissionFiles(material, groups)),
    };
  },
};

function yaml(value: object): string {
  // The readers' YAML is 1.1, in which a bare "no" is false.
  return stringify(value, { version: "1.1" });
}

/** The format knows six licences. All but the first need an owner, who is the author unless one is named. */
function rightsOf({ problem: { author, licence }, note }: Material): object {
  const letters = (text: string): string => text.toLowerCase().replace(/\s\d\.\d$|\W/g, "");
  const license = LICENCES.find((known) => letters(known) === letters(licence ?? ""));
  if (license && (author || license === LICENCES[0])) return { author, license };
  if (licence) {
    const why = license ? "it needs an author" : `the format knows only ${LICENCES.join(", ")}`;
    note(`the licence ${quote(licence)} is left out: ${why}.`);
  }
  return { author };
}

/** A package needs a submission that passes every case. */
function refuseUnsolved({ problem, solutions, note }: Material): void {
  const usable = solutions.filter(({ name }) => !UNSUPPORTED.test(name));
  if (usable.some(({ grade }) => grade.verdict === "AC")) return;
  const remedy =
    "give a right solution that keeps the limits, not in JavaScript or TypeScript, in the key solutions or with --solutions";
  if (problem.solver && solutions.length === 0) {
    return note(`the package has no accepted submission, which verifyproblem demands; ${remedy}.`);
  }
  throw new Fault(
    `the package needs an accepted submission: ${remedy}`,
    usable.filter(({ program }) => program === problem.programs.reference)
      .map(({ name, grade }) =>
        `The reference ${quote(name)} gets ${grade.verdict} (${grade.failure?.ruling.detail}).`
      ),
  );
}

/** The samples come first. */
function groupsOf({ suite, points, isScored }: Material): Group[] {
  const samples = samplesOf(suite);
  // A judge that stops at the first failure then gives the verdict that we gave.
  const secret = suite.filter((one) => !samples.includes(one)).sort(inGradingOrder);
  const groups = !isScored ? [{ folder: "secret", cases: secret }] : points.map((score, at) => ({
    folder: `secret/group${numbered(at, points.length)}`,
    cases: secret.filter(({ subtasks }) => subtasks.includes(at)),
    grading: {
      on_reject: "break",
      accept_score: score,
      range: `0 ${score}`,
      grader_flags: "min",
      input_validator_flags: `subtask${at + 1}`,
    },
  }));
  const empty = groups.find(({ cases }) => cases.length === 0);
  if (empty) throw new InputError(`data/${empty.folder} would have no case`);
  return [{ folder: "sample", cases: samples, ...isScored && { grading: SAMPLES } }, ...groups];
}

function dataFiles(groups: Group[]): Files {
  const files: Files = {};
  for (const { folder, cases, grading } of groups) {
    for (const [at, one] of cases.entries()) {
      const stem = `${folder}/${numbered(at, cases.length)}`;
      // A case of several groups is copied, since DOMjudge reads a link as text.
      files[`${stem}.in`] = one.input;
      files[`${stem}.ans`] = answerText(one);
      if (folder !== "sample") files[`${stem}.desc`] = `${one.name}: ${one.about}\n`;
    }
    if (grading) files[`${folder}/testdata.yaml`] = yaml(grading);
  }
  return files;
}

function submissionFiles({ solutions, isScored, note }: Material, groups: Group[]): Files {
  const folderOf = ({ marks }: Grade): string | undefined => {
    const verdictOn = (one: Answered): string =>
      marks.find((mark) => mark.case === one)?.ruling.verdict ?? "?";
    // Each group stops at its first failure. A case that was not run comes after one.
    const verdicts = groups.slice(isScored ? 1 : 0)
      .map(({ cases }) => cases.map(verdictOn).find((verdict) => verdict !== "AC"));
    const first = verdicts.find(Boolean) ?? "AC";
    if (verdicts.includes("?") && (isScored || first === "?")) return undefined;
    const isPartial = isScored && first !== "AC" && verdicts.includes(undefined);
    return isPartial ? "partially_accepted" : FOLDERS[first];
  };
  const files: Files = {};
  const names = new Set<string>();
  for (const { grade, program } of solutions) {
    const path = program as string;
    const folder = !UNSUPPORTED.test(path) && grade.build && folderOf(grade);
    if (!folder) {
      const why = UNSUPPORTED.test(path)
        ? "problemtools cannot run its language"
        : `no folder is sure for its verdict, ${grade.verdict}`;
      note(`${quote(basename(path))} is left out: ${why}.`);
      continue;
    }
    let name = idOf(basename(path).replace(/\.[^.]*$/, ""));
    while (names.has(name)) name += "x";
    names.add(name);
    const sources = Object.entries(sourceFiles(grade.build!));
    // A folder keeps a source with the files that it needs, or under the name that Java wants.
    const isAlone = sources.length === 1 && !/\.java$/i.test(path);
    for (const [file, bytes] of sources) {
      files[`${folder}/${name}${isAlone ? extname(file) : `/${file}`}`] = bytes;
    }
  }
  return files;
}
