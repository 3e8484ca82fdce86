/** Integers that are most often a graph, though the file does not say so. Some families give them its shapes. */
import { narrowed } from "@gridproof/grid-core/internal";
import { mentioned } from "./language/formula.ts";
import { countOf, isChoice, isNames, type Repeat, repeatsIn } from "./language/lines.ts";
import type { Demands, Edge } from "./shapes/edges.ts";
import { graphDesigns } from "./shapes/graph_designs.ts";
import { graphOf } from "./shapes/graphs.ts";
import { suggestSizes } from "./values/graph_sizes.ts";
import type { Loop } from "./values/scope.ts";
import type { Format, Value } from "./values/value.ts";
import { directSizesOf, type SizeUse } from "./walk/sizes.ts";

/** What a validator is likeliest to take. */
const PLAIN: Demands = {
  ...{ isDirected: false, isConnected: true, isForest: false, isAcyclic: false },
  ...{ hasLoops: false, hasParallels: false, isRising: false },
};

/** Two integers of one range, such as 1..N, side by side in a repeat. The second may start above the first. */
export function implyGraphs(format: Format): void {
  // Two such integers are a cell, if there is a square with that side.
  const isSquare = (use?: SizeUse): boolean => !!(use?.rows && use.columns);
  const isEnd = ({ isInteger, host, range }: Value): boolean =>
    !!isInteger && !host && mentioned(range!.max).length > 0 &&
    !mentioned(range!.max).some((name) => isSquare(directSizesOf(format).get(name)));
  for (const repeat of repeatsIn(format.lines)) {
    for (
      const line of repeat.lines.flatMap((one) =>
        isChoice(one) ? one.oneOf : isNames(one) ? [one] : []
      )
    ) {
      const pairs = line.slice(1).map((name, at) => [format.values[line[at]], format.values[name]]);
      const ends = pairs.find((pair) => {
        const [one, other] = pair.map(({ range }) => range!);
        return pair.every(isEnd) && /^[01]$/.test(one.min) &&
          [other.max, `${other.max}-1`].includes(one.max) &&
          [one.min, `${pair[0].name}+1`].includes(other.min.replaceAll(" ", ""));
      });
      if (ends) imply(format, repeat, ends);
    }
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
        const [{ count }, vertices] = [loop, Number(generating.evaluate(max)) + 1 - +min];
        const hasParallels = 2 * count > vertices * (vertices - 1);
        const demands = { ...PLAIN, isConnected: count >= vertices - 1, hasParallels, isRising };
        generating.spend(count);
        plans.set(loop, graphOf({ vertices, count, random }, demands, graph));
      }
      const edge = plans.get(loop)?.[loop.done];
      return edge && narrowed(BigInt(edge[side] + +min));
    });
  }
  const [size] = mentioned(max), { values } = format;
  suggestSizes(values[size], values[count]);
  const isForest = count.replaceAll(" ", "") === `${size}-1`;
  ends[0].designs.push(...graphDesigns({ ...PLAIN, isForest }));
}
