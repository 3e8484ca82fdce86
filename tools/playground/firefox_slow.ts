/** The page in the machine's Firefox. Playwright cannot drive Debian's, so this uses Puppeteer. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { scratch } from "../testing.ts";
import { assemblePage } from "./assemble.ts";
import { executable, pointOf, until } from "./testing.ts";

Deno.test(
  "the playground in Firefox",
  { sanitizeOps: false, sanitizeResources: false },
  async () => {
    using folder = scratch({ "page.html": assemblePage() });
    const executablePath = executable("FIREFOX", ["firefox-esr", "firefox"]);
    await using browser = await puppeteer.launch({ browser: "firefox", executablePath });
    const page = await browser.newPage();
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    await page.setViewport({ width: 1440, height: 860 });
    await page.goto(pathToFileURL(join(folder.path, "page.html")).href);
    const shows = (id: string, words: RegExp) =>
      until(
        page,
        `document.body.dataset.busy === "false" && ${words}.test(document.getElementById("${id}").textContent)`,
      );
    const drag = async (...cells: [number, number][]) => {
      for (const [order, cell] of cells.entries()) {
        const { x, y } = await page.evaluate(pointOf(...cell)) as { x: number; y: number };
        await page.mouse.move(Math.round(x), Math.round(y));
        if (order === 0) await page.mouse.down();
      }
      await page.mouse.up();
    };

    await shows("title", /answer is 3/);
    await drag([2, 4]);
    await shows("title", /answer is 1/);
    await drag([1, 3], [1, 2]);
    await shows("title", /answer is -1/);
    await until(page, 'location.hash.startsWith("#2.bishop.")');
    await page.reload();
    await shows("title", /answer is -1/);
    await page.click("#undo");
    await shows("title", /answer is 1/);

    await page.click("#modes :nth-child(3)");
    await shows("title", /^0 moves/);
    await drag([3, 5]);
    await shows("title", /^Perfect: 1 move/);
    await page.click("#problems :nth-child(2)");
    await shows("title", /^Round 1/);
    for (const end of [/^Round 2/, /you win/]) {
      await page.keyboard.press("h");
      await page.keyboard.press("Enter");
      await shows("title", end);
    }
    await page.click("#problems :nth-child(3)");
    await shows("title", /^0 jumps/);
    await page.evaluate('void (location.hash = "1.portal.2.14.M-Iy5NLjMuLSU-bS0uMCAA")');
    await shows("questions", /map 1: 0map 2: 2/);
    const shots = Deno.env.get("SCREENSHOTS");
    if (shots) await page.screenshot({ path: join(shots, "firefox.png") });
    assert.deepEqual(faults, []);
  },
);
