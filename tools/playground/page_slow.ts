/** The page in real Chromium. With SCREENSHOTS set to a folder, each state is saved there. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { FIXTURES, gridproof, scratch } from "../testing.ts";

const executablePath = Deno.env.get("CHROMIUM") ??
  ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    Deno.env.get("PATH")!.split(delimiter).map((folder) => join(folder, name))
  ).find(existsSync);

Deno.test("the playground", { sanitizeOps: false, sanitizeResources: false }, async ({ step }) => {
  using folder = scratch({ "odd.in": "</script><b>x\n2\n1 1\n2 2\n..\n..\n" });
  const pageOf = (name: string, ...args: string[]) =>
    pathToFileURL(gridproof(folder, "play", ...args, "--out", name).stdout.trim()).href;
  const blank = pageOf("blank.html");
  assert.ok(Deno.statSync(join(folder.path, "blank.html")).size <= 300_000);
  await using browser = await chromium.launch({ executablePath });

  const visit = (
    name: string,
    url: string,
    options: BrowserContextOptions,
    use: (page: Page, kit: ReturnType<typeof kitOf>) => Promise<void>,
  ) =>
    step(name, async () => {
      await using context = await browser.newContext({
        viewport: { width: 1440, height: 860 },
        offline: true,
        ...options,
      });
      const page = await context.newPage();
      const faults: string[] = [];
      page.on("pageerror", ({ message }) => faults.push(message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) =>
        /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
      await page.goto(url);
      await use(page, kitOf(page));
      assert.deepEqual(faults, []);
    });

  await visit(
    "draws, drags, resizes and undoes, with the text in step",
    blank,
    {},
    async (page, { shows, text, at, click, shoot }) => {
      await shows("#title", /Answer 3/);
      await shoot("draw");
      const sample = await text();
      await page.mouse.click(...await at(2, 4));
      await shows("#title", /Answer 1/);
      await page.mouse.move(...await at(1, 3));
      await page.mouse.down();
      await page.mouse.move(...await at(1, 2));
      await page.mouse.up();
      await shows("#title", /Answer -1/);
      await shows("#legend", /in the bishop's reach/);
      await shoot("unreachable");
      await page.fill("#rows", "4");
      await page.press("#rows", "Enter");
      await shows("#summary", /\(3, 4\)/);
      assert.equal(await text(), "4\n1 2\n3 4\n....\n....\n....\n.#..\n");
      for (let edits = 3; edits > 0; edits--) await click("Undo");
      assert.equal(await text(), sample);

      await page.fill("#text", "2\n1 1\n2 2\n.?\n..\n");
      await shows("#fault", /^line 4, column 2: expected one of/);
      assert.match(await text(), /\?/);
      await shoot("bad-text");
      await page.fill("#text", "2\n1 1\n2 2\n.#\n..\n");
      await shows("#title", /Answer 1/);
    },
  );

  await visit("steps and plays by keyboard", blank, {}, async (page, { shows, click, shoot }) => {
    await click("Steps");
    await shows("#step-number", /Step 0 of 3/);
    await page.press("#slider", "ArrowRight");
    await page.press("#forth", "Enter");
    await shows("#step", /from \(2, 2\) to \(4, 4\)/);
    await shoot("steps");
    await click("Back");
    await shows("#step", /from \(1, 3\) to \(2, 2\)/);
    await click("Play");
    for (
      const [moves, keys] of [[0, "Down Right"], [1, "Down Down Right Right"], [
        2,
        "Up Right",
      ]] as const
    ) {
      await shows("#title", new RegExp(`^${moves} move`));
      for (const key of keys.split(" ")) await page.press("#board", `Arrow${key}`);
      await page.press("#board", "Enter");
    }
    await shows("#title", /Perfect: 3 moves/);
  });

  const trap = pageOf(
    "trap.html",
    "misholovac",
    join(FIXTURES, "misholovac/cat-is-nearer-but-loses.in"),
  );
  await visit(
    "plays the mouse and the cat, in the dark",
    trap,
    { colorScheme: "dark" },
    async (page, { shows, click, followHints, shoot }) => {
      await shows("#title", /the mouse wins/);
      await shows("#legend", /starts from which the mouse beats this cat/);
      await shoot("dark");
      await click("Play");
      await followHints(/cheese: you win/, "mouse");
      await click("Play the cat");
      await followHints(/cheese: you lose/);
      await page.selectOption("#start", "family lure");
      await click("Draw");
      await page.emulateMedia({ colorScheme: "light" });
      await click(/pair 2/);
      await shows("#title", /Pair 2/);
      await shoot("generated");
    },
  );

  const phone = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
  await visit(
    "paints and plays by touch on a phone, and shares a link",
    blank,
    phone,
    async (page, { shows, at, click, text, followHints, shoot }) => {
      await click("portal");
      await page.selectOption("#start", "input sample-2");
      await shows("#title", /Map 1/);
      await click("Play");
      await followHints(/Perfect/, "phone");
      await click("Draw");
      await click(/void/);
      await shows("#title", /Map 1/);
      const before = await text();
      await page.touchscreen.tap(...await at(1, 2, 0));
      assert.notEqual(await text(), before);
      assert.ok(await page.evaluate("document.documentElement.scrollWidth <= 390"));
      await shoot("painted");
      await click("Copy link");
      await shows("#remark", /address bar/);
      const painted = await text();
      await page.reload();
      await shows("#title", /Map 1/);
      assert.equal(await text(), painted);
      for (const [button, start] of [["Save input", painted], ["Save picture", "<svg"]]) {
        const [file] = await Promise.all([page.waitForEvent("download"), click(button)]);
        assert.ok(Deno.readTextFileSync(await file.path()).startsWith(start));
      }
    },
  );

  await visit(
    "answers a full-size board in the worker",
    blank,
    {},
    async (page, { shows, shoot }) => {
      await page.selectOption("#start", "family zigzag");
      await shows("#title", /Answer (?!3:)/);
      await page.fill("#size", "1500");
      await page.press("#size", "Enter");
      await shows("#title", /Answer 746009/);
      await shows("#too-large", /up to 60/);
      assert.ok((await page.inputValue("#text")).length < 5000);
      await shoot("full-size");
    },
  );

  await visit(
    "keeps a file's text as text",
    pageOf("odd.html", "bishop", "odd.in"),
    {},
    async (_, { shows }) => {
      await shows("#notes", /skipped the heading "<\/script><b>x"/);
      await shows("#title", /Answer 1/);
    },
  );
});

function kitOf(page: Page) {
  const settled = () => page.locator('body[data-busy="false"]').waitFor();
  const shows = async (selector: string, hasText: RegExp) => {
    await page.locator(selector, { hasText }).waitFor();
    await settled();
  };
  const click = async (name: string | RegExp) => {
    await page.getByRole("button", { name, exact: true }).click();
    await settled();
  };
  const shoot = async (name?: string) => {
    const folder = Deno.env.get("SCREENSHOTS");
    if (folder && name) {
      await page.screenshot({ path: join(folder, `${name}.png`), fullPage: name === "phone" });
    }
  };
  return {
    shows,
    click,
    shoot,
    text: () => page.inputValue("#text"),
    /** Where the middle of a cell of a small board is on the screen. */
    async at(row: number, column: number, first = 1) {
      await page.locator("#board").scrollIntoViewIfNeeded();
      const point = `new DOMPoint(${64 * (column - first + 0.5)}, ${64 * (row - first + 0.5)})`;
      const { x, y } = await page.evaluate<{ x: number; y: number }>(
        `${point}.matrixTransform(board.getScreenCTM()).toJSON()`,
      );
      return [x, y] as const;
    },
    async followHints(end: RegExp, picture?: string) {
      for (let turn = 0; await page.isEnabled("#hint"); turn++) {
        assert.ok(turn < 20);
        await click("Hint");
        if (turn === 1) await shoot(picture);
        await page.locator("#board .hint").click({ force: true });
        await settled();
      }
      await shows("#title", end);
    },
  };
}
