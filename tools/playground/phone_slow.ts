/** The page on a phone, by real touches. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTest, PHONE, until } from "./testing.ts";

type Point = readonly [number, number];

/** Gives a function that says where the fingers are now. */
async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  let count = 0;
  return async (...points: Point[]) => {
    const type = points.length > count ? "touchStart" : points.length ? "touchMove" : "touchEnd";
    count = points.length;
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

/** Fails unless all that is shown of these is whole on the screen, with nothing over it. */
async function assertInSight(page: Page, selector: string) {
  const hidden = await page.evaluate(
    `[...document.querySelectorAll("${selector}")].filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return bottom > top && (part.scrollHeight > part.clientHeight + 2 || [top + 2, bottom - 2].some((y) =>
      !part.contains(document.elementFromPoint((left + right) / 2, y)) || right > innerWidth));
  }).map((part) => part.id || part.textContent)`,
  );
  assert.deepEqual(hidden, []);
}

browserTest("the playground on a phone", async (visit) => {
  await visit(
    "scrolls for a swipe, and acts on a tap",
    PHONE,
    async (page, { at, text, click, shows, settled }) => {
      const [touch, sample] = [await fingersOn(page), await text()];
      const swipes = [["Play", 2, 2, /^0 moves/], ["Draw", 2, 2, /answer is 3/], [
        "Draw",
        3,
        5,
        /answer is 3/,
      ]] as const;
      for (const [mode, row, column, title] of swipes) {
        await click(mode);
        const [x, y] = await at(row, column);
        for (let moved = 0; moved <= 80; moved += 20) await touch([x, y - moved]);
        await until(page, "scrollY > 20");
        // A finger that rests before it lifts starts no fling.
        await page.waitForTimeout(500);
        await touch();
        await shows("#title", title);
        assert.equal(await text(), sample);
        await page.evaluate("scrollTo(0, 0)");
      }
      await page.touchscreen.tap(...await at(2, 4));
      await shows("#title", /answer is 1/);

      await click("misholovac");
      await click("Play");
      await page.fill("#text", "1 6\n*.....\n1\n1 4 1 6");
      await settled();
      const cell = await at(1, 3);
      await page.touchscreen.tap(...cell);
      await shows("#title", /^Round 2/);
      await page.touchscreen.tap(...cell);
      await page.waitForTimeout(200);
      await shows("#title", /^Round 2/);
    },
  );

  await visit(
    "drags, and lets a second finger cancel and zoom",
    PHONE,
    async (page, { at, text, click, settled }) => {
      const [touch, sample] = [await fingersOn(page), await text()];
      await touch(await at(1, 3));
      await page.locator("#help", { hasText: "Choose a cell" }).waitFor();
      await touch(await at(3, 3));
      await touch();
      await settled();
      assert.match(await text(), /^5\n3 3\n/);
      await click("Undo");

      for (const isCancelled of [false, true]) {
        await touch(await at(1, 1));
        await until(page, `text.value !== ${JSON.stringify(sample)}`);
        await touch(await at(3, 1));
        await until(page, "text.value.match(/^#/gm).length === 4");
        if (isCancelled) await touch(await at(3, 1), await at(5, 5));
        await touch();
        if (!isCancelled) await click("Undo");
        assert.equal(await text(), sample);
      }

      const [x, y] = await at(3, 3);
      await touch([x - 20, y]);
      for (let apart = 20; apart <= 140; apart += 20) await touch([x - apart, y], [x + apart, y]);
      await touch();
      await until(page, "visualViewport.scale > 1.5");
      assert.equal(await text(), sample);
    },
  );

  for (const viewport of [PHONE.viewport, { width: 720, height: 340 }]) {
    await visit(
      `has the board, its words and its controls on one screen, ${viewport.width} wide`,
      { ...PHONE, viewport },
      async (page, kit) => {
        const { click, settled, shoot } = kit;
        const boards = {
          bishop: "input sample-2",
          misholovac: "family lure",
          portal: "input sample-2",
        };
        for (const [problem, board] of Object.entries(boards)) {
          await click(problem);
          await page.selectOption("#start", board);
          await settled();
          await page.evaluate("scrollTo(0, 0)");
          if (problem === "misholovac") await click(/pair 2/);
          const frame = await page.locator("#board").boundingBox();
          for (const button of ["Draw", "Steps", "Next", "Play", "Hint"]) {
            if (
              !await page.getByRole("button", { name: button, exact: true }).isEnabled()
            ) continue;
            await click(button);
            await shoot(`phone-${viewport.width}-${problem}-${button}`);
            await assertInSight(
              page,
              "#board, #title, #summary, #words, nav button, #controls > :not(#questions) :is(button, input)",
            );
            assert.deepEqual(await page.locator("#board").boundingBox(), frame);
          }
        }
        assert.equal(await page.evaluate("document.documentElement.scrollWidth"), viewport.width);
        await click("Copy link");
        await kit.shows("#receipt", /link/);
        await assertInSight(page, "#receipt");
      },
    );
  }

  await visit(
    "shows a damaged link's warning, and no answer",
    PHONE,
    async (page, { click, shows, shoot }) => {
      await page.waitForURL(/#2/);
      const link = page.url();
      await page.goto("about:blank");
      await page.goto(link.replace(".bishop.1.", ".bishop.2."));
      await page.locator("#why", { hasText: "damaged" }).waitFor();
      await shoot("phone-damaged");
      await assertInSight(page, "#why");
      assert.equal(await page.textContent("#title"), "");
      await click("Go on without it");
      await shows("#title", /answer is 3/);
    },
  );
});
