import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { executable } from "../playground/testing.ts";
import { PROBLEMS } from "../problem/testing.ts";
import { indexPage } from "./pages.ts";

Deno.test("the index fits a window of 1,000 px, with many subtasks and long names", async () => {
  const subtasks = Array(10).fill({ points: 10, earned: 0, cases: 1, verdict: "TLE" });
  const problem = { ...PROBLEMS[0], subtasks };
  const [name, limits] = ["x".repeat(200), problem.limits];
  const html = indexPage({ problem, limits, isMemoryMeasured: true, unplaced: [], caveats: [] }, [{
    ...{ name, page: "x.html", reason: name, source: { name, path: name, shown: name } },
    grade: { verdict: "TLE", score: { total: 0, subtasks } },
    failures: { lines: [name], exhibits: [["Input", [name]]] },
  }]);
  const executablePath = executable("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  await using browser = await chromium.launch({ executablePath });
  const page = await browser.newPage({ viewport: { width: 1000, height: 700 } });
  await page.setContent(html.replace("<details>", "<details open>"));
  const right = await page.evaluate(
    "document.querySelector('table').getBoundingClientRect().right",
  );
  assert.ok(right as number <= 1000, `${right}`);
});
