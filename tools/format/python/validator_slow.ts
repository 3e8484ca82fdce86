/** Random problem files, held together: all that we make is valid, and the exported validator agrees with ours. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { InputError } from "@gridproof/grid-core";
import { drawText } from "@gridproof/grid-core/internal";
import { Random } from "@gridproof/grid-core/kit";
import { pythonVerdicts } from "../../export/testing.ts";
import { loaded } from "../../problem/file/testing.ts";
import { inputOf } from "../../problem/input.ts";
import { inputAccount } from "../account.ts";
import { anyGrowth, grow } from "../edit/grow.ts";
import { EDITS } from "../edit/shrink.ts";
import { vary } from "../edit/vary.ts";
import { generalFamilies } from "../generate/families.ts";
import { graphDrawingsOf } from "../graph_pictures.ts";
import { randomFile } from "../random_testing.ts";
import { ruleExamples } from "../rules_testing.ts";
import { scenesOf } from "../scenes.ts";
import { fits } from "../testing.ts";
import type { Format } from "../values/value.ts";
import { validate } from "../walk/read.ts";
import { write } from "../walk/write.ts";
import { formatValidator } from "./validator.ts";

/** `deno test -A tools/format/python/validator_slow.ts -- 1000 2000` tries the seeds from 1000 to 2000. */
const [FIRST, LAST] = Deno.args.length === 2 ? Deno.args.map(Number) : [1, 40];

/** Generated inputs, and a variation and some simpler forms of each. */
function* inputsOf(format: Format, random: Random) {
  for (const family of generalFamilies(format).filter(() => random.fraction() < 0.3)) {
    const text = family.text(random, random.pick([2, 4, 99]));
    yield text;
    const data = inputOf({ format }, `\ufeff${text.replaceAll("\n", " \r\n")}`);
    assert.equal(write(format, data), text);
    for (const scene of scenesOf(format, data, "p").take(2)) drawText(scene);
    for (const { content } of graphDrawingsOf(format, data, "p")) {
      assert.doesNotMatch(`${content}`, /NaN|undefined/);
    }
    const grown = grow(format, data, anyGrowth(format, random), {
      side: random.pick([12, undefined]),
    });
    if (grown) yield write(format, grown);
    yield write(format, vary(format, data, random));
    for (const edits of EDITS) {
      const edited = random.pick([...edits(format, data).take(200)])?.();
      if (edited) yield write(format, edited);
    }
  }
}

function spoilt(text: string, random: Random) {
  const at = random.between(0, text.length - 1);
  const words = text.split(/(?<=\s)/);
  const lines = text.split(/(?<=\n)/);
  const [word, line] = [words, lines].map(({ length }) => random.between(0, length - 1));
  return random.pick([
    text.slice(0, at) + random.pick([..." \n\r-0129.#SPaU\\", ""]) +
    text.slice(at + random.between(0, 1)),
    text.replace(/\d/g, (digit) => random.fraction() < 0.1 ? `${random.between(0, 9)}` : digit),
    text.replace(/[.#aP]/g, (symbol) => random.fraction() < 0.2 ? random.pick(".#aP") : symbol),
    words.with(word, words[word].replace(/\S+/, () => random.pick(words).trim())).join(""),
    lines.with(line, random.pick(["", lines[line - 1] ?? "", lines[line].repeat(2)])).join(""),
  ]);
}

Deno.test("random problem files: all that is generated, varied or shrunk is valid, in Python too", () => {
  const runs: {
    file: string;
    source: string;
    argument: string;
    texts: string[];
    format: Format;
  }[] = [];
  for (let seed = FIRST; seed <= LAST; seed++) {
    const random = new Random(seed);
    const file = `# seed ${seed}\n${randomFile(random)}`;
    let problem;
    try {
      problem = loaded(file);
    } catch (error) {
      assert.ok(error instanceof InputError, `${error}\n${file}`);
      assert.match(
        error.message,
        /: line \d+: (cannot make an input|the range .* is empty|.* not a symbol|.* no cells|.* cannot be distinct|a loop is a cycle)/,
        `${error.message}\n${file}`,
      );
      continue;
    }
    assert.doesNotMatch(inputAccount(problem), /undefined|\[object|`_/, file);
    const isWhole = seed % 4 > 0;
    const { format } = isWhole ? problem : problem.subtasks[0];
    const texts = [];
    try {
      for (const text of inputsOf(format, random)) {
        texts.push(text);
        validate(format, Buffer.from(text));
      }
    } catch (error) {
      assert.fail(`${(error as Error).stack}\n${file}\n${texts.at(-1)}`);
    }
    const all = [...new Set([...texts, ...texts.map((text) => spoilt(text, random))])];
    runs.push({
      file,
      format,
      source: formatValidator(problem),
      argument: isWhole ? "" : "subtask1",
      texts: all,
    });
  }
  assert.ok(runs.length > 0.6 * (LAST - FIRST), `only ${runs.length} files allow an input`);
  for (const [run, verdicts] of pythonVerdicts(runs).entries()) {
    const { file, format, texts } = runs[run];
    for (const [at, text] of texts.entries()) {
      assert.equal(
        verdicts[at],
        fits(format, Buffer.from(text)),
        `${JSON.stringify(text)}\n${file}`,
      );
    }
  }
});

Deno.test("in Python too, rules and places take just the inputs that they say", () => {
  const examples = ruleExamples();
  const verdicts = pythonVerdicts(
    examples.map(({ format, texts }) => ({
      source: formatValidator({ format, subtasks: [] }),
      texts,
    })),
  );
  assert.deepEqual(
    verdicts.map((some) => some.map(Number).join("")),
    examples.map(({ valid }) => valid),
  );
});
