import assert from "node:assert/strict";
import { posix } from "node:path";
import { filesUnder, ROOT } from "./files.ts";

/** From the bottom up. A file imports only from its own layer and those before it. */
const LAYERS = [
  /^packages\/grid-core\//,
  /^packages\//,
  /^tools\/format\/language\//,
  /^tools\/format\/shapes\//,
  /^tools\/format\/values\//,
  /^tools\/format\/walk\//,
  /^tools\/format\/generate\//,
  /^tools\/format\/edit\//,
  /^tools\/format\//,
  /^tools\/(attempt|cleanup|files|output|unzip)\.ts/,
  /^tools\/run\//,
  /^tools\/problem\//,
  /^tools\/(cases|draft)\//,
  /^tools\/judge\//,
  /^tools\/(check\/|mark\/|export\/|bench\/|playground\/|ship\/|usage\.ts)/,
  /^tools\/(commands\/|main\.ts)/,
];

const textOf = (name: string) => Deno.readTextFileSync(`${ROOT}/${name}`);

function resolved(name: string, specifier: string): string[] {
  if (specifier.startsWith(".")) return [posix.join(name, "..", specifier)];
  const [, member, entry] = /^@gridproof\/([^/]+)(.*)/.exec(specifier) ?? [];
  if (!member) return [];
  const { exports } = JSON.parse(textOf(`packages/${member}/deno.json`));
  return [posix.join("packages", member, exports[`.${entry}`])];
}

/** What each source file imports or re-exports, types too. */
const IMPORTS = new Map(
  ["packages", "tools"].flatMap((top) =>
    filesUnder(`${ROOT}/${top}`, assert.fail).map(({ name }) => `${top}/${name}`)
  ).filter((name) => name.endsWith(".ts") && !/(_tests?|_slow|testing)\.ts$/.test(name))
    .map((name) => {
      const code = textOf(name).replace(/^ \* .*/gm, "");
      const specifiers = code.matchAll(/(?:from |import\(?) ?"(.*?)"/g);
      return [name, [...specifiers].flatMap(([, specifier]) => resolved(name, specifier))];
    }),
);

Deno.test("imports go only down", () => {
  const layerOf = (name: string) => LAYERS.findIndex((layer) => layer.test(name));
  assert.ok(IMPORTS.size > 200);
  for (const [name, targets] of IMPORTS) {
    assert.ok(layerOf(name) >= 0, `${name} is in no layer`);
    for (const target of targets) {
      assert.ok(layerOf(target) <= layerOf(name), `${name} imports ${target}`);
    }
  }
});

Deno.test("no file imports itself through others", () => {
  const cleared = new Set<string>();
  const visit = (name: string, path: string[]) => {
    assert.ok(!path.includes(name), [...path.slice(path.indexOf(name)), name].join(" -> "));
    if (cleared.has(name)) return;
    for (const target of IMPORTS.get(name) ?? []) visit(target, [...path, name]);
    cleared.add(name);
  };
  for (const name of IMPORTS.keys()) visit(name, []);
});
