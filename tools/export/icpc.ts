/** The legacy problem package, which DOMjudge imports and problemtools checks. */
import { basename, extname } from "node:path";
import { stringify } from "yaml";
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import type { Answered } from "../cases/suite.ts";
import { type Grade, inGradingOrder } from "../judge/grade.ts";
import { Fault } from "../output.ts";
import { answerText, type Exporter, type Files, idOf, type Material, numbered } from "./package.ts";
import { checkerFiles, sourceFiles, validatorFiles } from "./programs.ts";
import { refuseLostText, samplesOf, statementOf } from "./statement/statement.ts";
import { uuidOf } from "./uuid.ts";
import { formatValidator } from "../format/python/validator.ts";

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

export const icpc: Exporter = {
  hasSubmissions: true,
  check: ({ problem }) => refuseLostText(problem),
  files(material) {
    refuseUnsolved(material);
    const { problem, oracle, limits, suite, points, isScored, note } = material;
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
    const flags = [
      ...comparison.ignoresCase ? [] : ["case_sensitive"],
      ...comparison.tolerance === undefined ? [] : ["float_tolerance", comparison.tolerance],
    ].join(" ");
    const longest = suite.reduce((most, { expected }) => Math.max(most, expected.length), 0) /
      2 ** 20;
    const [validator, checker] = [oracle.validatorOf()?.build, oracle.checker?.build];
    const ofSubtasks = problem.subtasks.map((subtask) => oracle.validatorOf(subtask)?.build);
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
      ...Object.fromEntries(
        Object.entries(pictures).map(([name, bytes]) => [`problem_statement/${name}`, bytes]),
      ),
      "input_validators/format.py": formatValidator(problem),
      ...validator && validatorFiles(validator, "input_validators/rules", note),
      ...isScored &&
        Object.assign(
          {},
          ...ofSubtasks.map((build, at) =>
            build &&
            validatorFiles(build, `input_validators/subtask${at + 1}`, note, `subtask${at + 1}`)
          ),
        ),
      ...checker && checkerFiles(checker, "output_validators/checker", note),
      ...dataFiles(material),
      ...submissionFiles(material),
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

function groupsOf({ suite, points, isScored }: Material): { folder: string; cases: Answered[] }[] {
  const samples = samplesOf(suite);
  // A judge that stops at the first failure then gives the verdict that we gave.
  const secret = suite.filter((one) => !samples.includes(one)).sort(inGradingOrder);
  const groups = !isScored ? [{ folder: "secret", cases: secret }] : points.map((_, at) => ({
    folder: `secret/group${numbered(at, points.length)}`,
    cases: secret.filter(({ subtasks }) => subtasks.includes(at)),
  }));
  const empty = groups.find(({ cases }) => cases.length === 0);
  if (empty) throw new InputError(`data/${empty.folder} would have no case`);
  return [{ folder: "sample", cases: samples }, ...groups];
}

function dataFiles(material: Material): Files {
  const files: Files = {};
  for (const [place, { folder, cases }] of groupsOf(material).entries()) {
    for (const [at, one] of cases.entries()) {
      const stem = `data/${folder}/${numbered(at, cases.length)}`;
      // A case of several groups is copied, since DOMjudge reads a link as text.
      files[`${stem}.in`] = one.input;
      files[`${stem}.ans`] = answerText(one);
      if (place > 0) files[`${stem}.desc`] = `${one.name}: ${one.about}\n`;
    }
    if (!material.isScored) continue;
    const points = material.points[place - 1];
    files[`data/${folder}/testdata.yaml`] = yaml(
      place === 0
        ? { on_reject: "continue", accept_score: 0, range: "0 0", grader_flags: "first_error" }
        : {
          on_reject: "break",
          accept_score: points,
          range: `0 ${points}`,
          grader_flags: "min",
          input_validator_flags: `subtask${place}`,
        },
    );
  }
  if (!material.isScored) return files;
  const whole = (flags: string): string =>
    yaml({ on_reject: "continue", range: "0 100", grader_flags: flags });
  return {
    "data/testdata.yaml": whole("ignore_sample"),
    "data/secret/testdata.yaml": whole("first_error sum accept_if_any_accepted"),
    ...files,
  };
}

function submissionFiles(material: Material): Files {
  const groups = groupsOf(material);
  const folderOf = ({ marks }: Grade): string | undefined => {
    // Each group stops at its first failure. A case that was not run comes after one.
    const verdicts = groups.slice(material.isScored ? 1 : 0).map(({ cases }) =>
      cases.map((one) => marks.find((mark) => mark.case === one)?.ruling.verdict ?? "?").find((
        some,
      ) => some !== "AC")
    );
    const first = verdicts.find(Boolean) ?? "AC";
    if (verdicts.includes("?") && (material.isScored || first === "?")) return undefined;
    return material.isScored && first !== "AC" && verdicts.includes(undefined)
      ? "partially_accepted"
      : FOLDERS[first];
  };
  const files: Files = {};
  const names = new Set<string>();
  for (const { grade, program } of material.solutions) {
    const path = program as string;
    const folder = !UNSUPPORTED.test(path) && grade.build && folderOf(grade);
    if (!folder) {
      const why = UNSUPPORTED.test(path)
        ? "problemtools cannot run its language"
        : `no folder is sure for its verdict, ${grade.verdict}`;
      material.note(`${quote(basename(path))} is left out: ${why}.`);
      continue;
    }
    let name = idOf(basename(path).replace(/\.[^.]*$/, ""));
    while (names.has(name)) name += "x";
    names.add(name);
    const sources = Object.entries(sourceFiles(grade.build!));
    // A folder keeps a source with the files that it needs, or under the name that Java wants.
    const isAlone = sources.length === 1 && !/\.java$/i.test(path);
    for (const [file, bytes] of sources) {
      files[`submissions/${folder}/${name}${isAlone ? extname(file) : `/${file}`}`] = bytes;
    }
  }
  return files;
}
