/** Reads the keys `generators` and `solutions`. */
import { spell } from "@gridproof/grid-core/internal";
import { wordsOf } from "../../run/build/command.ts";
import { type Claim, CLAIMS, type Generator, type Solution } from "../problem.ts";
import type { Item } from "../../format/mod.ts";

/** The path that an item names, or has `written` in it. The file must be there when programs are built. */
export type PathOf = (item: Item | undefined, written?: string) => string | undefined;

export function generatorsIn(list: Item, pathOf: PathOf): Generator[] {
  return list.list().map((item) => {
    const command = item.text("a source file and its arguments").trim();
    const [source] = wordsOf(command);
    const unknown = command.match(/\{(?!(seed|size)\})\w+\}/)?.[0];
    if (unknown) item.fail(`a generator takes {seed} and {size}, but not ${spell(unknown)}`);
    if (/^(python[\d.]*|pypy3?|node|deno|java)$/.test(source)) {
      item.fail(`a generator begins with its source file, so leave out ${spell(source)}`);
    }
    return { command, path: pathOf(item, source) ?? item.fail("a generator needs a source file") };
  });
}

export function solutionsIn(map: Item, from: (written: string) => string): Solution[] {
  return map.entries("a map such as { slow.cpp: TLE }").map((item) => ({
    name: item.key,
    program: from(item.key),
    claim: claimIn(item),
  }));
}

function claimIn(item: Item): Claim {
  const expected = `${CLAIMS.join(", ")} or a score from 0 to 100`;
  const text = item.text(expected);
  if (/^\d+(\.\d+)?$/.test(text) && +text <= 100) return +text;
  return CLAIMS.find((claim) => claim.toLowerCase() === text.toLowerCase()) ??
    item.fail(`expected ${expected} for ${item.key}, found ${spell(text.slice(0, 40))}`);
}
