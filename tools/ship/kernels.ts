/** `deno task kernels [--check]`: compiles each package's kernel.ts to the kernel.wasm beside it. */
import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import { join } from "node:path";
import asc from "assemblyscript/asc";
import { list, read, replace, ROOT } from "../files.ts";
import { print, warn } from "../output.ts";

// The compiler's own few bytes of data go below the first region of lines.ts.
const FLAGS = "-O3 --enable simd --runtime stub --noAssert --memoryBase 16 --initialMemory 8";

/** Deno wants extensions on imports and no decorators on functions; the compiler, the opposite. */
function forCompiler(source: string): string {
  return source.replace(/(from "\..*)\.ts"/g, '$1"').replaceAll("@inline */", "*/ @inline");
}

async function compile(source: string): Promise<Uint8Array> {
  let binary: Uint8Array | undefined;
  const args = [source, "--outFile", "kernel.wasm", ...FLAGS.split(" ")];
  const { error, stderr } = await asc.main(args, {
    readFile(name) {
      const path = join(ROOT, name);
      return existsSync(path) ? forCompiler(Deno.readTextFileSync(path)) : null;
    },
    writeFile: (_, content) => void (binary = content as Uint8Array),
  });
  if (error || !binary || `${stderr}` !== "") throw new Error(`${source}\n${stderr}`);
  return binary;
}

for (const name of list(join(ROOT, "packages"))) {
  const source = `packages/${name}/kernel.ts`;
  if (!existsSync(join(ROOT, source))) continue;
  const target = source.replace(/ts$/, "wasm");
  const binary = await compile(source);
  if (Deno.args[0] !== "--check") replace(join(ROOT, target), binary);
  else if (!Buffer.from(binary).equals(read(join(ROOT, target)))) {
    warn(`error: ${target} is not what its source compiles to; run \`deno task kernels\``);
    Deno.exitCode = 1;
    continue;
  }
  print(`${target}: ${binary.length} bytes`);
}
