/** What a new tab finds of the work of others, open or closed. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { gridproof, scratch } from "../testing.ts";
import { toLink } from "./link.ts";
import { browserTest, kitOf, until } from "./testing.ts";

async function newTab(beside: Page, address = beside.url().split("#")[0]) {
  const page = await beside.context().newPage();
  await page.goto(address);
  const kit = kitOf(page);
  await kit.settled();
  return { ...kit, close: () => page.close() };
}

browserTest("a new tab of the playground", async (visit) => {
  await visit("has each problem's last board, and shows the latest", {}, async (page) => {
    const first = await newTab(page);
    const sample = await first.text();
    await first.clickCell(1, 1);
    const board = await first.text();
    await first.click("portal");
    await first.type("1\n2\n.#\n..\n");
    await first.close();

    const second = await newTab(page);
    assert.equal(await second.text(), "1\n2\n.#\n..\n");
    await second.click("bishop");
    assert.equal(await second.text(), board);
    await second.click("Undo");
    assert.equal(await second.text(), sample);
  });

  await visit("loses the board of neither of two open tabs", {}, async (page, idle) => {
    const sample = await idle.text();
    const tabs = [await newTab(page), await newTab(page)];
    for (const column of [1, 2]) {
      for (const [at, tab] of tabs.entries()) await tab.clickCell(at + 1, column);
    }
    const boards = await Promise.all(tabs.map((tab) => tab.text()));
    for (const [at, tab] of [...tabs, idle].entries()) {
      await tab.reload();
      assert.equal(await tab.text(), boards[at] ?? sample);
    }
    for (const tab of tabs) await tab.close();

    const next = await newTab(page);
    for (const board of [boards[1], boards[0], sample]) {
      assert.equal(await next.text(), board);
      await next.keys("Control+z");
    }
  });

  await visit("keeps a board that another tab has only passed by", {}, async (page, first) => {
    await first.clickCell(1, 1);
    const board = await first.text();
    const second = await newTab(page);
    await second.keys("Control+z Control+y");
    for (const column of [1, 2, 1]) await second.clickCell(2, column);
    const next = await newTab(page);
    await next.click("Undo");
    assert.equal(await next.text(), board);
  });

  await visit("keeps a drawing behind the last board that was opened", {}, async (page, kit) => {
    await kit.clickCell(1, 1);
    const board = await kit.text();
    for (const text of ["1 1 1 1 1 .", "2 1 1 1 1 .. .."]) {
      await kit.openFile(text);
      await until(page, `text.value === "${text}"`);
    }
    await kit.type("");
    const next = await newTab(page);
    assert.equal(await next.text(), "2 1 1 1 1 .. ..");
    await next.click("Undo");
    assert.equal(await next.text(), board);
  });

  const permissions = ["clipboard-read", "clipboard-write"];
  await visit("keeps a drawing behind a pasted input", { permissions }, async (page, kit) => {
    await kit.clickCell(1, 1);
    const board = await kit.text();
    await page.focus("#text");
    await page.evaluate("text.setSelectionRange(0, text.value.trimEnd().length)");
    await page.evaluate('navigator.clipboard.writeText("2 1 1 1 1 .. ..")');
    await kit.keys("Control+v");
    for (const text of ["2 1 1 1 1\r\n.. .#", "1 1 1 1 1 ."]) {
      await page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(text)})`);
      await kit.keys("Control+a Control+v");
    }
    const next = await newTab(page);
    assert.equal(await next.text(), "1 1 1 1 1 .");
    await next.click("Undo");
    assert.equal(await next.text(), board);
  });

  await visit("keeps the last board behind a link's, or a file's", {}, async (page, kit) => {
    await kit.clickCell(1, 1);
    const [board, text] = [await kit.text(), "1 1 1 1 1 ."];
    using folder = scratch({ "a.in": text });
    const play = () => gridproof(folder, "play", "bishop", "a.in").stdout.trim();
    const [path, link] = [play(), await toLink({ problem: "bishop", question: 0, text })];
    writeFileSync(path, "");
    assert.equal(play(), path);
    for (const address of [pathToFileURL(path).href, `${page.url().split("#")[0]}#${link}`]) {
      const tab = await newTab(page, address);
      assert.equal(await tab.text(), text);
      await tab.shows("#remark", /Undo, in Draw, brings back/);
      await tab.click("Undo");
      assert.equal(await tab.text(), board);
    }
  });

  await visit("would not have a board, and the page says so", {}, async (page, kit) => {
    await page.evaluate(`for (let size = 1 << 22, key = 0; size > 0;) {
      try { localStorage["filler " + key++] = "x".repeat(size) } catch { size >>= 1 }
    }`);
    await kit.clickCell(1, 1);
    await kit.shows("#remark", /no room to keep this board/);
    await page.evaluate("localStorage.clear()");
    await kit.click("Steps");
    assert.equal(await (await newTab(page)).text(), await kit.text());
  });
});
