import {
  assertExpressMatchesCareful,
  assertKernelMatchesPlain,
  EDGE_SIZES,
} from "../grid-core/testing.ts";
import * as kernel from "./kernel.wasm";
import { STATEMENT_SIZE } from "./limits.ts";
import { portal } from "./problem.ts";

Deno.test("the kernel agrees with the plain solver on every family, up to full size", () => {
  assertKernelMatchesPlain(portal, [...EDGE_SIZES, STATEMENT_SIZE]);
});

Deno.test("starting on the kernel changes nothing, for clean input or spoilt", async () => {
  await assertExpressMatchesCareful(portal, kernel, 19);
});
