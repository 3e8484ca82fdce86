/** Drives the page in Chromium. With SCREENSHOTS set to a folder, some states are saved there. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { Random } from "@gridproof/grid-core/kit";
import { scratch } from "../testing.ts";
import { assemblePage } from "./assemble.ts";
import { startingWith } from "./given.ts";
import type { Shared } from "./link.ts";

export type Kit = ReturnType<typeof kitOf>;
type Visit = (
  name: string,
  options: BrowserContextOptions & { given?: Partial<Shared>; prelude?: string },
  use: (page: Page, kit: Kit) => Promise<void>,
) => Promise<boolean>;

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** A prelude that makes every answer of the workers a second late. */
export const SLOW_WORKERS =
  "if (!self.document) { const send = postMessage; postMessage = (data) => setTimeout(() => send(data), 1000) }";

export const executable = (variable: string, names: string[]) =>
  Deno.env.get(variable) ??
    names.flatMap((name) => Deno.env.get("PATH")!.split(delimiter).map((path) => join(path, name)))
      .find(existsSync);

/** An expression for where the middle of a cell of a small board is on the screen. */
export const pointOf = (row: number, column: number) =>
  `{
  const first = document.body.dataset.problem === "portal" ? 0 : 1;
  new DOMPoint(64 * (${column} - first + 0.5), 64 * (${row} - first + 0.5))
    .matrixTransform(board.getScreenCTM()).toJSON();
}`;

/** Waits for an expression to be true. The drivers' own waits use `eval`, which the page forbids. */
export async function until(
  page: { evaluate(expression: string): Promise<unknown> },
  expression: string,
) {
  for (let tries = 0; !await page.evaluate(expression); tries++) {
    assert.ok(tries < 600, `never true: ${expression}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/** A test whose steps each visit a fresh page. `prelude` runs first, in the page and in its workers. */
export function browserTest(
  name: string,
  steps: (visit: Visit) => Promise<void>,
) {
  Deno.test(name, { sanitizeOps: false, sanitizeResources: false }, async ({ step }) => {
    using folder = scratch({});
    const [html, path] = [assemblePage(), join(folder.path, "page.html")];
    await using browser = await chromium.launch({
      executablePath: executable("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    });
    await steps((name, { given, prelude = "", ...options }, use) =>
      step(name, async () => {
        const source = html.replace("<script>", () => `<script>${prelude};`);
        Deno.writeTextFileSync(path, given ? startingWith(source, given) : source);
        await using context = await browser.newContext({
          viewport: { width: 1440, height: 860 },
          ...options,
        });
        const page = await context.newPage();
        const faults: string[] = [];
        page.on("pageerror", ({ message }) => faults.push(message));
        page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
        page.on("request", (request) =>
          /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
        await page.goto(pathToFileURL(path).href);
        const kit = kitOf(page);
        await kit.settled();
        await use(page, kit);
        assert.deepEqual(faults, []);
      })
    );
  });
}

export function kitOf(page: Page) {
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
    if (folder && name) await page.screenshot({ path: join(folder, `${name}.png`) });
  };
  const at = async (row: number, column: number) => {
    await page.locator("#board").scrollIntoViewIfNeeded();
    const { x, y } = await page.evaluate<{ x: number; y: number }>(pointOf(row, column));
    return [x, y] as const;
  };
  const clickCell = async (row: number, column: number) => {
    await page.mouse.click(...await at(row, column));
    await settled();
  };
  return {
    settled,
    shows,
    click,
    shoot,
    at,
    clickCell,
    text: () => page.inputValue("#text"),
    async type(text: string) {
      await page.fill("#text", text);
      await settled();
    },
    /** Presses keys, with spaces between, wherever the focus is. */
    async keys(names: string) {
      for (const name of names.split(" ")) {
        await page.keyboard.press(name.replace(/^(Up|Down|Left|Right)$/, "Arrow$1"));
        await settled();
      }
    },
    async drag(...cells: [number, number][]) {
      for (const [order, cell] of cells.entries()) {
        await page.mouse.move(...await at(...cell));
        if (order === 0) await page.mouse.down();
      }
      await page.mouse.up();
      await settled();
    },
    async reload() {
      await page.reload();
      await settled();
    },
    async openFile(text: string) {
      const chosen = page.waitForEvent("filechooser");
      await click("Open a file");
      await (await chosen).setFiles({ name: "a.in", mimeType: "", buffer: Buffer.from(text) });
    },
    async followHints(end: RegExp, picture?: string) {
      for (let turn = 0; await page.isEnabled("#hint"); turn++) {
        assert.ok(turn < 30);
        await click("Hint");
        if (turn === 1) await shoot(picture);
        const [row, column] = (await page.innerText("#remark")).match(/\d+/g)!.map(Number);
        await clickCell(row, column);
      }
      await shows("#title", end);
    },
  };
}

/** A bishop's board with pawns in no order, so that it packs badly. */
export function largeBoard(side: number): string {
  const random = new Random(1);
  const row = () => Array.from({ length: side - 2 }, () => random.pick([".", "#"])).join("");
  return `${side}\n1 1\n2 2\n${Array.from({ length: side }, () => `..${row()}\n`).join("")}`;
}
