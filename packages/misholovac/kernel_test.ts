import {
  assertExpressMatchesCareful,
  assertKernelMatchesPlain,
  EDGE_SIZES,
} from "../grid-core/testing.ts";
import * as kernel from "./kernel.wasm";
import { STATEMENT_SIZE } from "./limits.ts";
import { misholovac } from "./problem.ts";

Deno.test("the kernel agrees with the plain solver on every family, at sizes near word boundaries", () => {
  assertKernelMatchesPlain(misholovac, EDGE_SIZES.filter((size) => size < STATEMENT_SIZE));
});

Deno.test("starting on the kernel changes nothing, for clean input or spoilt", async () => {
  await assertExpressMatchesCareful(misholovac, kernel, 10);
});
