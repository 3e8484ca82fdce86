import assert from "node:assert/strict";
import { deflateRawSync } from "node:zlib";
import { fromLink, toLink } from "./link.ts";

Deno.test("a link of version 1 opens", async () => {
  assert.deepEqual(await fromLink("1.portal.2.14.M-Iy5NLjMuLSU-bS0uMCAA"), {
    problem: "portal",
    question: 1,
    text: "2\n1\n.\n2\n.#\n*.\n",
  });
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
    assert.match(await toLink(shared), /^[\w.-]+$/);
    assert.deepEqual(await fromLink(await toLink(shared)), shared);
  }
});

Deno.test("a link that is cut short, too large or too new is refused", async () => {
  const bomb = deflateRawSync(new Uint8Array(40 << 20)).toString("base64url");
  for (
    const link of [
      "1.portal.2.14.M-Iy5NLjMuLSU-bS0uMCAA".slice(0, -6),
      "rules",
      `1.bishop.1.${40 << 20}.${bomb}`,
    ]
  ) await assert.rejects(fromLink(link), /damaged/);
  await assert.rejects(fromLink("2.bishop.1.AwA"), /newer version/);
});
