import { createHash } from "node:crypto";
import type { Layout, Problem } from "@gridproof/grid-core/kit";
import { EDITS } from "./edits.ts";

/**
 * Keeps each edit after which the input still `fails`, until none does or the time is up.
 * Every edit makes the input simpler, so this ends. Returns whether it got to that end.
 */
export async function shrink(
  problem: Problem,
  layouts: Layout[],
  fails: (layouts: Layout[]) => Promise<boolean>,
  seconds: number,
): Promise<boolean> {
  const deadline = performance.now() + 1000 * seconds;
  const tried = new Set<string>();
  let kept = 0;

  /** Goes once through a list that is made anew after each success, without starting over. */
  const sweep = async (candidates: () => Iterable<() => Layout[]>): Promise<void> => {
    for (let done = 0, before = -1; before < kept;) {
      before = kept;
      for (const make of Iterator.from(candidates()).drop(done)) {
        if (performance.now() > deadline) return;
        const candidate = make();
        const key = createHash("sha1").update(problem.write(candidate)).digest("base64");
        if (!tried.has(key) && await fails(candidate)) {
          layouts = candidate;
          kept++;
          break;
        }
        tried.add(key);
        done++;
      }
    }
  };

  for (let before = -1; before < kept;) {
    before = kept;
    await sweep(() => layouts.length > 1 ? layouts.map((layout) => () => [layout]) : []);
    await sweep(() =>
      layouts.length > 2 ? layouts.map((_, at) => () => layouts.toSpliced(at, 1)) : []
    );
    for (const edits of EDITS) {
      for (const at of layouts.keys()) {
        await sweep(() =>
          Iterator.from(edits(layouts[at], problem)).map((edit) => () => layouts.with(at, edit()))
        );
      }
      // Cutting pays best, so go back to it before anything that would make it harder.
      if (before < kept) break;
    }
  }
  return performance.now() <= deadline;
}
