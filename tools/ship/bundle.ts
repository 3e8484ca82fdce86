import { ROOT } from "../files.ts";

/** Runs a program to its end, and throws if it fails. */
export function run(program: string, args: string[], cwd = ROOT): void {
  const command = new Deno.Command(program, { args, cwd, stdout: "inherit", stderr: "inherit" });
  if (!command.outputSync().success) throw new Error(`${program} ${args[0]} failed`);
}

/** One file of JavaScript with all that `source` imports. */
export function bundle(source: string, ...flags: string[]): string {
  const output = Deno.makeTempFileSync({ suffix: ".js" });
  try {
    run(Deno.execPath(), [
      "bundle",
      "--quiet",
      "--config",
      "deno.json",
      ...flags,
      "--output",
      output,
      source,
    ]);
    return Deno.readTextFileSync(output);
  } finally {
    Deno.removeSync(output);
  }
}
