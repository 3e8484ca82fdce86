/** The cases and the shrinker against the wrong solutions, run in this process for speed. */
import assert from "node:assert/strict";
import { Library, type Problem } from "@gridproof/grid-core/kit";
import { tokensOf } from "../answers.ts";
import { PROBLEMS } from "../usage.ts";
import { allCases, type Case } from "./cases.ts";
import { hold } from "./trial.ts";
import { wrongSolutionsOf } from "./mistake.ts";

function judge(problem: Problem, cases: Iterable<Case>, solve: (tokens: string[]) => number[]) {
  const library = new Library(problem);
  const execute = (input: Uint8Array) => {
    library.parse(input, { strict: true });
    const run = {
      stdout: new Uint8Array(),
      stderr: "",
      exitCode: 0,
      signal: null,
      seconds: 0,
      mebibytes: null,
    };
    try {
      return Promise.resolve({
        ...run,
        stdout: new TextEncoder().encode(solve(tokensOf(input)).join("\n")),
      });
    } catch {
      return Promise.resolve({ ...run, exitCode: 1 });
    }
  };
  return hold({ problem, cases, execute, limits: problem.limits, shrinkSeconds: 600 });
}

function randomCases(problem: Problem, seed: number) {
  const cases: Case[] = [];
  for (const next of allCases(problem, seed, 300)) {
    if (next.group === "full-size cases") break;
    if (next.group === "random cases") cases.push(next);
  }
  return cases;
}

for (const problem of PROBLEMS) {
  const wrong = await wrongSolutionsOf(problem.name);
  if (!wrong) continue;

  Deno.test(`${problem.name}: random cases alone catch each small mistake, and shrink it`, async () => {
    for (const seed of [1, 2]) {
      const cases = randomCases(problem, seed);
      assert.equal((await judge(problem, cases, wrong.solve)).passed, 300);
      for (const [mistake, verdict] of Object.entries(wrong.verdicts)) {
        if (wrong.needSize.includes(mistake)) continue;
        const { failure } = await judge(problem, cases, (tokens) => wrong.solve(tokens, mistake));
        assert.equal(failure?.verdict, verdict, mistake);
        const layouts = new Library(problem).parse(failure!.input, { strict: true });
        assert.ok(layouts.length <= 2 && layouts[0].pairs.length <= 1, mistake);
        assert.ok(layouts.every(({ rows }) => rows.length <= 10 && rows[0].length <= 10), mistake);
        assert.deepEqual(failure!.expected, problem.reference(layouts).map(String));
      }
    }
  });
}
