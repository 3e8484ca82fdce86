import assert from "node:assert/strict";
import { Random } from "@gridproof/grid-core/kit";
import { evaluate, termOf } from "../language/formula.ts";
import type { Interval } from "../language/interval.ts";
import { Box } from "./box.ts";

Deno.test("tightening loses no solution, and the first fit of the last name is the first solution", () => {
  const random = new Random(1);
  const formula = (depth: number): string => {
    if (depth === 0) return random.pick(["a", "b", "a", "b", `(${random.between(-4, 9)})`]);
    const [left, right] = [0, 0].map(() => formula(random.between(0, depth - 1)));
    if (random.fraction() < 0.1) {
      return random.pick([`(${left}*${left})`, `max(${left}-${right},${right}-${left})`]);
    }
    const operator = random.pick(["+", "-", "*", "/", "%", "min", "max"]);
    return operator.length > 1 ? `${operator}(${left},${right})` : `(${left}${operator}${right})`;
  };
  const range = ([min, max]: Interval) =>
    Array.from({ length: Number(max) - Number(min) + 1 }, (_, at) => Number(min) + at);
  for (let round = 0; round < 3000; round++) {
    const [as, bs] = [0, 0].map((): Interval => [random.between(-6, 2), random.between(2, 9)]);
    const needs = [0, 0].map(() => [formula(2), formula(2)]);
    const sidesAt = (a: number, b: number) =>
      needs.map((sides) => sides.map((side) => evaluate(side, (name) => name === "a" ? a : b)));
    const constraints = needs.map(([low, high]) => ({
      low: termOf(low),
      high: termOf(high),
      guards: [],
    }));
    const box = new Box(constraints, new Map([["a", as], ["b", bs]]), { spent: 0 }).within([]);
    for (const a of range(as)) {
      const solutions = range(bs).filter((b) =>
        sidesAt(a, b).every(([low, high]) => low! <= high!)
      );
      const inner = box?.within([["a", [a, a]]]);
      const first = inner?.firstFit("b", inner.interval("b")[0], 1);
      for (const b of solutions) {
        assert.ok(inner?.within([["b", [b, b]]]), `${needs} at ${a}, ${b}`);
      }
      // A divisor of 0 is ruled out by a constraint of its own, which these lack.
      if (range(bs).some((b) => sidesAt(a, b).flat().includes(undefined))) continue;
      assert.equal(first, solutions[0], `${needs} at ${a}`);
    }
  }
});
