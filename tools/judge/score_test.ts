import assert from "node:assert/strict";
import { refuseEmptySubtask } from "../cases/suite.ts";
import { PROBLEMS } from "../problem/testing.ts";
import { scoreOf } from "./score.ts";

const portal = PROBLEMS[2];

Deno.test("a subtask needs all its cases, wherever the failure stands", () => {
  for (const failing of [0, 1, 2]) {
    const { total, subtasks } = scoreOf(portal, [
      { subtasks: [0, 1, 2, 3], verdict: "AC" },
      ...[0, 1, 2].map((at) => ({
        subtasks: [1, 3],
        verdict: at === failing ? "TLE" as const : "AC" as const,
      })),
    ]);
    assert.deepEqual([total, subtasks.map(({ verdict }) => verdict)], [30, [
      "AC",
      "TLE",
      "AC",
      "TLE",
    ]]);
  }
});

Deno.test("a subtask with no case is refused", () => {
  refuseEmptySubtask(portal, [{ subtasks: [0, 1, 3] }, { subtasks: [2] }]);
  assert.throws(
    () => refuseEmptySubtask(portal, [{ subtasks: [0, 1, 3] }]),
    /subtask 3 has no case/,
  );
});
