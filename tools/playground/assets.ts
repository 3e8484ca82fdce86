/** What the page needs from each problem's files. The page has this module's value in its place. */
import { basename, join } from "node:path";
import { marked } from "marked";
import { parse } from "yaml";
import { list } from "../files.ts";
import { BUILT_IN_NAMES, builtIn } from "../problem/built_in.ts";

export type Yaml = string | Yaml[] | { [key: string]: Yaml };

export interface Assets {
  problemFile: Yaml;
  /** As HTML. */
  statement: string;
  /** The samples and traps, by name. */
  inputs: Record<string, string>;
}

export const ASSETS: Record<string, Assets> = Object.fromEntries(
  BUILT_IN_NAMES.map((name) => [name, assetsOf(name)]),
);

function assetsOf(name: string): Assets {
  const { file, statement, fixtures } = builtIn(name);
  const prose = Deno.readTextFileSync(statement!).replace(/^(#|<!--).*\n/gm, "");
  const inputs = list(fixtures!).filter((input) => input.endsWith(".in"))
    .map((input) => [basename(input, ".in"), Deno.readTextFileSync(join(fixtures!, input))]);
  return {
    problemFile: parse(Deno.readTextFileSync(file!), { schema: "failsafe" }),
    statement: marked.parse(prose, { async: false }),
    inputs: Object.fromEntries(inputs),
  };
}
