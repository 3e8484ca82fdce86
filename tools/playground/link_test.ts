import assert from "node:assert/strict";
import { deflateRawSync } from "node:zlib";
import { fromLink, toLink } from "./link.ts";

// The checksum is from Python's zlib.crc32.
const LINKS = [
  "1.portal.2.14.M-Iy5NLjMuLSU-bS0uMCAA",
  "2.portal.2.fd202716.M-Iy5NLjMuLSU-bS0uMCAA",
];

Deno.test("a link of each version opens", async () => {
  for (const link of LINKS) {
    assert.deepEqual(await fromLink(link), {
      problem: "portal",
      question: 1,
      text: "2\n1\n.\n2\n.#\n*.\n",
    });
  }
});

Deno.test("a link with any one character changed or lost is refused", async () => {
  const link = LINKS[1];
  for (let at = 0; at < link.length; at++) {
    for (const other of ["", ..."0123Aaz-_. "].filter((other) => other !== link[at])) {
      await assert.rejects(fromLink(link.slice(0, at) + other + link.slice(at + 1)), /damaged/);
    }
  }
});

Deno.test("any text comes back from its link", async () => {
  for (
    const text of [
      "",
      "入力例 </script>\r\n",
      Array.from({ length: 3000 }, (_, at) => at * at % 97).join(),
    ]
  ) {
    const shared = { problem: "bishop", question: 0, text };
    const link = (await toLink(shared))!;
    assert.match(link, /^2\.[\w.-]+$/);
    assert.deepEqual(await fromLink(link), shared);
  }
});

Deno.test("a link that is cut short, too large or too new is refused", async () => {
  const bomb = deflateRawSync(new Uint8Array(40 << 20)).toString("base64url");
  for (
    const link of [
      LINKS[0].slice(0, -6),
      "rules",
      `1.bishop.1.${40 << 20}.${bomb}`,
    ]
  ) await assert.rejects(fromLink(link), /damaged/);
  await assert.rejects(fromLink("3.bishop.1.AwA"), /newer version/);
});
