/** Puts the page together as one file. */
import { basename, join } from "node:path";
import { marked } from "marked";
import { CHEQUER, GROUNDS, INKS, MUTED, PAPER, RULE } from "@gridproof/grid-core/internal";
import { testsAmong } from "../cases/folder.ts";
import { filesUnder, inClone } from "../files.ts";
import { warn } from "../output.ts";
import { builtIn } from "../problem/built_in.ts";
import { bundle } from "../ship/bundle.ts";
import { dataScript } from "./given.ts";
import { type Chapter, PLAYABLE } from "./problems.ts";

export function assemblePage(): string {
  const folder = inClone("tools", "playground");
  const source = (name: string): string => Deno.readTextFileSync(join(folder, name));
  const chapters = [...PLAYABLE.keys()].map(builtIn).map(
    ({ name, statement, fixtures }): [string, Chapter] => {
      const tests = testsAmong(filesUnder(fixtures!, warn), warn).toSorted((one, other) =>
        +other.name.startsWith("sample") - +one.name.startsWith("sample")
      );
      const prose = Deno.readTextFileSync(statement!).replace(/^(#|<!--).*\n/gm, "");
      const inputs = tests.map((
        { name, input },
      ) => [basename(name), Deno.readTextFileSync(input.path)]);
      return [name, {
        rules: marked.parse(prose, { async: false }),
        inputs: Object.fromEntries(inputs),
      }];
    },
  );
  // The pictures' own colours give way to the page's, which follow light and dark.
  const colours = { ...INKS, ...GROUNDS, paper: PAPER, muted: MUTED, rule: RULE, chequer: CHEQUER };
  const theme = Object.entries(colours)
    .flatMap(([name, colour]) =>
      ["fill", "stroke"].map((use) => `[${use}="${colour}"]{${use}:var(--${name})}`)
    );
  const script = bundle(join(folder, "main.ts"), "--platform=browser", "--format=iife", "--minify")
    .replace(/<(\/script|!--)/gi, "\\x3c$1");
  return source("page.html")
    .replace("<!-- style -->", () => `<style>${source("page.css")}${theme.join("")}</style>`)
    .replace(
      "<!-- scripts -->",
      () =>
        `${dataScript("chapters", Object.fromEntries(chapters))}${
          dataScript("given", null)
        }<script>${script}</script>`,
    );
}
