/** The input as text: its line numbers, its faulty line, and what typing and pasting do. */
import { count } from "@gridproof/grid-core/kit";
import { byId, element, setText } from "./dom.ts";
import { advanced } from "./history.ts";
import { type Actions, sharedOf, type Sheet, sheetsOf, type State } from "./state.ts";

/** A browser takes seconds to lay out a longer text. */
const MAX_SHOWN_TEXT = 150_000;
/** Of a longer one, the box shows this much around the faulty line, or else from the start. */
const EXCERPT = { lines: 10, before: 3, width: 2000 };

export class TextBox {
  readonly #area = byId<HTMLTextAreaElement>("text");
  #shown: { text: string; line?: number } | undefined;
  /** The number of the first line in the box. */
  #first = 1;
  /** The last key's result, and what kind of key it was. */
  #typed: { sheet: Sheet; inputType: string } | undefined;

  constructor(state: State, { open, setSheets }: Actions) {
    const area = this.#area;
    area.oninput = (event) => {
      const [sheets, text, { inputType }] = [sheetsOf(state), area.value, event as InputEvent];
      // One insertion of several lines may be reported once for each.
      if (text === sheets.now.text) return;
      const sheet = { ...sheets.now, text };
      const isKey = Math.abs(text.length - sheets.now.text.length) === 1;
      // Keys join into one step of undo, but never across a board that could be read.
      const joins = isKey && this.#typed?.sheet === sheets.now &&
        this.#typed.inputType === inputType && state.fault && !state.isWaiting;
      this.#typed = isKey ? { sheet, inputType } : undefined;
      setSheets(joins ? { ...sheets, now: sheet } : advanced(sheets, sheet), { step: 0 });
    };
    area.onpaste = (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text === "" || text.length <= MAX_SHOWN_TEXT && !area.readOnly) return;
      event.preventDefault();
      open({ problem: state.problem, question: 0, text });
    };
    area.oncopy = (event) => {
      if (!area.readOnly || area.selectionEnd - area.selectionStart < area.value.length) return;
      event.preventDefault();
      event.clipboardData!.setData("text/plain", sharedOf(state).text);
    };
    area.onscroll = () => byId("lines").scrollTop = area.scrollTop;
    byId("go-to-fault").onclick = () => {
      const above = area.value.split("\n").slice(0, this.#shown!.line! - this.#first);
      const start = above.reduce((sum, line) => sum + line.length + 1, 0);
      area.focus();
      area.setSelectionRange(start, start);
      this.#scrollToFault();
    };
  }

  render(state: State): void {
    const [area, { fault, view }, sheet] = [this.#area, state, sheetsOf(state).now];
    const [{ text }, line] = [sheet, fault?.line];
    if (text !== this.#shown?.text || line !== this.#shown.line) {
      this.#show(text, line);
      // Whoever is typing must not lose sight of the caret.
      if (line && this.#typed?.sheet !== sheet) this.#scrollToFault();
    }
    area.setAttribute("aria-invalid", `${!!fault}`);
    setText("fault", fault?.message);
    byId("go-to-fault").hidden = !line;
    setText("go-to-fault", `Go to line ${line}`);
    const tooLong = area.readOnly &&
      `The box shows a part of ${count(text.length, "character")}. Select all to copy them all.`;
    setText("notes", [tooLong, ...fault ? [] : view?.notes ?? []].filter(Boolean).join("\n"));
  }

  #show(text: string, line: number | undefined): void {
    const area = this.#area;
    this.#shown = { text, line };
    area.readOnly = text.length > MAX_SHOWN_TEXT;
    this.#first = area.readOnly ? Math.max(1, (line ?? 0) - EXCERPT.before) : 1;
    const lines = area.readOnly
      ? text.split(/\r\n?|\n/, this.#first - 1 + EXCERPT.lines).slice(this.#first - 1)
        .map((line) => line.slice(0, EXCERPT.width))
      : text.split(/\r\n?|\n/);
    if (area.value !== lines.join("\n")) {
      const caret = area.selectionStart;
      area.value = lines.join("\n");
      if (document.activeElement === area) area.setSelectionRange(caret, caret);
    }
    const numbers = lines.map((_, at) => `${this.#first + at}\n`);
    const faulty = line ? line - this.#first : numbers.length;
    byId("lines").firstElementChild!.replaceChildren(
      numbers.slice(0, faulty).join(""),
      element("mark", {}, numbers[faulty] ?? ""),
      numbers.slice(faulty + 1).join(""),
    );
    area.style.setProperty("--faulty", `${line ? faulty : -9}`);
    area.parentElement!.style.setProperty("--digits", `${numbers.at(-1)?.trim().length ?? 1}`);
    byId("lines").scrollTop = area.scrollTop;
  }

  #scrollToFault(): void {
    const { offsetTop } = byId("lines").querySelector("mark")!;
    this.#area.scrollTo(0, offsetTop - this.#area.clientHeight / 2);
  }
}
