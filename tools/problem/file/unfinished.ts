/** A draft has a ? for each limit that its samples could not show, and is refused until all are filled in. */
import { printable, quote } from "@gridproof/grid-core/internal";
import { Fault } from "../../output.ts";

export const UNKNOWN = "?";

export const REMINDER = [
  "A right program may fail on an input that the statement forbids. So check each guess and each",
  "lower limit too, and add the rules that samples cannot show. The usual ones are:",
  "  a limit on a product or a total     rules: [H*W <= 2e5, sum(N) <= 1e6]",
  "  a limit set by an earlier value     K: 0..H*W, or r2: r1..H",
  '  how often a symbol appears          once: "S", or count: { "F": 1..10 }',
  '  that the goal can be reached        connected: "SG"',
  "  that the goal is not the start      not: start",
  "  that cells or numbers all differ    distinct: true",
  "  that the edges form a tree          g: { vertices: N, tree: true }, and e: { edge: g }",
  "  anything else                       validator: valid.py",
  "If several outputs can be right, name a checker.",
];

const OPEN_RANGE = /(?<!\.)\.\. *-?\?|\? *\.\.(?!\.)|^\s*\w+: *\? *$/;

/** Throws if a problem file, which could not be read, still has a limit to fill in. */
export function refuseUnfinished(path: string, text: string): void {
  const open = text.split("\n").flatMap((line, at) =>
    OPEN_RANGE.test(line.replace(/(^|\s)#.*/, ""))
      ? [`  line ${at + 1}: ${printable(line.trim().slice(0, 200))}`]
      : []
  );
  if (open.length === 0) return;
  throw new Fault(`${quote(path)} is not finished`, [
    `Replace each ${UNKNOWN} with the limit from the statement:`,
    ...open,
    ...REMINDER,
  ]);
}
