import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { scratch } from "../testing.ts";
import { onEachSave } from "./watch.ts";

Deno.test("a save is seen even if it comes before the first look at a file that the work found", async () => {
  using folder = scratch({ "helper": "1" });
  const [paths, helper] = [[] as string[], join(folder.path, "helper")];
  let runs = 0;
  const watching = onEachSave(() => paths, async () => {
    if (++runs === 2) throw new Error("it ran again");
    await setTimeout(30);
    Deno.writeTextFileSync(helper, "2");
    paths.push(helper);
  });
  const late = new AbortController();
  await assert.rejects(
    Promise.race([watching, setTimeout(20_000, undefined, late)]),
    /it ran again/,
  );
  late.abort();
});
