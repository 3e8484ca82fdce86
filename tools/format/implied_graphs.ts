/** Integers that are most often a graph, though the file does not say so. Some families give them its shapes. */
import { mentioned } from "./language/formula.ts";
import { countOf, isNames, type Repeat, repeatsIn } from "./language/lines.ts";
import type { Demands, Edge } from "./shapes/edges.ts";
import { graphDesigns } from "./shapes/graph_designs.ts";
import { graphOf } from "./shapes/graphs.ts";
import { suggestSizes } from "./values/graph_sizes.ts";
import type { Loop } from "./values/scope.ts";
import type { Format, Value } from "./values/value.ts";
import { directSizesOf, extremes } from "./walk/sizes.ts";

/** What a validator is likeliest to take. */
const PLAIN: Demands = {
  ...{ isDirected: false, isConnected: true, isForest: false, isAcyclic: false },
  ...{ hasLoops: false, hasParallels: false, isRising: false },
};

/** Two integers of one range, such as 1..N, side by side in a repeat. The second may start above the first. */
export function implyGraphs(format: Format): void {
  const isEnd = ({ isInteger, host, range }: Value): boolean =>
    !!isInteger && !host && mentioned(range!.max).length > 0 &&
    !mentioned(range!.max).some((name) => directSizesOf(format).get(name)?.rows);
  for (const repeat of repeatsIn(format.lines)) {
    const ends = repeat.lines.filter(isNames).flatMap((line) =>
      line.slice(1).map((name, at) => [format.values[line[at]], format.values[name]])
    ).find((pair) => {
      const [one, other] = pair.map(({ range }) => range!);
      return pair.every(isEnd) && /^[01]$/.test(one.min) &&
        [other.max, `${other.max}-1`].includes(one.max) &&
        [one.min, `${pair[0].name}+1`].includes(other.min.replaceAll(" ", ""));
    });
    if (ends) imply(format, repeat, ends);
  }
}

function imply(format: Format, repeat: Repeat, ends: Value[]): void {
  const [{ min }, { min: second, max }, count] = [ends[0].range!, ends[1].range!, countOf(repeat)];
  const plans = new WeakMap<Loop, Edge[] | undefined>();
  const isRising = second !== min;
  for (const [side, { suggestions }] of ends.entries()) {
    suggestions.push((generating) => {
      const { style: { graph }, random } = generating, loop = generating.loop!;
      if (!graph) return undefined;
      if (!plans.has(loop)) {
        const size = Math.min(Number(generating.evaluate(max)) + 1 - +min, Number.MAX_SAFE_INTEGER);
        const [isConnected, hasParallels] = [
          loop.count >= size - 1,
          2 * loop.count > size * (size - 1),
        ];
        generating.spend(loop.count);
        plans.set(
          loop,
          graphOf(
            size,
            loop.count,
            { ...PLAIN, isConnected, hasParallels, isRising },
            graph,
            random,
          ),
        );
      }
      const edge = plans.get(loop)?.[loop.done];
      return edge && edge[side] + +min;
    });
  }
  suggestSizes((name) => format.values[name], mentioned(max)[0], count, extremes(format, count)[1]);
  const isForest = count.replaceAll(" ", "") === `${mentioned(max)[0]}-1`;
  ends[0].designs.push(...graphDesigns({ ...PLAIN, isForest }));
}
