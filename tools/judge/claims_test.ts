import assert from "node:assert/strict";
import { read, ROOT } from "../files.ts";
import { PROBLEMS } from "../problem/testing.ts";
import { solutionsOf } from "./claims.ts";

Deno.test("a built-in solution is built from a copy, since a standalone binary hides its folder", () => {
  const [bishop] = PROBLEMS;
  const [own, copies] = [bishop.solutions, solutionsOf(bishop)].map((solutions) =>
    solutions.map(({ program }) => program).filter((program) => typeof program === "string")
  );
  assert.ok(copies.length > 0 && !copies.some((path) => path.startsWith(ROOT)));
  assert.deepEqual(copies.map(read), own.map(read));
});
