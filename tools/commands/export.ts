import { idOf } from "../export/package.ts";
import { withContext } from "../judge/with_context.ts";
import { problemNamed, refuseExtra, type Subcommand } from "../usage.ts";
import { LIMIT_FLAGS, limitsFromFlags } from "./flags.ts";

const FLAGS = {
  format: { value: "NAME", help: "icpc, hydro or luogu" },
  out: { value: "FILE", help: "the zip (default: the problem's name)" },
  force: { help: "replace that file if it is there" },
  scored: { help: "make subtasks all or nothing: groups for icpc, scores by minimum for luogu" },
  "no-caps": { help: "keep every case, even past the judge's default caps" },
  solutions: { value: "PATH", help: "more solutions, undeclared: a source file or a folder" },
  ...LIMIT_FLAGS,
};

export const exportCommand: Subcommand<typeof FLAGS> = {
  summary: "pack a problem for DOMjudge, Kattis, Hydro or Luogu",
  usage: `Usage: gridproof export PROBLEM --format icpc|hydro|luogu [FLAGS]

Writes a zip of the fixed suite, and says what of the problem the format cannot carry. It refuses
if one of the problem file's solutions does not get what is declared.`,
  flags: FLAGS,
  notes:
    "The --solutions are judged, to choose cases by, and for icpc are packed under their verdicts.",

  async run(flags, words, more) {
    const problem = problemNamed(words[0]);
    refuseExtra(words[1] ?? more[0]);
    const { format, out = `${idOf(problem.name)}.zip`, scored = false, force = false } = flags;
    const limits = limitsFromFlags(problem.limits, flags);
    // Only this command needs the libraries for zips and Markdown.
    const { exportProblem } = await import("../export/export.ts");
    const switches = { isScored: scored, isCapped: !flags["no-caps"], isForced: force };
    const order = { format, out, moreSolutions: flags.solutions, limits, ...switches };
    await withContext(problem, flags, (context) => exportProblem(context, order));
    return 0;
  },
};
