/** Slips of the hand, which must change neither the board nor the game. */
import assert from "node:assert/strict";
import { browserTest, largeBoard, SLOW_WORKERS, until } from "./testing.ts";

const EMPTY = { problem: "bishop", text: `6\n1 1\n1 3\n${"......\n".repeat(6)}` };
const RACE = { problem: "misholovac", text: "1 6\n*.....\n1\n1 4 1 6\n" };
const permissions = ["clipboard-read", "clipboard-write"];

browserTest("the playground forgives", async (visit) => {
  await visit("a doubled Enter", { given: RACE }, async (page, { click, keys, shows }) => {
    await click("Play");
    await page.focus("#board");
    await keys("Left Enter Enter");
    await shows("#remark", /arrows first/);
    await shows("#title", /^Round 2/);
    await keys("Up Enter");
    await shows("#remark", /arrows first/);
    await keys("h Enter h Enter");
    await shows("#title", /you win/);
    await keys("h");
    assert.match(await page.innerText("#remark"), /^The game is over/);
    await keys("Control+z Left Right Enter");
    await shows("#title", /^Round 4/);
  });

  const slow = { given: RACE, prelude: SLOW_WORKERS };
  await visit("keys that come before the cat's reply", slow, async (page, kit) => {
    const hurry = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
      await kit.settled();
    };
    await page.getByRole("button", { name: "Play" }).click();
    await page.focus("#board");
    const scrolled = await page.evaluate("scrollY");
    await hurry("Space");
    assert.equal(await page.evaluate("scrollY"), scrolled);
    await hurry("ArrowLeft", "Enter");
    await hurry("Control+z", "ArrowRight");
    await hurry("Enter");
    await kit.shows("#remark", /arrows first/);
    await hurry("ArrowLeft", "Enter", "h");
    await kit.shows("#remark", /^Choose \(1, 2\)/);
    await hurry("Enter", "ArrowLeft");
    await hurry("Enter");
    await kit.shows("#title", /you win/);
  });

  await visit(
    "a paste that scrolls the box as it was before",
    { permissions },
    async (page, kit) => {
      const text = "5 5\n....*\n.....\n.XXXX\n.....\n.....\n1\n2 1 5 5\n";
      await kit.click("misholovac");
      await page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(text)})`);
      await page.focus("#text");
      await kit.keys("Control+a Control+v");
      await until(page, "text.scrollTop > 0 && lines.scrollTop === text.scrollTop");
    },
  );

  const large = { permissions, given: { problem: "bishop", text: largeBoard(500) } };
  await visit("typing and pasting in a long input", large, async (page, { keys, shows, text }) => {
    const excerpt = await text();
    await page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(EMPTY.text)})`);
    for (const key of ["x", "Control+v"]) {
      await page.getByRole("button", { name: "Draw" }).click();
      await page.focus("#text");
      await keys(key);
      await shows("#receipt", /too long to edit here/);
      assert.equal(await text(), excerpt);
    }
    await keys("Control+a Control+v");
    assert.equal(await text(), EMPTY.text);
  });

  await visit("an input that is pasted after another", { given: EMPTY }, async (_, kit) => {
    await kit.type(`${EMPTY.text}2\n1 1\n2 2\n..\n..\n`);
    await kit.shows("#title", /^The text from line 10 on is not read$/);
    await kit.shows("#summary", /answer is 2/);
  });

  await visit("a drag that leaves the board", { given: EMPTY }, async (_, { drag, text }) => {
    await drag([3, 1], [3, 0], [6, 7], [6, 6], [6, 4]);
    assert.match(await text(), /\n\.{6}\n\.{6}\n#\.{5}\n\.{6}\n\.{6}\n\.{3}#{3}\n$/);
  });

  await visit("a click that leaves the field of the side", { given: EMPTY }, async (page, kit) => {
    await page.fill("#rows", "4");
    await kit.clickCell(2, 2);
    assert.equal(await kit.text(), `4\n1 1\n1 3\n${"....\n".repeat(4)}`);
    await page.fill("#rows", "3");
    await kit.keys("Enter");
    await kit.clickCell(2, 2);
    assert.equal(await kit.text(), "3\n1 1\n1 3\n...\n.#.\n...\n");
  });

  await visit("the browser's Undo, and another alphabet", { given: EMPTY }, async (page, kit) => {
    const session = await page.context().newCDPSession(page);
    const undos = [{ commands: ["undo"] }, { key: "я", code: "KeyZ", modifiers: 2 }];
    for (const undo of undos) {
      await kit.type(EMPTY.text.replace("1 3", "1 5"));
      const typed = await kit.text();
      await kit.clickCell(2, 2);
      await page.focus("#text");
      for (const text of [typed, EMPTY.text]) {
        await session.send("Input.dispatchKeyEvent", { type: "keyDown", ...undo });
        await kit.settled();
        assert.equal(await kit.text(), text);
      }
    }
  });

  const prelude = `${SLOW_WORKERS}; Worker.prototype.terminate = () => console.error("ended")`;
  await visit("quick switches, and ends no worker", { ...large, prelude }, async (page, kit) => {
    for (const problem of ["portal", "bishop", "misholovac", "bishop"]) {
      await page.getByRole("button", { name: problem }).click();
      await page.waitForTimeout(250);
    }
    await kit.shows("#title", /answer is 1:/);
  });
});
