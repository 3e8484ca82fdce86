/** The input as text: its line numbers, its faulty line, and what typing and pasting do. */
import { count } from "@gridproof/grid-core/kit";
import { openBoard, redraw, setSheets } from "./actions.ts";
import { byId, element, setText } from "./dom.ts";
import { advanced } from "./history.ts";
import { keepDrawing } from "./memory.ts";
import { travel } from "./play.ts";
import { type Sheet, shownBoard, shownSheets, state } from "./state.ts";

/** A browser takes seconds to lay out a longer text. */
const MAX_SHOWN_TEXT = 150_000;
/** Of a longer one, the box shows this much around the faulty line, or else from the start. */
const EXCERPT = { lines: 10, before: 3, width: 2000 };

const TOO_LONG =
  "Not changed: this input is too long to edit here. To replace it, select all and paste.";

const area = byId<HTMLTextAreaElement>("text");
let shown: { text: string; line?: number } | undefined;
/** The number of the first line in the box. */
let first = 1;
/** The last key's result, and what kind of key it was. */
let typed: { sheet: Sheet; inputType: string } | undefined;

export function wireText(): void {
  area.onbeforeinput = (event) => void isUndone(event);
  area.oninput = (event) => {
    const [sheets, text, { inputType }] = [shownSheets(), area.value, event as InputEvent];
    if (isUndone(event as InputEvent)) return;
    // One insertion of several lines may be reported once for each.
    if (text === sheets.now.text) return;
    const sheet = { ...sheets.now, text };
    const isKey = Math.abs(text.length - sheets.now.text.length) === 1;
    // Keys join into one step of undo, but never across a board that could be read.
    const joins = isKey && typed?.sheet === sheets.now &&
      typed.inputType === inputType && state.fault && !state.isWaiting;
    typed = isKey ? { sheet, inputType } : undefined;
    setSheets(joins ? { ...sheets, now: sheet } : advanced(sheets, sheet), { step: 0 });
  };
  const isAllSelected = (): boolean =>
    area.selectionEnd - area.selectionStart === area.value.length;
  area.onkeydown = ({ key, ctrlKey, metaKey }) => {
    const isEdit = /^(.|Backspace|Delete|Enter)$/u.test(key) && !ctrlKey && !metaKey;
    if (area.readOnly && isEdit) redraw({ receipt: TOO_LONG });
  };
  area.onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text === "") return;
    if (text.length <= MAX_SHOWN_TEXT && !area.readOnly) {
      // A selection by mouse often misses the last line end.
      const rest = area.value.slice(0, area.selectionStart) + area.value.slice(area.selectionEnd);
      if (!rest.trim()) keepDrawing(area.value, text);
      return;
    }
    event.preventDefault();
    if (area.readOnly && !isAllSelected()) redraw({ receipt: TOO_LONG });
    else openBoard({ problem: state.problem, question: 0, text });
  };
  area.oncopy = (event) => {
    if (!area.readOnly || !isAllSelected()) return;
    event.preventDefault();
    event.clipboardData!.setData("text/plain", shownBoard().text);
  };
  area.onscroll = alignLines;
  byId("go-to-fault").onclick = () => {
    const above = area.value.split("\n").slice(0, shown!.line! - first);
    const start = above.reduce((sum, line) => sum + line.length + 1, 0);
    area.focus();
    area.setSelectionRange(start, start);
    scrollToFault();
  };
}

/** The browser's undo knows nothing of the edits on the board, so ours takes its place. */
function isUndone(event: InputEvent): boolean {
  if (!event.inputType?.startsWith("history")) return false;
  event.preventDefault();
  shown = undefined;
  travel(event.inputType === "historyUndo" ? "past" : "future", "Draw");
  return true;
}

export function renderText(): void {
  const [{ fault, view }, sheet] = [state, shownSheets().now];
  const [{ text }, line] = [sheet, fault?.line];
  if (text !== shown?.text || line !== shown.line) {
    show(text, line);
    // Whoever is typing must not lose sight of the caret.
    if (line && typed?.sheet !== sheet) scrollToFault();
  }
  area.setAttribute("aria-invalid", `${!!fault}`);
  setText("fault", fault?.message);
  byId("go-to-fault").hidden = !line;
  setText("go-to-fault", `Go to line ${line}`);
  const tooLong = area.readOnly &&
    `The box shows a part of ${count(text.length, "character")}. Select all to copy them all.`;
  setText("notes", [tooLong, ...fault ? [] : view?.notes ?? []].filter(Boolean).join("\n"));
}

function show(text: string, line: number | undefined): void {
  shown = { text, line };
  area.readOnly = text.length > MAX_SHOWN_TEXT;
  first = area.readOnly ? Math.max(1, (line ?? 0) - EXCERPT.before) : 1;
  const lines = area.readOnly
    ? text.split(/\r\n?|\n/, first - 1 + EXCERPT.lines).slice(first - 1)
      .map((line) => line.slice(0, EXCERPT.width))
    : text.split(/\r\n?|\n/);
  if (area.value !== lines.join("\n")) {
    const caret = area.selectionStart;
    area.value = lines.join("\n");
    if (document.activeElement === area) area.setSelectionRange(caret, caret);
  }
  const numbers = lines.map((_, at) => `${first + at}\n`);
  const faulty = line ? line - first : numbers.length;
  byId("lines").firstElementChild!.replaceChildren(
    numbers.slice(0, faulty).join(""),
    element("mark", {}, numbers[faulty] ?? ""),
    numbers.slice(faulty + 1).join(""),
  );
  area.style.setProperty("--faulty", `${line ? faulty : -9}`);
  area.parentElement!.style.setProperty("--digits", `${numbers.at(-1)?.trim().length ?? 1}`);
  // After a paste the box scrolls to the caret, with no event if it ends up where it was.
  requestAnimationFrame(alignLines);
}

function alignLines(): void {
  byId("lines").scrollTop = area.scrollTop;
}

function scrollToFault(): void {
  const { offsetTop } = byId("lines").querySelector("mark")!;
  area.scrollTo(0, offsetTop - area.clientHeight / 2);
}
