import { existsSync } from "node:fs";
import type { Ruling } from "./process/verdict.ts";

/** A plausible solution with one mistake at a time, for testing the judge. */
export interface WrongSolutions<Mistake extends string = string> {
  /** How the judge must reject each mistake. */
  verdicts: Record<Mistake, Ruling["verdict"]>;
  /** Mistakes that no board of 10 × 10 shows. */
  needSize: Mistake[];
  /** With no mistake, it is right. */
  solve(tokens: string[], mistake?: Mistake): number[];
}

/** A problem need not have any. */
export async function wrongSolutionsOf(problem: string): Promise<WrongSolutions | undefined> {
  const file = new URL(`../../packages/${problem}/solutions/wrong.ts`, import.meta.url);
  return existsSync(file) ? (await import(file.href)).wrong : undefined;
}

if (import.meta.main) {
  const [problem, mistake] = Deno.args;
  const wrong = await wrongSolutionsOf(problem);
  const input = await new Response(Deno.stdin.readable).text();
  console.log(wrong!.solve(input.trim().split(/\s+/), mistake).join("\n"));
}
