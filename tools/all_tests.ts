/**
 * A plain `deno test` runs the tools' *_test.ts files through this one. Otherwise Deno would start a
 * new runtime for each, and load and compile all the tools again. Naming a file or a folder still works.
 */
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { filesUnder, inClone } from "./files.ts";

for (const { path } of filesUnder(inClone("tools"), assert.fail)) {
  if (path.endsWith("_test.ts")) await import(pathToFileURL(path).href);
}
