import { parseArguments } from "@gridproof/grid-core/internal";
import { Pool } from "../run/process/pool.ts";
import {
  LIMIT_FLAGS,
  LIMITS_HELP,
  limitsOf,
  poolSize,
  problemNamed,
  refuseExtra,
  type Subcommand,
} from "../usage.ts";

export const exportCommand: Subcommand = {
  summary: "pack a problem for DOMjudge, Kattis, Hydro or Luogu",
  help: `Usage: gridproof export PROBLEM --format icpc|hydro|luogu [FLAGS]

Writes a zip of the fixed suite, and says what of the problem the format cannot carry. It refuses
if one of the problem file's solutions does not get what is declared.

  --out FILE          the zip (default: the problem's name)
  --force             replace that file if it is there
  --scored            make subtasks all or nothing: groups for icpc, scores by minimum for luogu
  --no-caps           keep every case, even past the judge's default caps
  --solutions PATH    more solutions, undeclared: a source file or a folder. They are judged, to choose
                      cases by, and for icpc are packed under their verdicts
${LIMITS_HELP}`,

  async run(args, more) {
    const { flags, words } = parseArguments(args, {
      ...LIMIT_FLAGS,
      "format": { type: "string" },
      "out": { type: "string" },
      "force": { type: "boolean" },
      "scored": { type: "boolean" },
      "no-caps": { type: "boolean" },
      "solutions": { type: "string" },
    });
    const problem = await problemNamed(words[0]);
    refuseExtra(words[1] ?? more[0]);
    const { format, out, solutions, scored = false, force = false } = flags;
    const limits = limitsOf(problem, flags);
    // Only this command needs the libraries for zips and Markdown.
    const { exportProblem } = await import("../export/export.ts");
    using pool = new Pool(poolSize(flags));
    await exportProblem({
      ...{ problem, format, out, solutions, limits },
      isScored: scored,
      isCapped: !flags["no-caps"],
      isForced: force,
    }, pool);
    return 0;
  },
};
