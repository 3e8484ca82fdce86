import type { Explained } from "../problem/explained.ts";
import type { Answer, Solver } from "../problem/problem.ts";
import { chained, type Opener, preview } from "../problem/reading.ts";
import type { Shell } from "./shell.ts";
import { Crowded, Picture, refuseCrowd } from "../render/svg/document.ts";
import { drawText, type TextOptions } from "../render/text.ts";

/** Prints each answer with its reasons, in the form that a flag asked for. */
export async function show<Board>(
  form: "json" | "explain" | "svg",
  boards: Iterable<Board>,
  explain: (board: Board) => Iterable<Explained>,
  shell: Shell,
): Promise<void> {
  const picture = new Picture();
  const options = textOptions();
  let separator = "";
  // A function of its own lets go of one board's explanations before the next board's are made.
  const showBoard = async (board: Board): Promise<void> => {
    for (const one of explain(board)) {
      if (form === "svg") await picture.add(one.scene());
      else if (form === "explain") shell.print(separator + drawText(one.scene(), options));
      else {
        for (const piece of one.json?.() ?? [JSON.stringify(one.explanation)]) shell.print(piece);
        shell.print("\n");
      }
      separator = "\n";
    }
  };
  try {
    for (const board of boards) await showBoard(board);
  } catch (error) {
    // As in the other forms, the answers before a bad board still stand.
    if (!picture.isEmpty) shell.print(picture.toString());
    throw error;
  }
  if (form === "svg") shell.print(picture.toString());
}

/** Opens a reader only if one picture can hold the answers, which solving soon shows. */
export function uncrowded<Board>(solver: Solver<Board, Answer>, open: Opener): Opener {
  return (source, note) => {
    const [pieces, fault] = preview(
      source,
      (source) => refuseCrowd(solver, solver.read(open(source, () => {}))),
    );
    // Any other fault comes up again in its turn.
    if (fault instanceof Crowded) throw fault;
    return open(chained(pieces, source), note);
  };
}

/** How text should be drawn on this process's standard output. */
export function textOptions(): TextOptions {
  if (!Deno.stdout.isTerminal()) return {};
  return { colour: !Deno.noColor, width: Deno.consoleSize().columns || undefined };
}
