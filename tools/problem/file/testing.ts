import { join } from "node:path";
import { contextOf } from "../../cases/context.ts";
import { Pool } from "../../run/process/pool.ts";
import { scratch } from "../../testing.ts";
import { load } from "./load.ts";

/** A problem of one number, with more `keys` and the files that they name, for `using`. */
export async function prepared(keys: string, files: Record<string, string> = {}) {
  using stack = new DisposableStack();
  const folder = stack.use(
    scratch({ "p.yaml": `input: N\nvalues:\n  N: 1..9\n${keys}\n`, ...files }),
  );
  const pool = stack.use(new Pool(2));
  const problem = load(join(folder.path, "p.yaml"));
  const context = contextOf(problem, pool);
  await context.oracle.prepare(pool);
  const kept = stack.move();
  return { ...context, folder, [Symbol.dispose]: () => kept.dispose() };
}

export function loaded(content: string | Uint8Array) {
  using folder = scratch({ "p.yaml": content });
  return load(join(folder.path, "p.yaml"));
}
