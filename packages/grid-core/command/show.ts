import type { Form } from "./flags.ts";
import type { Explained } from "../problem/problem.ts";
import type { Shell } from "./shell.ts";
import { Picture } from "../render/svg/document.ts";
import { drawText, type TextOptions } from "../render/text.ts";

/** Prints each answer with its reasons, in the form that a flag asked for. */
export async function show<Board>(
  form: Form,
  boards: Iterable<Board>,
  explain: (board: Board) => Iterable<Explained>,
  shell: Shell,
): Promise<void> {
  const picture = new Picture();
  const options = textOptions();
  let separator = "";
  // A function of its own lets go of one board's explanations before the next board's are made.
  const showBoard = async (board: Board): Promise<void> => {
    for (const { explanation, scene } of explain(board)) {
      if (form === "svg") await picture.add(scene());
      else if (form === "json") shell.print(JSON.stringify(explanation) + "\n");
      else shell.print(separator + drawText(scene(), options));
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

/** How text should be drawn on this process's standard output. */
export function textOptions(): TextOptions {
  if (!Deno.stdout.isTerminal()) return {};
  return { colour: !Deno.noColor, width: Deno.consoleSize().columns || undefined };
}
