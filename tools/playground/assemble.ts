/** Puts the page together as one file. */
import { join } from "node:path";
import { CHEQUER, GROUNDS, INKS, MUTED, PAPER, RULE } from "@gridproof/grid-core/internal";
import { temporaryFolder } from "../cleanup.ts";
import { inClone, replace } from "../files.ts";
import { bundle } from "../ship/bundle.ts";
import { ASSETS } from "./assets.ts";
import { givenScript } from "./given.ts";

const pathOf = (name: string): string => inClone("tools", "playground", name);

export function assemblePage(): string {
  return Deno.readTextFileSync(pathOf("page.html"))
    .replace("<!-- style -->", () => `<style>${pageStyle()}</style>`)
    .replace("<!-- scripts -->", () => `${givenScript(null)}<script>${pageScript()}</script>`);
}

function pageStyle(): string {
  // The pictures' own colours give way to the page's, which follow light and dark.
  const colours = { ...INKS, ...GROUNDS, paper: PAPER, muted: MUTED, rule: RULE, chequer: CHEQUER };
  const theme = Object.entries(colours).flatMap(([name, colour]) =>
    ["fill", "stroke"].map((use) => `[${use}="${colour}"]{${use}:var(--${name})}`)
  );
  return Deno.readTextFileSync(pathOf("page.css")) + theme.join("");
}

function pageScript(): string {
  using folder = temporaryFolder();
  const map = join(folder.path, "imports.json");
  // The problem files are parsed already, and the YAML parser would be a third of the page.
  const imports = { "playground-assets": "./assets.js", yaml: "./empty.cjs" };
  replace(map, JSON.stringify({ imports }));
  replace(join(folder.path, "assets.js"), `export const ASSETS = ${JSON.stringify(ASSETS)};`);
  replace(join(folder.path, "empty.cjs"), "");
  const flags = ["--import-map", map, "--platform=browser", "--format=iife", "--minify"];
  return bundle(pathOf("main.ts"), ...flags).replace(/<(\/script|!--)/gi, "\\x3c$1");
}
