/** The page's main uses, by mouse and keyboard. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { cacheIn, exec, FIXTURES, GRIDPROOF, gridproof, scratch } from "../testing.ts";
import { browserTest, type Kit } from "./testing.ts";

/** Takes away what the oldest browsers that the manual names do not have. */
const OLD_BROWSER = `
  for (const name of Object.getOwnPropertyNames(Iterator.prototype)) delete Iterator.prototype[name];
  for (const name of "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom".split(" ")) delete Set.prototype[name];
  for (const kind of [Map, WeakMap]) delete kind.prototype.getOrInsert, delete kind.prototype.getOrInsertComputed;
  delete Uint8Array.fromBase64, delete Uint8Array.prototype.toBase64, delete RegExp.escape;
  delete Promise.try, delete Math.sumPrecise, delete ReadableStream.prototype[Symbol.asyncIterator];
  delete self.Iterator`;

async function drawsAndPlays(page: Page, kit: Kit) {
  const { shows, text, type, click, clickCell, drag, reload, followHints, shoot } = kit;
  await shows("#title", /answer is 3/);
  await shoot("draw");
  const sample = await text();
  await clickCell(2, 4);
  await shows("#title", /answer is 1/);
  await drag([1, 3], [1, 2]);
  await shows("#title", /answer is -1/);
  await shows("#legend", /in the bishop's reach/);
  await page.fill("#rows", "4");
  await page.press("#rows", "Enter");
  await shows("#summary", /\(3, 4\)/);
  await reload();
  assert.equal(await text(), "4\n1 2\n3 4\n....\n....\n....\n.#..\n");
  for (let edits = 3; edits > 0; edits--) await click("Undo");
  assert.equal(await text(), sample);
  await type("2\n1 1\n2 2\n.?\n..\n");
  await shows("#fault", /^line 4, column 2: expected one of/);
  await shoot("bad-text");
  await click("misholovac");
  await click("Play");
  await followHints(/you win/);
  await click("portal");
  await followHints(/Perfect/);
}

browserTest("the playground", async (visit) => {
  await visit("draws, drags, resizes, reloads, undoes and plays", {}, drawsAndPlays);

  await visit(
    "needs nothing that older browsers lack",
    { prelude: OLD_BROWSER },
    async (page, kit) => {
      assert.equal(await page.evaluate("[].values().take"), undefined);
      await drawsAndPlays(page, kit);
      await kit.click("Draw");
      for (const problem of ["bishop", "misholovac", "portal"]) {
        await kit.click(problem);
        for (const option of (await page.locator("#start optgroup option").all())) {
          await page.selectOption("#start", await option.getAttribute("value"));
          await kit.settled();
          assert.equal(await page.innerText("#fault") + await page.innerText("#receipt"), "");
        }
      }
      await kit.click("Copy link");
      await kit.shows("#receipt", /opens only on this computer/);
    },
  );

  await visit("steps and plays by keyboard", {}, async (page, { shows, click, keys, shoot }) => {
    await shows("#keys", /arrows move, Enter paints/);
    await click("Steps");
    await shows("#step-number", /Step 0 of 3/);
    await page.press("#slider", "ArrowRight");
    await page.press("#forth", "Enter");
    await shows("#step", /from \(2, 2\) to \(4, 4\)/);
    await shoot("steps");
    await click("Back");
    await shows("#step", /from \(1, 3\) to \(2, 2\)/);

    await click("Play");
    await page.focus("#board");
    await keys("Down");
    await shows("#remark", /^\(2, 3\): an empty square\.$/);
    await keys("Left");
    await shows("#remark", /^\(2, 2\): an empty square\. Enter chooses it\.$/);
    await keys("Enter");
    await page.focus("#take-back");
    await keys("Enter");
    await shows("#title", /^0 moves/);
    await shows("#take-back:focus[aria-disabled=true]", /Take back/);
    await keys("h");
    await shows("#remark", /^Choose \(2, 2\)\. From here the goal is 3 moves away/);
    await shoot("hint");
    await keys("Enter h Enter h Enter");
    await shows("#title", /Perfect: 3 moves/);
  });

  await visit("moves a piece by keyboard", {}, async (page, { shows, keys, text }) => {
    const sample = await text();
    await page.focus("#board");
    await keys("Enter Left");
    await shows("#help", /Choose a cell for the start\. Escape/);
    assert.match(await text(), /^5\n1 2\n/);
    await keys("Escape Left");
    assert.equal(await text(), sample);
    await keys("Right Right");
    await shows("#remark", /^\(1, 3\): the start\.$/);
    await keys("Enter Left Tab Escape");
    assert.match(await text(), /^5\n1 2\n/);
    await keys("Control+z Shift+Tab Right");
    await keys("Enter Left Left Enter Down");
    assert.match(await text(), /^5\n1 1\n/);
    await page.focus("#undo");
    await keys("Enter");
    assert.equal(await text(), sample);
    await shows("#undo:focus[aria-disabled=true]", /Undo/);
  });

  const trap = Deno.readTextFileSync(join(FIXTURES, "misholovac/cat-is-nearer-but-loses.in"));
  await visit(
    "plays the mouse and the cat, in the dark",
    { given: { problem: "misholovac", text: trap }, colorScheme: "dark" },
    async (page, { shows, click, followHints, shoot }) => {
      await shows("#title", /the mouse wins/);
      await shows("#legend", /starts from which the mouse beats this cat/);
      await click("Play");
      await followHints(/cheese: you win/, "mouse");
      await click("Play the cat");
      await followHints(/cheese: you lose/);
      await page.selectOption("#start", "family lure");
      await click("Draw");
      await page.emulateMedia({ colorScheme: "light" });
      await click(/pair 2/);
      await shows("#title", /Pair 2/);
      await page.mouse.move(0, 0);
      await shoot("generated");
    },
  );

  await visit(
    "answers a full-size board, and saves it",
    {},
    async (page, { shows, click, text, shoot }) => {
      await page.selectOption("#start", "family zigzag");
      await shows("#title", /answer is (?!3:)/);
      await page.fill("#size", "1500");
      await page.press("#size", "Enter");
      await shows("#title", /answer is 746009/);
      await shows("#help", /up to 60/);
      const start = await text();
      assert.ok(start.length < 25_000);
      await shoot("full-size");
      for (const [button, begins] of [["Save input", start], ["Save picture", "<svg"]]) {
        const [file] = await Promise.all([page.waitForEvent("download"), click(button)]);
        assert.ok(Deno.readTextFileSync(await file.path()).startsWith(begins));
      }
    },
  );

  await visit("shows the file that `play` was given, as text", {}, async (page, { shows }) => {
    using folder = scratch({ "odd.in": "</script><b>x\n2\n1 1\n2 2\n..\n..\n" });
    const path = gridproof(folder, "play", "bishop", "odd.in", "--out", "odd.html").stdout.trim();
    assert.ok(Deno.statSync(path).size <= 300_000);
    await page.goto(pathToFileURL(path).href);
    await shows("#notes", /skipped the heading "<\/script><b>x"/);
    await shows("#title", /answer is 1/);

    Deno.removeSync(path);
    gridproof(folder, "play", "portal", "--out", "odd.html");
    await page.reload();
    await shows("#title", /Map 1/);
  });
});

Deno.test("`play` needs no cache", () => {
  using folder = scratch({ file: "" });
  const env = { ...cacheIn(join(folder.path, "file")), TMPDIR: folder.path };
  const { stdout, stderr } = exec([...GRIDPROOF, "play"], { env });
  assert.match(Deno.readTextFileSync(stdout.trim()), /<textarea/, stderr);
});
