/** Finds the tests in a folder tree, under the names that people and judges give them. */
import { basename, dirname } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { type Entry, filesUnder, identityOf, isFile, read } from "../files.ts";

export interface TestFiles {
  /** Its path in the folder, without `.in`. */
  name: string;
  input: Entry;
  answer?: Entry;
}

const ROLE = /(?<![a-z])(?:(in|input)|out|output|ans|answer|expected)s?(?![a-z])/gi;

/** The tests in a folder, or the one in a file. `warn` hears of each test file that is not used. */
export function testsIn(path: string, warn: (message: string) => void): TestFiles[] {
  const isOne = isFile(path);
  const files = isOne ? filesUnder(dirname(path), () => {}, false) : filesUnder(path, warn);
  const inputs = isOne
    ? [{ name: basename(path), path, shown: path }]
    : files.filter(({ name }) => roleOf(name) === "input");
  const answers = files.filter((file) =>
    roleOf(file.name) === "answer" && !isProgram(file) && !(isOne && file.name === inputs[0].name)
  );
  if (inputs.length === 0) throw new InputError(`${quote(path)} has no NAME.in files`);

  const unused = new Set(
    answers.toSorted((one, other) => +/\.ans$/i.test(one.name) - +/\.ans$/i.test(other.name)),
  );
  const tests: TestFiles[] = inputs.map((input) => ({
    name: input.name.replace(/\.in$/i, ""),
    input,
  }));
  // The same name to the letter comes first, since "a.in" and "A.in" may both be there.
  for (
    const keyOf of [
      stemOf,
      (name: string) => name.replace(ROLE, "*").toLowerCase().replace(/\.(\*|txt)$/, ""),
    ]
  ) {
    const byKey = Map.groupBy(unused, ({ name }) => keyOf(name));
    for (const test of tests.filter(({ answer }) => !answer)) {
      test.answer = byKey.get(keyOf(test.input.name))?.shift();
      if (test.answer) unused.delete(test.answer);
    }
  }
  for (const { name, shown } of isOne ? [] : unused) {
    const twin = tests.find(({ input }) => stemOf(input.name) === stemOf(name))?.answer;
    warn(
      `warning: ${quote(shown)} is not used: ${
        twin ? `${quote(twin.shown)} has the answers` : "it has no input"
      }`,
    );
  }
  return tests;
}

/** The same for samples. They may lie in the folder that the judge saves a failure to, which is no sample. */
export function samplesIn(path: string, warn: (message: string) => void): TestFiles[] {
  return testsIn(path, warn).filter(({ name, input }) =>
    isFile(path) || !/^failure\b/.test(name) || !isFile(input.path.replace(/\.in$/, ".got"))
  );
}

/** The same for the key `tests`, whose folder may be empty. A file there that is no test gets a warning. */
export function settersTests(path: string, warn: (message: string) => void): TestFiles[] {
  if (isFile(path)) return testsIn(path, warn);
  const files = filesUnder(path, () => {});
  for (const { name, shown } of files) {
    if (roleOf(name) || /\.(desc|md|tsv)$/i.test(name)) continue;
    warn(`warning: ${quote(shown)} is not used: the name of a test ends in .in`);
  }
  return files.some(({ name }) => roleOf(name)) ? testsIn(path, warn) : [];
}

/** The identities of some tests' files. */
export function filesOf(tests: TestFiles[]): Set<string> {
  return new Set(
    tests.flatMap(({ input, answer }) => answer ? [input, answer] : [input]).map(({ path }) =>
      identityOf(path)
    ),
  );
}

function stemOf(name: string): string {
  return name.replace(/\.(in|out|ans)$/i, "");
}

/** By the last word that says: NAME.in, input3.txt, out/3.txt or NAME.in.2, but not in/solve.py. */
function roleOf(name: string): "input" | "answer" | undefined {
  const extension = /\.([^./]*)$/.exec(name)?.[1] ?? "";
  const word = [...name.matchAll(ROLE)].at(-1);
  if (!word || !/^(|txt|\d+|(in|out|ans|input|output)\d*)$/i.test(extension)) return undefined;
  return word[1] ? "input" : "answer";
}

/** A compiler's a.out is no answer. */
function isProgram({ name, path }: Entry): boolean {
  return basename(name) === "a.out" && [0x7f, 0xcf, 0xca].includes(read(path)[0]);
}
