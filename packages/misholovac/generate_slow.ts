import { assertPinned } from "../grid-core/testing.ts";
import { STATEMENT_SIZE } from "./limits.ts";
import { misholovac } from "./problem.ts";

Deno.test("each full-size family has its pinned bytes, and the answers of the C++ baseline", () => {
  assertPinned(misholovac, STATEMENT_SIZE, {
    open: ["f7293233851f", "0 0 0 0 0 0 0 1"],
    medium: ["cf21ac0fd0ec", "0 0 0 0 0 0 0 0"],
    dense: ["55c6e7a35174", "0 0 0 0 0 0 0 0"],
    snake: ["88e346d1f6e3", "0 0 0 0 0 0 0 0"],
    split: ["716a9a0ba208", "1 1 1 1 1 1 1 1"],
    lure: ["7e2082423dcc", "0 1 1 1 1 1 0 1"],
    upsets: ["76c2bf7705a5", "1 1 0 1 0 0 1 0"],
    maze: ["de98887f8642", "1 1 1 1 0 0 0 0"],
    long: ["cc7c2697d1b2", "0 1 1 1 1 0 0 1"],
    thin: ["b939143d461c", "1 1 1 0 1 0 0 1"],
    pockets: ["a92dd97e995b", "1 1 0 0 1 0 0 0"],
    many: ["ddce6608f056", "faed968d5af0"],
    "across-to-first": ["2d7da18faa4e", "1 0 1 0 1 0 1 0"],
    "across-to-last": ["5e7aa88e1a7f", "1 0 1 0 1 0 1 0"],
    "down-to-first": ["7194c0f1336d", "1 0 1 0 1 0 1 0"],
    "down-to-last": ["e7a2fe639790", "1 0 1 0 1 0 1 0"],
  });
});
