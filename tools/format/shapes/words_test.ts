import assert from "node:assert/strict";
import { Random } from "@gridproof/grid-core/kit";
import { Author } from "./words.ts";

Deno.test("a word has the length and the letters asked for, whatever word came before", () => {
  for (let seed = 1; seed <= 300; seed++) {
    const random = new Random(seed);
    const author = new Author(random);
    for (let turn = 0; turn < 10; turn++) {
      const [length, letters] = [random.between(0, 9), random.pick(["a", "ab", "bcde", "01"])];
      assert.match(author.word(length, letters), new RegExp(`^[${letters}]{${length}}$`));
    }
  }
});
