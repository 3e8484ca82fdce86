import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { scratch } from "../../testing.ts";
import { sourceBytes } from "./source.ts";

const bytes = (text: string) => Buffer.from(text, "latin1");

Deno.test("a source keeps its own bytes, unless its compiler would refuse them", () => {
  for (
    const [name, saved, given = saved] of [
      ["a.py", bytes("#!/bin/python\n# -*- coding: cp1251 -*-\nprint('\xc4\xe0')")],
      ["a.py", Buffer.from("# coding: latin-1\nprint(len('é'))")],
      ["a.cpp", bytes('puts("\xc4\xe0");')],
      ["a.pas", bytes("write('\xc4\xe0')")],
      ["a.java", bytes("// \xc4"), Buffer.from("// \ufffd")],
      ["a.py", bytes("1 # \xc4"), Buffer.from("1 # \ufffd")],
      ["a.cpp", Buffer.from("\ufeff// é"), Buffer.from("// é")],
      ["a.py", Buffer.from("\ufeff# coding: gbk\né", "utf16le"), Buffer.from("# coding: utf-8\né")],
    ] as const
  ) {
    using folder = scratch({ [name]: saved });
    assert.deepEqual(sourceBytes(join(folder.path, name)), given);
  }
});
