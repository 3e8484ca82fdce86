/** Finds the tests in a folder tree or a zip, under the names that people and judges give them. */
import { basename, dirname, join } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { temporaryFolder } from "../cleanup.ts";
import { type Entry, filesUnder, identityOf, isFile, read } from "../files.ts";
import type { Note } from "../problem/problem.ts";
import { isZip, Unzipper } from "../unzip.ts";

export interface TestFiles {
  /** Its path in the folder, without `.in`. */
  name: string;
  input: Entry;
  answer?: Entry;
}

/** The judge saves an input under this name if only the sanitizers see a fault on it. */
export const HIDDEN_FAULT = "sanitizer-fault";

const ROLE = /(?<![a-z])(?:(in|input)|out|output|ans|answer|expected)s?(?![a-z])/gi;
/** Polygon's tests are 01 and 01.a. Its packages also have tests of the checker and the validator. */
const POLYGON = /^(?!.*(?:checker|validator)-tests\/)(?:.*\/)?\d+(\.a)?$/;

/** The tests in a folder or a zip, or the one in a file. `warn` hears of each test file that is not used. */
export async function testsIn(path: string, warn: Note): Promise<TestFiles[]> {
  if (isOneTest(path)) {
    const input = { name: basename(path), path, shown: path };
    return paired([input], filesUnder(dirname(path), () => {}, false), () => {});
  }
  const tests = testsAmong(await filesIn(path, warn), warn);
  if (tests.length === 0) throw new InputError(`${quote(path)} has no NAME.in files`);
  return tests;
}

function testsAmong(files: Entry[], warn: Note): TestFiles[] {
  const isNumbered = (name: string): boolean => POLYGON.test(name) && !name.endsWith(".a");
  const folders = new Set(files.map(({ name }) => name).filter(isPolygonAnswer).map(dirname));
  const inputs = files.filter(({ name }) =>
    roleOf(name) === "input" || isNumbered(name) && folders.has(dirname(name))
  );
  // Beside other tests, a file called 1234 is more likely a compiled solution.
  const numbered = files.filter(({ name }) => isNumbered(name) && !roleOf(name));
  return paired(inputs.length > 0 ? inputs : numbered, files, warn);
}

function isPolygonAnswer(name: string): boolean {
  return POLYGON.test(name) && name.endsWith(".a");
}

function isOneTest(path: string): boolean {
  return isFile(path) && !isZip(path);
}

async function filesIn(path: string, warn: Note): Promise<Entry[]> {
  if (!isFile(path)) return filesUnder(path, warn);
  // The files last until this process ends.
  const { folder, skipped } = await new Unzipper(temporaryFolder().path).unpack(path);
  for (const [name, why] of skipped) {
    warn(`warning: ${quote(join(path, name))} is not used: ${why}`);
  }
  return filesUnder(folder, warn).map((file) => ({ ...file, shown: join(path, file.name) }));
}

function paired(inputs: Entry[], files: Entry[], warn: Note): TestFiles[] {
  const taken = new Set(inputs.map(({ name }) => name));
  const answers = files.filter((file) =>
    roleOf(file.name) === "answer" && !taken.has(file.name) && !isProgram(file)
  );
  const unused = new Set(
    answers.toSorted((one, other) => +/\.ans$/i.test(one.name) - +/\.ans$/i.test(other.name)),
  );
  const nameOf = ({ name }: Entry): string => name.replace(/\.in$/i, "");
  const tests: TestFiles[] = inputs.map((input) => ({ name: nameOf(input), input }));
  const patternOf = (name: string): string =>
    name.replace(ROLE, "*").toLowerCase().replace(/\.(\*|txt)$/, "");
  // The same name to the letter comes first, since "a.in" and "A.in" may both be there.
  for (const keyOf of [stemOf, patternOf]) {
    const byKey = Map.groupBy(unused, ({ name }) => keyOf(name));
    for (const test of tests.filter(({ answer }) => !answer)) {
      test.answer = byKey.get(keyOf(test.input.name))?.shift();
      if (test.answer) unused.delete(test.answer);
    }
  }
  for (const { name, shown } of unused) {
    const twin = tests.find(({ input }) => stemOf(input.name) === stemOf(name))?.answer;
    const why = twin ? `${quote(twin.shown)} has the answers` : "it has no input";
    warn(`warning: ${quote(shown)} is not used: ${why}`);
  }
  return tests;
}

/** The same for samples. They may lie in the folder that the judge saves a failure to, which is no sample. */
export async function samplesIn(path: string, warn: Note): Promise<TestFiles[]> {
  const isOurs = ({ name, input, answer }: TestFiles): boolean =>
    name === HIDDEN_FAULT && !answer ||
    /^failure\b/.test(name) && isFile(input.path.replace(/\.in$/, ".got"));
  return (await testsIn(path, warn)).filter((test) => isOneTest(path) || !isOurs(test));
}

/** The same for the key `tests`, whose folder may be empty. A file there that is no test gets a warning. */
export async function settersTests(path: string, warn: Note): Promise<TestFiles[]> {
  if (isOneTest(path)) return testsIn(path, warn);
  const files = await filesIn(path, warn);
  const tests = testsAmong(files, warn);
  for (const file of files) {
    const isKnown = roleOf(file.name) === "answer" || /\.(desc|md|tsv)$/i.test(file.name);
    if (isKnown || tests.some(({ input }) => input === file)) continue;
    warn(`warning: ${quote(file.shown)} is not used: the name of a test ends in .in`);
  }
  return tests;
}

/** The identities of some tests' files. */
export function filesOf(tests: TestFiles[]): Set<string> {
  const files = tests.flatMap(({ input, answer }) => answer ? [input, answer] : [input]);
  return new Set(files.map(({ path }) => identityOf(path)));
}

function stemOf(name: string): string {
  return name.replace(/\.(in|out|ans|a)$/i, "");
}

/** By the last word that says: NAME.in, input3.txt, out/3.txt or NAME.in.2, but not in/solve.py. */
function roleOf(name: string): "input" | "answer" | undefined {
  const extension = /\.([^./]*)$/.exec(name)?.[1] ?? "";
  const word = [...name.matchAll(ROLE)].at(-1);
  if (isPolygonAnswer(name)) return "answer";
  if (!word || !/^(|txt|\d+[a-z]?|(in|out|ans|input|output)\d*)$/i.test(extension)) {
    return undefined;
  }
  return word[1] ? "input" : "answer";
}

/** A compiler's a.out is no answer. */
function isProgram({ name, path }: Entry): boolean {
  return basename(name) === "a.out" && [0x7f, 0xcf, 0xca].includes(read(path)[0]);
}
