import { join } from "node:path";
import { Library, type Problem } from "@gridproof/grid-core/kit";
import { difference, savedTokensOf } from "../answers.ts";
import { FIXTURES, list, read, solverCommand } from "../files.ts";
import { print } from "../output.ts";
import { Runner } from "../judge/process/runner.ts";
import { rulingOn, VERDICTS } from "../judge/process/verdict.ts";
import { parseArguments, printable, PROBLEMS, refuseExtra, type Subcommand } from "../usage.ts";

const LIMITS = { seconds: 60, mebibytes: Infinity };

export const crosscheck: Subcommand = {
  summary: "check every fixture against the solver, the reference and the rules",
  help: `Usage: gridproof crosscheck [--fixtures DIR] [-- PROGRAM...]

Runs each problem's main.ts on each fixture, as a process. The .out file must agree with it,
with the reference solver and with the explanation, and the explanation must replay.

  --fixtures DIR  holds a folder for each problem, with NAME.in and NAME.out files
  PROGRAM         runs in place of main.ts; {problem} in it stands for the problem's name

Exit status: 0 all agree, 1 a mismatch, a file without its partner or no fixtures, 2 usage.`,

  async run(args, program) {
    const { flags: { fixtures = FIXTURES }, words } = parseArguments(args, {
      fixtures: { type: "string" },
    });
    refuseExtra(words[0]);
    using runner = new Runner();
    const totals = { passed: 0, failed: 0 };
    const report = (name: string, fault: string | undefined): void => {
      totals[fault ? "failed" : "passed"]++;
      print(printable(fault ? `FAIL ${name}: ${fault}` : `ok   ${name}`));
    };
    for (const entry of list(fixtures).filter((entry) => !/^\.|\.md$/.test(entry))) {
      const problem = PROBLEMS.find(({ name }) => name === entry);
      if (!problem) {
        report(entry, "no problem has this name");
        continue;
      }
      const command = program.length > 0
        ? program.map((word) => word.replaceAll("{problem}", entry))
        : solverCommand(entry);
      const files = list(join(fixtures, entry)).filter((file) => !file.startsWith("."));
      for (const name of new Set(files.map((file) => file.replace(/\.(in|out)$/, "")))) {
        const missing = [`${name}.in`, `${name}.out`].find((file) => !files.includes(file));
        const path = join(fixtures, entry, name);
        report(
          `${entry}/${name}`,
          missing ? `${missing} is missing` : await faultOf(problem, path, command, runner),
        );
      }
    }
    if (totals.passed + totals.failed === 0) report(fixtures, "no fixtures");
    print(`${totals.passed} passed, ${totals.failed} failed`);
    return totals.failed > 0 ? 1 : 0;
  },
};

async function faultOf(
  problem: Problem,
  path: string,
  command: string[],
  runner: Runner,
): Promise<string | undefined> {
  const [input, expected] = [read(`${path}.in`), savedTokensOf(read(`${path}.out`))];
  const run = await runner.run(command, input, LIMITS, false);
  const { verdict, detail } = rulingOn(run, expected, LIMITS);
  if (verdict !== "AC") return `solver: ${VERDICTS[verdict]}, ${detail} ${run.stderr}`.trim();
  try {
    const library = new Library(problem);
    const layouts = library.parse(input);
    const explanations = library.explain(layouts);
    library.replay(layouts, explanations);
    const others = {
      reference: problem.reference(layouts),
      explanation: explanations.map(({ answer }) => answer),
    };
    for (const [name, answers] of Object.entries(others)) {
      const fault = difference(expected, answers);
      if (fault) return `${name}: ${fault}`;
    }
  } catch (error) {
    return String(error);
  }
}
