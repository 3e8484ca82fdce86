/** Runs a kept wrong solution as a process: `mistake.ts FOLDER [MISTAKE]`. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { WrongSolutions } from "@gridproof/grid-core/kit";

/** Those in a problem's folder of solutions. It need not have any. */
export async function wrongSolutionsIn(
  folder: string | undefined,
): Promise<WrongSolutions | undefined> {
  const file = folder && join(folder, "wrong.ts");
  return file && existsSync(file) ? (await import(pathToFileURL(file).href)).wrong : undefined;
}

if (import.meta.main) {
  const [folder, mistake] = Deno.args;
  const wrong = await wrongSolutionsIn(folder);
  const input = await new Response(Deno.stdin.readable).text();
  console.log(wrong!.solve(input.trim().split(/\s+/), mistake).join("\n"));
}
