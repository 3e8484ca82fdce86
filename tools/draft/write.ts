/** Writes a new problem file and its samples, and says what is left to do. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { decode, printable, quote } from "@gridproof/grid-core/internal";
import { samplesIn } from "../cases/folder.ts";
import { isFile, read, replace, tryTo } from "../files.ts";
import { excerpt, print, shown, warn } from "../output.ts";
import { UNKNOWN, WITHOUT_REFERENCE } from "../problem/file/unfinished.ts";
import { type Draft, draftOf } from "./draft.ts";
import { isReal, sampleOf } from "./samples.ts";
import { under, yamlOf } from "./sheet.ts";
import { type Statement, statementOf } from "./statement/sections.ts";
import { isInteractive, termsOf } from "./statement/terms.ts";
import { EXAMPLE, EXAMPLE_LIMITS, headOf, REFERENCE, tailOf, unreadText } from "./template.ts";

/** A sample, wherever it came from. */
type Example = { name: string; input: string; answer?: string };

const MAX_MEBIBYTES = { samples: 1, statement: 8 };
const MAX_SHOWN_LINES = 60;
const MAX_SHOWN_SAMPLES = 5;
const NO_GRID =
  "No grid was found. If there should be one, a sample may be cut short, or have a row of the wrong length.";
const CHECK_GUESSES =
  "Small samples can fit a wrong layout, so compare this one with the statement, and check each guess.";
const READ_IT = "Read it once beside the statement, whose story may promise more about the input.";

/** Returns the exit status. */
export async function writeProblemFile(
  path: string,
  flags: { statement?: string; samples?: string },
): Promise<number> {
  const statement = flags.statement ? statementIn(flags.statement) : undefined;
  const folder = flags.samples ?? (statement && path.replace(/\.ya?ml$/i, "-samples"));
  const examples = flags.samples
    ? await examplesIn(flags.samples)
    : statement && examplesOf(statement, folder!);
  const draft = examples &&
    draftOf(examples.map((one) => sampleOf(one.name, one.input)), statement);
  const yaml = draft?.misfits.length === 0 ? yamlOf(draft.sheet) : undefined;
  const terms = statement && termsOf(statement);
  const unread = terms ? [...draft!.unread, ...terms.unread] : [];
  const hasReals = examples?.some(({ answer }) => answer?.split(/\s+/).some(isReal));
  const tail = tailOf({
    // The example's limits are there to be changed. A draft must not pass them off as known.
    ...yaml ? { tolerance: hasReals && UNKNOWN } : EXAMPLE_LIMITS,
    ...terms?.keys,
    samples: folder && JSON.stringify(relative(dirname(path), folder) || "."),
  });
  const description = yaml ? `${headOf(statement ? "statement" : "samples")}${yaml}\n` : EXAMPLE;
  const text = description + unreadText(unread) + tail;

  const files = flags.samples || !examples ? [] : filesOf(examples, folder!);
  tryTo("write", path, () => Deno.writeTextFileSync(path, text, { createNew: true }));
  for (const file of files) replace(...file);

  if (yaml) {
    const samples = examples!.length === 1 ? "the sample" : `the ${examples!.length} samples`;
    const where = files.length > 0 ? ` in ${quote(folder!)}` : "";
    const known = text.match(/^(time-limit|memory-limit|tolerance|ignore-case): \S+/gm) ?? [];
    print(`Wrote ${quote(path)}, with a layout that fits ${samples}${where}:\n`);
    const body = `${yaml}\n${unreadText(unread)}${known.join("\n")}`.trimEnd();
    for (const line of excerpt(body, MAX_SHOWN_LINES, 200)) print(`  ${line}`.trimEnd());
    print();
    const hasGrid = draft!.sheet.values.some(({ kind }) => kind !== "number" && kind !== "word");
    if (!statement && !hasGrid) print(NO_GRID);
    print(statement ? READ_IT : CHECK_GUESSES);
    if (terms && !terms.keys["time-limit"]) {
      print("The statement gives no time limit, so it is 2 s unless you set one.");
    }
    if (/\?\.\.|\.\.\?|: \?/.test(body)) {
      print(`Replace each ${UNKNOWN} with what the statement says.`);
    }
  } else {
    if (draft) explainMisfit(draft);
    print(`Wrote ${quote(path)}. Describe your input there.`);
    if (unread.length > 0) print('Its list "unread" has what the statement says.');
  }
  const reference = join(dirname(path), REFERENCE);
  if (!existsSync(reference)) {
    print([`There is no ${quote(reference)} yet.`, ...WITHOUT_REFERENCE].join("\n"));
  }
  print(
    printable(`Then: gridproof judge ${/^[\w./-]+$/.test(path) ? path : "FILE.yaml"} mine.cpp`),
  );
  return draft && !yaml || unread.some(({ isBroken }) => isBroken) ? 1 : 0;
}

function refuseLarge(what: keyof typeof MAX_MEBIBYTES, sizes: number[]): void {
  if (sizes.reduce((sum, size) => sum + size, 0) <= MAX_MEBIBYTES[what] << 20) return;
  throw new InputError(`the ${what} may have no more than ${MAX_MEBIBYTES[what]} MiB in all`);
}

function statementIn(path: string): Statement {
  const bytes = path === "-" ? tryTo("read", path, () => readFileSync(0)) : read(path);
  refuseLarge("statement", [bytes.length]);
  return statementOf(decode(bytes));
}

async function examplesIn(path: string): Promise<Example[]> {
  const tests = await samplesIn(path, warn);
  if (tests.length === 0) throw new InputError("there is no sample, only a saved failure");
  refuseLarge("samples", tests.map(({ input }) => statSync(input.path).size));
  return tests.map(({ input, answer }) => ({
    name: input.shown,
    input: decode(read(input.path)),
    answer: answer && decode(read(answer.path)),
  }));
}

function examplesOf(statement: Statement, folder: string): Example[] {
  refuseLarge("samples", statement.samples.map(({ input }) => input.length));
  if (statement.samples.length > 0) {
    return statement.samples.map((sample, at) => ({
      name: join(folder, `${at + 1}.in`),
      ...sample,
    }));
  }
  throw new InputError(
    isInteractive(statement)
      ? "the problem seems to be interactive, and such a problem cannot be judged"
      : 'found no sample under a heading such as "Sample Input 1"; if this is a statement, give --samples too',
  );
}

/** The files for a statement's samples. It refuses to replace one that differs. */
function filesOf(examples: Example[], folder: string): [path: string, content: string][] {
  const files = examples.flatMap(({ name, input, answer }): [string, string][] => {
    if (answer !== undefined) return [[name, input], [name.replace(/in$/, "out"), answer]];
    warn(`note: the statement shows no clear answer to ${quote(name)}, so none is saved`);
    return [[name, input]];
  });
  const taken = isFile(folder)
    ? folder
    : files.find(([path, text]) => existsSync(path) && decode(read(path)) !== text)?.[0];
  if (taken) {
    throw new InputError(
      `${quote(taken)} is there already; choose another name, or give --samples`,
    );
  }
  return files;
}

function explainMisfit({ sheet: { input }, misfits }: Draft): void {
  const understood = under("input: |", input.map((line) => line.split(" # ")[0])).join("\n");
  print("No layout was found that fits the samples, so the file has an example in its place.");
  const lines = shown("They were understood this far:", understood, MAX_SHOWN_LINES);
  if (input.length > 0) print(lines.join("\n"));
  print("The first lines that were not understood:");
  for (const { sample, row } of misfits.slice(0, MAX_SHOWN_SAMPLES)) {
    print(`  ${quote(sample)}, line ${row.line}: ${excerpt(row.words.join(" "), 1, 60)[0]}`);
  }
}
