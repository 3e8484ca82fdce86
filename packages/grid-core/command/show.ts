import { InputError } from "../input/errors.ts";
import { chained, preview, type Source } from "../input/scanner.ts";
import { bare, count, type Scene } from "../render/scene.ts";
import type { Explained } from "../problem/explained.ts";
import type { Answer, Solver } from "../problem/problem.ts";
import type { Opener, Shell } from "./shell.ts";
import { Crowded, Picture, refuseCrowd } from "../render/svg/document.ts";
import { drawText, type TextOptions } from "../render/text.ts";

/** What `itemsOf` gives for each answer, or for `only` one, with the answer's number. */
export function* selected<Board, Item>(
  boards: Iterable<Board>,
  itemsOf: (board: Board) => Iterable<Item>,
  only?: number,
): Generator<[number, Item]> {
  let number = 0;
  for (const board of boards) {
    for (const item of itemsOf(board)) if (++number === (only ?? number)) yield [number, item];
  }
  if (only && only > number) {
    throw new InputError(
      `--answer ${only} is past the end: this input has ${count(number, "answer")}`,
    );
  }
}

/** Prints each answer with its reasons, in the form that a flag asked for. */
export async function show(
  form: "json" | "explain" | "svg",
  answers: Iterable<[number, Explained]>,
  isBare: boolean,
  shell: Shell,
): Promise<void> {
  const picture = new Picture();
  const options = textOptions();
  let separator = "";
  try {
    for (const [number, one] of answers) {
      const scene = (): Scene => isBare ? bare(one.scene(), `Question ${number}`) : one.scene();
      if (form === "svg") await picture.add(scene());
      else if (form === "explain") shell.print(separator + drawText(scene(), options));
      else {
        for (const piece of one.json?.() ?? [JSON.stringify(one.explanation)]) shell.print(piece);
        shell.print("\n");
      }
      separator = "\n";
    }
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
    const look = (source: Source): void => refuseCrowd(solver, solver.read(open(source, () => {})));
    const [pieces, fault] = preview(source, look);
    // Any other fault comes up again in its turn.
    if (fault instanceof Crowded) throw fault;
    // A terminal would wait for more if it were asked again after its end.
    const hasEnded = pieces.at(-1)?.length === 0;
    return open(chained(drained(pieces), hasEnded ? undefined : source), note);
  };
}

/** Lets go of each piece as it gives it, since an input may be large. */
function* drained(pieces: Uint8Array[]): Generator<Uint8Array> {
  while (pieces.length > 0) yield pieces.shift()!;
}

/** How text should be drawn on this process's standard output. */
export function textOptions(): TextOptions {
  if (!Deno.stdout.isTerminal()) return {};
  return { colour: !Deno.noColor, width: Deno.consoleSize().columns || undefined };
}
