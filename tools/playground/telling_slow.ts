/** What the page says and shows, where silence or a wrong word would mislead. */
import assert from "node:assert/strict";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { scratch } from "../testing.ts";
import { browserTest, largeBoard, SLOW_WORKERS, until } from "./testing.ts";

const DEAD_END = { given: { problem: "portal", text: "1\n4\n.*#.\n*#*#\n#.#*\n#.#.\n" } };

/** The contrast of two colours of the page's elements, as WCAG defines it. */
function contrast(page: Page, ...colours: [selector: string, property: string][]) {
  return page.evaluate<number>(`{
    const [light, dark] = ${JSON.stringify(colours)}.map(([selector, property]) => {
      const [r, g, b] = getComputedStyle(document.querySelector(selector))[property].match(/\\d+/g)
        .map((byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    }).sort((one, other) => other - one);
    light / dark;
  }`);
}

browserTest("the playground says", async (visit) => {
  await visit("why a move is refused", {}, async (_, { click, clickCell, shows, type }) => {
    await click("Play");
    const refusals = [
      ["bishop", 1, 4, /not on a diagonal/],
      ["bishop", 3, 5, /The pawn at \(2, 4\) is in the way/],
      ["misholovac", 3, 2, /\(3, 2\) is a wall/],
      ["portal", 1, 1, /in walking reach/],
    ] as const;
    for (const [problem, row, column, words] of refusals) {
      await click(problem);
      await clickCell(row, column);
      await shows("#remark", words);
    }
    await type("1\n2\n.*\n*.");
    await shows("#summary", /No wall in sight leads anywhere/);
    await clickCell(2, 2);
    await shows("#remark", /no move to make/);
    await type("1\n2\n.?");
    await clickCell(2, 2);
    await shows("#remark", /no game until the text can be read/);
  });

  await visit("how a lost mouse game goes, and that it is over", {}, async (page, kit) => {
    await kit.click("misholovac");
    await page.selectOption("#start", "input endless-play-is-a-loss");
    await kit.shows("#summary", /a position repeats/);
    await kit.click("Play");
    await kit.shows("#legend", /with the cat to move/);
    await kit.clickCell(4, 4);
    await kit.shows("#title", /^Round 2: your move/);
    await kit.shows("#summary", /^The cat (steps to|stays at) \(/);
    await kit.followHints(/holds the mouse off: you lose/);
    await kit.clickCell(4, 4);
    await kit.shows("#remark", /The game is over/);
  });

  await visit("where a game of portal stands", DEAD_END, async (page, kit) => {
    const { click, clickCell, shows, followHints, shoot } = kit;
    await click("Play");
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      await shoot(`portal-${colorScheme}`);
      const edge: [string, string] = [".edge:has(+ .choice)", "stroke"];
      assert.ok(await contrast(page, edge, ['#board [fill="#414b5a"]', "fill"]) >= 3);
      assert.ok(await contrast(page, edge, [".choice", "stroke"]) >= 3);
    }
    await clickCell(1, 3);
    await click("Hint");
    await shows("#remark", /^Choose \(3, 1\)\. From here the goal is 2 jumps away/);
    await shoot("poor-shot");
    await clickCell(1, 4);
    await shows("#summary", /or the blue portal to step back/);
    await shoot("way-back");
    await followHints(/^There in 4 jumps/);
    await click("Start again");
    await followHints(/^Perfect: 2 jumps \(4 portals\)/);
    assert.equal(await page.locator('#board g > path[fill="#d9590b"]').count(), 1);
  });

  await visit("which pieces stay, and where unseen ones are", DEAD_END, async (page, kit) => {
    const { click, clickCell, drag, at, shows, text } = kit;
    await shows("#help", /stay in their corners/);
    await page.mouse.move(...await at(4, 4));
    assert.equal(await page.evaluate("board.style.cursor"), "not-allowed");
    await drag([1, 1], [2, 1]);
    await shows("#remark", /the start is always at \(1, 1\)/);
    assert.equal(await text(), DEAD_END.given.text);

    await click("misholovac");
    assert.deepEqual(await page.locator("#board .other").allTextContents(), ["M2", "C2"]);
    await clickCell(2, 2);
    await shows("#remark", /the cat of pair 2 is at \(2, 2\)/);
  });

  await visit(
    "which line is bad, and no answer",
    {},
    async (page, { shows, type, openFile, text, shoot }) => {
      /** The marked number, and the start of the line that is level with it in the box. */
      const markedLine = async () => {
        const [box, mark] = await Promise.all(
          ["#text", "mark"].map((part) => page.locator(part).boundingBox()),
        );
        assert.ok(mark!.y > box!.y && mark!.y + mark!.height < box!.y + box!.height);
        const level = await page.evaluate<number>(
          `(${mark!.y - box!.y} + text.scrollTop) / parseFloat(getComputedStyle(text).lineHeight)`,
        );
        const line = (await text()).split("\n")[Math.floor(level)];
        return [+await page.innerText("mark"), line.slice(0, 3)];
      };
      const spoilt = (side: number, line: number) =>
        largeBoard(side).split("\n").map((row, at) => at === line - 1 ? `..?${row.slice(3)}` : row)
          .join("\n");
      await type(spoilt(50, 25));
      await shows("#title", /^The input cannot be read$/);
      await shows("#summary", /^line 25, column 3/);
      assert.deepEqual(await markedLine(), [25, "..?"]);
      await shoot("bad-line");
      await openFile(spoilt(500, 400));
      await shows("#fault", /^line 400/);
      assert.deepEqual(await markedLine(), [400, "..?"]);
    },
  );

  await visit("why a map has no answer, or a file is not opened", {}, async (page, kit) => {
    using folder = scratch({ "huge.in": ".".repeat((32 << 20) + 1) });
    await page.setInputFiles("#file", join(folder.path, "huge.in"));
    await kit.shows("#receipt", /files of up to 32 MiB/);
    await kit.click("portal");
    await kit.type("1\n2\n..\n.*");
    await kit.shows("#summary", /no solution to show: line 2: the goal of map 1 is not ground/);
  });

  const permissions = ["clipboard-read", "clipboard-write"];
  const large = { problem: "bishop", text: largeBoard(500) };
  await visit(
    "all of a large board to the clipboard",
    { permissions, given: large },
    async (page, { keys }) => {
      await page.focus("#text");
      await keys("Control+a Control+c");
      assert.ok(await page.evaluate("navigator.clipboard.readText()") === large.text);
    },
  );

  await visit("that long work goes on", { prelude: SLOW_WORKERS }, async (page, kit) => {
    const { settled, shoot, click, at, shows } = kit;
    await page.click("#save-picture");
    await page.locator("#waiting").waitFor();
    await shoot("waiting");
    await settled();
    assert.ok(await page.isHidden("#waiting"));

    await click("Play");
    const cell = await at(2, 2);
    await page.mouse.click(...cell);
    await page.mouse.click(...cell);
    assert.match(await page.innerText("#remark"), /still being answered/);
    await shows("#title", /^1 move so far/);
    assert.equal(await page.innerText("#remark"), "");
  });

  await visit(
    "the chequer and the coordinates so that they can be seen",
    { colorScheme: "dark" },
    async (page, kit) => {
      const chequer = `getComputedStyle(document.querySelector('[fill="#1c243014"]')).fill`;
      assert.match(await page.evaluate(chequer), /^rgba\(255, 255, 255, 0\.1/);
      await kit.shoot("chequer");
      for (const [side, width] of [[18, 1440], [60, 1440], [60, 390]]) {
        await kit.type(largeBoard(side));
        await page.setViewportSize({ width, height: 720 });
        await until(
          page,
          `[...board.children[1].querySelectorAll("text")].every((text) => text.getBoundingClientRect().height >= 12)`,
        );
        assert.ok(await page.locator("#board > g:nth-child(2) text").count() >= 10);
        await kit.shoot(`coordinates-${side}-${width}`);
      }
    },
  );
});
