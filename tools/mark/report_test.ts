import assert from "node:assert/strict";
import { type Report, toCsv } from "./report.ts";

Deno.test("no text in the table is a formula to a spreadsheet", () => {
  for (const text of ["=1+1", "+1", "-1", "@A1", " =1"]) {
    const report = { name: text, source: { name: text }, whyUnmarked: text } as Report;
    const row = toCsv([report], 1).split("\r\n")[1];
    assert.equal(row, `'${text},,,not marked,,'${text},'${text},`);
  }
});
