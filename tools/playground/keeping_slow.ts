/** Ordinary actions that must not cost a drawing or a game. */
import assert from "node:assert/strict";
import { fromLink, toLink } from "./link.ts";
import { browserTest, largeBoard, SLOW_WORKERS } from "./testing.ts";

const WALLED = "3 9\n..X......\n*.X......\n..X......\n1\n1 1 3 9\n";
const walled = { given: { problem: "misholovac", text: WALLED } };

browserTest("the playground loses nothing", async (visit) => {
  await visit("to a reload, or to the address bar", {}, async (page, kit) => {
    const { text, click, clickCell, reload, shows } = kit;
    await page.waitForURL(/#2/);
    const older = page.url();
    await page.mouse.click(...await kit.at(1, 1));
    const painted = await text();
    assert.match(painted, /^#/m);
    await reload();
    assert.equal(await text(), painted);
    await page.waitForURL((url) => url.href !== older);
    assert.equal((await fromLink(page.url().split("#")[1])).text, painted);
    // A slow reload leaves with the address from before the last edit.
    await page.evaluate(`history.replaceState(null, "", "${older}")`);
    await reload();
    assert.equal(await text(), painted);

    await click("Undo");
    await reload();
    await click("Redo");
    assert.equal(await text(), painted);
    await click("Play");
    await clickCell(2, 2);
    await reload();
    await shows("#title", /^1 move so far/);
  });

  await visit("to Back, after leaving before the address has changed", {}, async (page, kit) => {
    await page.waitForURL(/#2/);
    // The address never changes again, as if the page were left at once.
    await page.evaluate("void (history.replaceState = () => {})");
    await kit.clickCell(1, 1);
    const painted = await kit.text();
    await page.goto("about:blank");
    await page.goBack();
    await kit.settled();
    assert.equal(await kit.text(), painted);
  });

  const noStorage = 'Object.defineProperty(self, "sessionStorage", { get() { throw Error() } })';
  await visit(
    "that the address has, with no storage",
    { prelude: noStorage },
    async (page, kit) => {
      await page.waitForURL(/#2/);
      const older = page.url();
      await kit.clickCell(1, 1);
      const painted = await kit.text();
      await page.waitForURL((url) => url.href !== older);
      page.on("dialog", (dialog) => dialog.accept());
      await kit.reload();
      assert.equal(await kit.text(), painted);
    },
  );

  await visit("of a whole link that is pasted after damaged ones", {}, async (page, kit) => {
    const link = await toLink({ problem: "bishop", question: 0, text: "1 1 1 1 1 ." });
    const address = `${page.url().split("#")[0]}#${link}`;
    await page.goto("about:blank");
    for (const cut of [-3, -4]) {
      await page.goto(address.slice(0, cut));
      await page.locator("#bad-link").waitFor();
    }
    await page.goto(address);
    await kit.shows("#title", /answer is 0/);
    assert.equal(await page.innerText("#remark"), "");
    await kit.click("Undo");
    await kit.shows("#title", /answer is 3/);
  });

  await visit(
    "to a link that is opened over it",
    {},
    async (page, { text, click, clickCell, shows }) => {
      await clickCell(1, 1);
      const [painted, address] = [await text(), page.url().split("#")[0]];
      await page.goto(
        `${address}#${await toLink({ problem: "bishop", question: 0, text: "1 1 1 1 1 ." })}`,
      );
      await shows("#title", /answer is 0/);
      await shows("#remark", /Undo, in Draw, brings back/);
      await click("Undo");
      assert.equal(await text(), painted);
      await page.goto("about:blank");
      await page.goto(`${address}#1.portal.2.14.M-Iy5NLjMuLSU-bS0uMCAA`);
      await shows("#title", /Map 2/);
      await click("bishop");
      assert.equal(await text(), painted);
    },
  );

  await visit("of half a million characters of undo to a reload", {}, async (page, kit) => {
    await kit.clickCell(1, 1);
    const first = await kit.text();
    await kit.openFile(largeBoard(700));
    await kit.shows("#title", /answer is 1:/);
    await page.selectOption("#start", "input sample-1");
    await kit.reload();
    await kit.click("Undo");
    assert.match(await kit.text(), /^700\n/);
    await kit.click("Undo");
    assert.equal(await kit.text(), first);
  });

  await visit("to a board that is slow to come", { prelude: SLOW_WORKERS }, async (page, kit) => {
    await page.selectOption("#start", "family zigzag");
    await page.mouse.click(...await kit.at(1, 1));
    const painted = await kit.text();
    await kit.shows("#receipt", /was not opened/);
    assert.equal(await kit.text(), painted);
  });

  for (const later of ["sample", "problem"]) {
    await visit(`of a later choice of ${later}`, { prelude: SLOW_WORKERS }, async (page, kit) => {
      // Both problems get the same text, and the choice does not change it.
      const sample = await kit.text();
      await kit.click("portal");
      await kit.type(sample);
      await kit.click("bishop");
      await page.selectOption("#start", "family zigzag");
      if (later === "sample") await page.selectOption("#start", "input sample-1");
      else await kit.click("portal");
      await kit.shows("#receipt", /was not opened/);
      assert.equal(await kit.text(), sample);
    });
  }

  await visit("when the board is too large for a link", {}, async (page, kit) => {
    await kit.clickCell(1, 1);
    const painted = await kit.text();
    await kit.openFile(largeBoard(1500));
    await kit.shows("#title", /answer is 1:/);
    await kit.click("Copy link");
    await kit.shows("#receipt", /too large for a link/);
    await page.waitForURL((url) => url.hash === "");
    await kit.reload();
    assert.match(await kit.text(), /^1500\n/);
    await kit.click("Undo");
    assert.equal(await kit.text(), painted);
  });

  await visit("unasked, when the browser has no room", {}, async (page, kit) => {
    // Chromium can crash when it is closed over the real dialog.
    const asks = () =>
      page.evaluate('!dispatchEvent(new Event("beforeunload", { cancelable: true }))');
    await kit.openFile(largeBoard(2400));
    await kit.shows("#remark", /no room to keep this board/);
    assert.ok(await asks());
    await kit.click("Undo");
    assert.ok(!await asks());

    await page.evaluate(`for (let size = 1 << 22, key = 0; size > 0;) {
      try { sessionStorage["filler " + key++] = "x".repeat(size) } catch { size >>= 1 }
    }`);
    await kit.click("Play");
    await kit.clickCell(2, 2);
    await kit.shows("#remark", /no room to keep this game/);
    await kit.click("portal");
    await page.selectOption("#start", { index: 2 });
    await kit.shows("#remark", /no room to keep this board/);
    const chosen = await kit.text();
    await page.evaluate('sessionStorage.removeItem("filler 0")');
    await kit.click("Draw");
    assert.equal(await page.innerText("#remark"), "");
    await kit.click("bishop");
    await kit.click("Play");
    await kit.clickCell(4, 4);
    await kit.reload();
    await kit.click("portal");
    assert.equal(await kit.text(), chosen);
  });

  await visit("to a problem's tab", {}, async (_, { text, click, clickCell }) => {
    const sample = await text();
    await clickCell(1, 1);
    const painted = await text();
    await click("bishop");
    assert.equal(await text(), painted);
    await click("misholovac");
    await clickCell(1, 1);
    const maze = await text();
    await click("bishop");
    assert.equal(await text(), painted);
    await click("Undo");
    assert.equal(await text(), sample);
    await click("misholovac");
    assert.equal(await text(), maze);
  });

  await visit(
    "to a piece that is dragged over walls",
    walled,
    async (_, { text, drag, clickCell, click, shows }) => {
      await drag([2, 1], [2, 4]);
      assert.equal(await text(), WALLED.replace("*.X.", "..X*"));
      await drag([2, 4], [2, 3]);
      await shows("#remark", /Not changed: \(2, 3\) is a wall/);
      await clickCell(2, 4);
      await clickCell(2, 9);
      assert.equal(await text(), WALLED.replace("*.X......", "..X.....*"));
      await click("Undo");
      await click("Undo");
      assert.equal(await text(), WALLED);
    },
  );

  await visit("between pastes or keys in the text box", {}, async (_, { text, type, keys }) => {
    const [first, second] = ["2\n1 1\n2 2\n..\n..", "2\n1 2\n2 1\n..\n.."];
    await type(first);
    await type(second);
    await keys("Backspace Backspace . # Enter");
    const start = second.slice(0, -2);
    // Keys of one kind are one step while the text is bad.
    for (const earlier of [`${start}.#`, start, second, first]) {
      await keys("Control+z");
      assert.equal(await text(), earlier);
    }
  });

  await visit("that the parser did not read", {}, async (_, { text, type, click, clickCell }) => {
    const unread = {
      misholovac: ["Sample 1\n2 2\n*.\n..\n1\n1 2 2 2\n2 2 1 2\n", "*.\nX."],
      portal: ["4\n2\n..\n..\n2\n#.\n..\n3\n.#.\nand so on\n", "..\n#."],
    };
    for (const [problem, [typed, rows]] of Object.entries(unread)) {
      await click(problem);
      await type(typed);
      await clickCell(2, 1);
      assert.equal(await text(), typed.replace(/[*.]\.\n\.\./, rows));
    }
  });

  await visit("in the fields of the size", walled, async (page, { text, shows, settled }) => {
    await page.fill("#rows", "40");
    await page.press("#rows", "Tab");
    await page.keyboard.type("4");
    await settled();
    await page.keyboard.type("5");
    await page.keyboard.press("Enter");
    await settled();
    const grown = await text();
    assert.match(grown, /^40 45\n/);
    for (const typed of ["", "0", "61", "2.5"]) {
      await page.fill("#rows", typed);
      await page.press("#rows", "Tab");
      await shows("#remark", /a side is a whole number from 1 to 60/);
      assert.deepEqual([await text(), await page.inputValue("#rows")], [grown, "40"]);
    }
    await page.fill("#rows", "2");
    await page.press("#rows", "Tab");
    await shows("#remark", /Cells were cut off/);
  });

  await visit("of a game", {}, async (page, { click, clickCell, keys, shows, at }) => {
    await click("misholovac");
    await click("bishop");
    await click("Play");
    await clickCell(2, 2);
    await clickCell(4, 4);
    await keys("Control+z");
    await shows("#title", /^1 move so far/);
    await keys("Control+z Control+z");
    await shows("#remark", /no move to take back/);
    await keys("Control+y Control+y");
    for (
      const button of [
        "Play",
        "Steps",
        "Play",
        "portal",
        "bishop",
        "Start again",
        "Take back",
        "Draw",
      ]
    ) {
      await click(button);
    }
    // Another board has another game, and the first comes back with its board, by any way.
    for (const title of [/^0 moves/, /^2 moves so far/]) {
      await clickCell(1, 1);
      await click("Play");
      await shows("#title", title);
      await click("Draw");
    }
    await click("Play");

    await click("misholovac");
    await page.fill("#text", "1 6\n*.....\n1\n1 4 1 6");
    await shows("#title", /^Round 1/);
    await page.mouse.dblclick(...await at(1, 3), { delay: 100 });
    await shows("#title", /^Round 2/);
    await click("Play the cat");
    await shows("#title", /^Round 1/);
    await click("Play the mouse");
    await shows("#title", /^Round 2/);
    await page.fill("#text", "1 6\n*.....\n2\n1 4 1 6\n1 4 1 5");
    await shows("#questions", /pair 2/);
    await shows("#title", /^Round 2/);
    await page.fill("#text", "1 6\n*.....\n1\n1 4 1 5");
    await shows("#title", /^Round 1/);
    await keys("Control+z");
    await shows("#title", /^Round 2/);
  });
});
