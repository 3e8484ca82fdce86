import { InputError, quote } from "../input/errors.ts";
import { Reader } from "../input/reader.ts";
import type { Source } from "../input/scanner.ts";
import { StrictReader } from "../input/strict_reader.ts";
import { flagsHelp, parseArguments, reasonOf, usageError, VERSION } from "./arguments.ts";
import { type Command, type Opener, Shell } from "./shell.ts";
import type { Streams } from "./streams.ts";

const FORMS = ["json", "explain", "svg"] as const;

const FLAGS = {
  explain: { help: "draw each answer, and give its steps in words" },
  json: { help: "print each answer with its route, one JSON object a line" },
  svg: { help: "print one SVG picture with a panel for each answer" },
  answer: { value: "N", help: "only the Nth answer, counting from 1", read: ordinal },
  bare: { help: "with --explain or --svg: the board without its solution" },
  strict: { help: "accept only the statement's exact format and limits" },
  help: { short: "h", help: "print this text" },
  version: { short: "V", help: "print the version" },
};

const FLAGS_HELP = `Flags:\n${flagsHelp(FLAGS)}\n\nExit status: 0 answered, 2 bad input or usage.`;

/** Runs a solver that was given arguments, and returns the exit status. */
export async function runWithFlags<Board>(
  command: Command<Board>,
  args: string[],
  streams: Streams,
): Promise<number> {
  const { name, help } = command;
  let shell = new Shell(name, streams);
  try {
    const { flags, words: files } = parseArguments(args, FLAGS);
    if (flags.help || flags.version) {
      const usage = `Usage: ${name} [FLAGS] [FILE]     (with no FILE, reads standard input)`;
      shell.print(flags.help ? `${usage}\n\n${help}\n\n${FLAGS_HELP}\n` : `${name} ${VERSION}\n`);
      return shell.finish();
    }
    const [form, otherForm] = FORMS.filter((form) => flags[form]);
    if (otherForm) throw usageError(`--${form} and --${otherForm} cannot be used together`);
    if (flags.bare && form !== "explain" && form !== "svg") {
      throw usageError("--bare goes with --explain or --svg");
    }
    const only = flags.answer;
    if (files.length > 1) throw usageError(`expected one file, found another: ${quote(files[1])}`);
    if (files.length === 1 && files[0] !== "-") {
      shell = new Shell(name, { ...streams, read: open(files[0]), interactive: false });
    }
    const openReader: Opener = (source, note) =>
      new (flags.strict ? StrictReader : Reader)(source, note);
    if (!form && !only) {
      return await shell.run((reader) => shell.answer(command, reader), openReader);
    }
    if (form && !command.explainer) throw new InputError(`${name} has no explanations`);
    const [{ selected, show, uncrowded }, explainer] = await Promise.all([
      import("./show.ts"),
      command.explainer?.(),
    ]);
    return await shell.run(async (reader) => {
      const boards = command.read(reader);
      if (form) {
        return await show(form, selected(boards, explainer!.explain, only), !!flags.bare, shell);
      }
      for (const [, answer] of selected(boards, command.solve, only)) shell.print(`${answer}\n`);
    }, form === "svg" && !only ? uncrowded(command, openReader) : openReader);
  } catch (error) {
    return shell.finish(error);
  }
}

function ordinal(text: string, flag: string): number {
  if (/^0*[1-9]\d{0,8}$/.test(text)) return +text;
  throw usageError(`${flag} needs a whole number from 1, found ${quote(text)}`);
}

function open(path: string): Source {
  const attempt = <Result>(action: () => Result): Result => {
    try {
      return action();
    } catch (error) {
      const reason = error instanceof Deno.errors.NotCapable
        ? "Deno has no read permission; use `deno run --allow-read`, or give the file with `<`"
        : reasonOf(error);
      throw new InputError(`cannot read ${quote(path)}: ${reason}`);
    }
  };
  const file = attempt(() => Deno.openSync(path));
  return (into) => attempt(() => file.readSync(into) ?? 0);
}
