/** Runs a kept wrong solution as a process: `mistake.ts FOLDER [MISTAKE]`. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, mistake] = Deno.args;
const { wrong } = await import(pathToFileURL(join(folder, "wrong.ts")).href);
const input = await new Response(Deno.stdin.readable).text();
console.log(wrong.solve(input.trim().split(/\s+/), mistake).join("\n"));
