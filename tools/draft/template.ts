/** The text of a new problem file, around an example or around a draft. */
import { printable } from "@gridproof/grid-core/internal";
import { REMINDER, UNKNOWN } from "../problem/file/unfinished.ts";
import { type Keys, quoted, under } from "./sheet.ts";
import type { Unread } from "./statement/constraints.ts";

const PATHS_NOTE =
  "# gridproof runs the programs that this file names. Paths start from this file's folder.";
export const REFERENCE = "brute.py";

export const EXAMPLE = `# A grid problem for gridproof. Change this example to fit your statement.
${PATHS_NOTE}

# The lines of an input, in order. A grid's name stands alone.
# "repeat Q" repeats the lines that are indented under it; so does "repeat 1..20 until 0 0".
# Under "one of" stand lines that begin with a quoted word, as in "ASK" l r.
input: |
  H W K
  maze

values:
  # A bound is a number (-5, 2e5), an earlier name, or a formula (H*W-1, 2e5/H, min(H, W)).
  H: 1..1000
  W: 1..1000
  K: 0..10
  # The first of the cells is floor, and the second is the wall. Keep the quotes.
  maze: { rows: H, columns: W, cells: ".#", once: "SG" }
  # Such a grid may add:  fixed: { 1 1: ".", H W: "." }   border: "#"   spaced: true
  #                       count: { P: 2 }   connected: SG
  # A grid of numbers:    cost: { rows: H, columns: W, numbers: 0..1e9 }
  # That may add:         distinct: true   sum: 0..K   border: 0
  # A word:               moves: { letters: "UDLR", length: 1..100 }
  # A board, not printed: sea: { rows: H, columns: W }
  # A row and a column:   goal: { cell: maze, on: ".", not: start }
  # A cell may add:       from: 0   order: column row   distinct: true

# rules: [H*W <= 2e5]   # comparisons; sum(H*W) adds over repeats

`;

export const EXAMPLE_LIMITS: Keys = { "time-limit": "2", "memory-limit": "256" };

const SAMPLES_NOTE = `#
# Replace each ${UNKNOWN} with the limit from the statement.
${REMINDER.map((line) => `# ${line}`).join("\n")}
`;

/** The comment above a draft. */
export function headOf(source: "statement" | "samples"): string {
  return `# A problem for gridproof, drafted from its ${source}. The manual's page "Describing a problem" has all keys.
${PATHS_NOTE}
${source === "samples" ? SAMPLES_NOTE : ""}
`;
}

/** What follows the description of the input. A key that is not among `keys` is left as a comment. */
export function tailOf(keys: Keys): string {
  const line = (key: string, example: string, remark: string): string =>
    `${keys[key] ? `${key}: ${keys[key]}` : `# ${key}: ${example}`}`.padEnd(24) + ` # ${remark}`;
  return `# A right program, however slow, in any language that the judge runs.
# In a list such as [model.cpp, brute.py], the first answers and the others check it.
reference: ${REFERENCE}

${line("time-limit", "2", "seconds, unless it has a unit")}
${line("memory-limit", "256", "MiB, unless it has a unit")}

# name: Wall breaking
${line("samples", "samples", "a folder of NAME.in, with NAME.out or NAME.ans")}
# validator: valid.py    # for what values and rules cannot say; exit 0 means valid
# checker: check.py      # for several right answers; gets INPUT OUTPUT ANSWER; exit 0 accepts
${line("tolerance", "1e-6", "the absolute or relative error allowed in real answers, if any is")}
${line("ignore-case", "true", "Yes passes for YES")}
# symmetry: all          # or some of [mirror, flip, transpose, half-turn]: the answer stays
# files: [m.in, m.out]   # solutions may use these in place of the standard streams
# statement: problem.md  # for export
# subtasks:
#   - { points: 30, values: { H: 1..10, W: 1..10 } }
#   - { points: 20, validator: no-walls.py }
#   - { points: 50 }

# For a setter; "gridproof check" tries the solutions on the tests.
# tests: secret          # a folder of your own inputs, NAME.in
# generators: ["gen.py {seed} {size}"]
# solutions: { model.cpp: AC, greedy.py: WA, brute.py: 30 }
# author: Your name
# licence: cc by-sa
`;
}

export function unreadText(unread: Unread[]): string {
  const lines = unread.flatMap((
    { text, why },
  ) => [...why ? [`# ${printable(why)}`] : [], `- ${quoted(printable(text))}`]);
  return lines.length === 0
    ? ""
    : `# These parts of the statement are not in the file yet. Deal with each, and delete the list.
${under("unread:", lines).join("\n")}

`;
}
