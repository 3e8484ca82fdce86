/** What a draft leaves to its user: each ?, the list `unread`, and the reference. */
import { printable, quote } from "@gridproof/grid-core/internal";
import { Fault } from "../../output.ts";

export const UNKNOWN = "?";

export const REMINDER = [
  "A right program may fail on an input that the statement forbids. So check each guess too, and",
  "add the rules that samples cannot show. The usual ones are:",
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

export const WITHOUT_REFERENCE = [
  "A reference is a program that is right, however slow. To do without one of your own:",
  "  name an accepted solution, in any language    reference: editorial.cpp",
  "  or name a program that can judge an output    checker: check.py, and delete the reference",
  "  or just delete the reference; then only the samples' answers, crashes and limits are checked",
];

const OPEN = /(?<!\.)\.\. *-?\?|\? *\.\.(?!\.)|^\s*\w+: *\? *$|\w: \? *[,}]/;

/** Throws if a problem file, which could not be read, still has something to fill in or to deal with. */
export function refuseUnfinished(path: string, text: string): void {
  const [open, unread]: string[][] = [[], []];
  let isUnread = false;
  for (const [at, line] of text.split("\n").entries()) {
    if (/^[^\s#-]/.test(line)) isUnread = line.startsWith("unread:");
    const code = line.replace(/(^|\s)#.*/, "");
    const shown = `  line ${at + 1}: ${printable(line.trim().slice(0, 200))}`;
    if (isUnread ? code.trim() : OPEN.test(code)) (isUnread ? unread : open).push(shown);
  }
  if (open.length + unread.length === 0) return;
  throw new Fault(`${quote(path)} is not finished`, [
    ...open.length > 0 ? [`Replace each ${UNKNOWN} with what the statement says:`, ...open] : [],
    ...unread.length > 0
      ? ["Put what these lines say into the file, and then delete them:", ...unread]
      : [],
    ...REMINDER,
  ]);
}
