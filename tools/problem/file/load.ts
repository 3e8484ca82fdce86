import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { decode, printable, quote, spell } from "@gridproof/grid-core/internal";
import { read } from "../../files.ts";
import {
  choiceOf,
  type Description,
  descriptionIn,
  fieldsOf,
  type Format,
  isOn,
  type Item,
  largestSide,
  parseYaml,
  type TurnName,
  TURNS,
  whyNotTurnable,
} from "../../format/mod.ts";
import { Fault } from "../../output.ts";
import { BY_EXTENSION } from "../../run/build/languages.ts";
import type { Limits } from "../../run/limits.ts";
import type { NamedFiles } from "../../run/process/runner.ts";
import { inFile } from "../input.ts";
import { DEFAULT_LIMITS, type Problem, type Subtask } from "../problem.ts";
import { limitIn } from "../units.ts";
import { generatorsIn, type PathOf, solutionsIn } from "./setter.ts";
import { refuseUnfinished, WITHOUT_REFERENCE } from "./unfinished.ts";

type Labels = Record<string, string>;

const KEYS = [
  "input",
  "values",
  "rules",
  "reference",
  "name",
  "time-limit",
  "memory-limit",
  "samples",
  "validator",
  "checker",
  "tolerance",
  "ignore-case",
  "files",
  "symmetry",
  "subtasks",
  "statement",
  "tests",
  "generators",
  "solutions",
  "author",
  "licence",
] as const;
const SUBTASK_KEYS = ["points", "values", "rules", "validator"] as const;
const MAX_SUBTASKS = 50;
/** A name that every system takes as it stands. */
const PLAIN_NAME = /^[^\p{C}\\/:*?"<>|]{1,60}(?<![. ])$/u;

/** Reads a problem file. It runs nothing yet. */
export function load(path: string, labels?: Labels): Problem {
  const text = decode(read(path)).replace(/\r\n?/g, "\n").replace(/\n?\cZ\s*$/, "\n")
    .replaceAll("\xa0", " ");
  // A fence that came with pasted text leaves a blank line, so that the others keep their numbers.
  const unfenced = text.replace(/^```.*/gm, "");
  const warnings = new Set<string>();
  try {
    const root = (): Item => parseYaml(unfenced, (warning) => warnings.add(warning));
    const problem = inFile(path, () => problemOf(root(), path, labels));
    return { ...problem, text: unfenced, warnings: [...warnings] };
  } catch (error) {
    refuseUnfinished(path, unfenced);
    throw error;
  }
}

function problemOf(root: Item, path: string, labels?: Labels): Omit<Problem, "text" | "warnings"> {
  const fields = fieldsOf(root, KEYS);
  const description = descriptionIn(root, labels);
  const { format } = description;
  const [{ tolerance }, ignoresCase] = [fields, isOn(fields["ignore-case"])];
  const leniency = tolerance ?? (ignoresCase ? fields["ignore-case"] : undefined);
  if (fields.checker) {
    leniency?.fail(`a checker decides alone, so leave out ${leniency.key}`);
    fields.symmetry?.fail("symmetry cannot go with a checker, since two right answers may differ");
  }

  const from = (written: string): string => {
    const slashed = written.replaceAll("\\", "/");
    return isAbsolute(slashed) ? slashed : join(dirname(path), slashed);
  };
  const needed: { path: string; key: string; line: number }[] = [];
  const pathOf: PathOf = (item, written = item?.text("a path")) => {
    if (!item || !written) return undefined;
    needed.push({ ...item, path: from(written) });
    return from(written);
  };
  const validator = pathOf(fields.validator);
  const [reference, ...otherReferences] = fields.reference?.list().map((item) => pathOf(item)!) ??
    [];
  const name = fields.name?.text("some text").trim() ??
    basename(path).replace(/\.ya?ml(\..*)?$/i, "");
  return {
    name: printable(name),
    format,
    description: description.canonical,
    size: largestSide(format),
    subtasks: fields.subtasks
      ? subtasksIn(fields.subtasks, (item) => subtaskOf(item, description, pathOf))
      : [{ points: 100, format }],
    limits: limitsIn(fields["time-limit"], fields["memory-limit"]),
    comparison: { tolerance: tolerance && numberIn(tolerance, "an error", 1), ignoresCase },
    files: fields.files && filesIn(fields.files),
    symmetry: fields.symmetry && symmetryIn(fields.symmetry, format),
    file: path,
    fixtures: pathOf(fields.samples),
    statement: fields.statement && from(fields.statement.text("a path")),
    programs: { reference, otherReferences, validator, checker: pathOf(fields.checker) },
    tests: fields.tests && from(fields.tests.text("a folder")),
    generators: fields.generators ? generatorsIn(fields.generators, pathOf) : [],
    solutions: fields.solutions ? solutionsIn(fields.solutions, from) : [],
    author: fields.author?.text("some text").trim(),
    licence: fields.licence?.text("some text").trim(),
    refuseMissing(onlyValidates) {
      const missing = needed.find(({ path }) =>
        (!onlyValidates || path === validator) && !existsSync(path)
      );
      if (!missing) return;
      const fault = `line ${missing.line}: there is no ${quote(missing.path)} for ${missing.key}`;
      throw new Fault(
        `${quote(path)}: ${fault}`,
        missing.path === reference ? WITHOUT_REFERENCE : [],
      );
    },
  };
}

function filesIn(list: Item): NamedFiles {
  const names = list.list().map((item) => {
    const name = item.text("a file's name");
    return PLAIN_NAME.test(name) ? name : item.fail(
      `expected a plain name for files, with no folder, found ${spell(name.slice(0, 40))}`,
    );
  });
  const [input, output] = names;
  return names.length === 2 && input.toLowerCase() !== output.toLowerCase()
    ? { input, output }
    : list.fail("expected two different names for files, as in [maze.in, maze.out]");
}

function symmetryIn(list: Item, format: Format): TurnName[] {
  const all = Object.keys(TURNS) as TurnName[];
  const turns = list.list().flatMap((item) => {
    const turn = choiceOf(item, ["all", ...all]);
    return turn === "all" ? all : [turn as TurnName];
  });
  if (turns.length === 0) list.fail("expected all, or a list of turns, for symmetry");
  const why = whyNotTurnable(format);
  return why ? list.fail(why) : [...new Set(turns)];
}

function limitsIn(time: Item | undefined, memory: Item | undefined): Limits {
  const { default: seconds = DEFAULT_LIMITS.seconds, ...times } = byLanguage(time, "time");
  const { default: mebibytes = DEFAULT_LIMITS.mebibytes, ...sizes } = byLanguage(memory, "memory");
  const languages = { seconds: times, mebibytes: sizes };
  return { seconds, mebibytes, languages, guessed: { seconds: !time, mebibytes: !memory } };
}

function byLanguage(item: Item | undefined, kind: "time" | "memory"): Record<string, number> {
  if (!item) return {};
  const names = ["default", ...Object.values(BY_EXTENSION).map(({ name }) => name)];
  const fields = item.isMap ? fieldsOf(item, names) : { default: item };
  if (!fields.default) item.fail(`${item.key} needs a default, as in { default: 1, python: 3 }`);
  const limitOf = ({ text, fail }: Item): number =>
    limitIn(text("a number"), kind, (why) => fail(`${item.key} ${why}`));
  return Object.fromEntries(Object.entries(fields).map(([name, one]) => [name, limitOf(one!)]));
}

/** From 0 to `max`. */
function numberIn(item: Item, unit: string, max: number): number {
  const expected = `a plain number (${unit}, from 0 to ${max})`;
  const text = item.text(expected);
  if (/^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text) && +text <= max) return +text;
  return item.fail(`expected ${expected} for ${item.key}, found ${spell(text.slice(0, 40))}`);
}

function subtasksIn(list: Item, subtaskOf: (item: Item) => Subtask): Subtask[] {
  const items = list.list();
  if (items.length > MAX_SUBTASKS) list.fail(`a problem has at most ${MAX_SUBTASKS} subtasks`);
  const subtasks = items.map(subtaskOf);
  const total = subtasks.reduce((sum, { points }) => sum + points, 0);
  return Math.abs(total - 100) < 1e-6
    ? subtasks
    : list.fail(`the subtasks' points add up to ${total}, not 100`);
}

function subtaskOf(item: Item, { narrowed }: Description, pathOf: PathOf): Subtask {
  const fields = fieldsOf(item, SUBTASK_KEYS);
  return {
    points: numberIn(fields.points ?? item.fail("a subtask needs points"), "points", 100),
    format: narrowed(fields.values, fields.rules),
    validator: pathOf(fields.validator),
  };
}
