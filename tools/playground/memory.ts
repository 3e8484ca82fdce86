/// <reference lib="dom" />
/** Keeps the state over a reload, and the board in the address bar. */
import { type History, historyOf } from "./history.ts";
import { checksum, type Shared, toLink } from "./link.ts";
import { sharedOf, type Sheet, type State } from "./state.ts";

export type Kept = Pick<State, "problem" | "sheets" | "mode" | "step">;

/** With this much undo for each problem, the statements' largest inputs still fit in the storage. */
const MAX_KEPT_UNDO_CHARACTERS = 100_000;
/** Browsers refuse to change the address more often. */
const ADDRESS_PAUSE_MS = 350;

/** Each tab has a memory of its own, which lasts as long as the browser can reopen the tab. */
export class Memory {
  /** Pages on disk share one storage, and a file may be written again with another input. */
  readonly #given: string;
  /** What does not fit in the storage goes into the tab's history, which holds more but is slower. */
  readonly #overflow: Record<string, string> = history.state ?? {};
  #saved: Kept["sheets"] = {};
  readonly #unsaved = new Set<string>();
  #linked: { board: Shared; isLinked: Promise<boolean> } | undefined;
  #pause: Promise<unknown> = Promise.resolve();

  constructor(given: string) {
    this.#given = checksum(given);
  }

  /** Whether a reload would bring everything back. */
  get isWhole(): boolean {
    return this.#unsaved.size === 0;
  }

  /** The link in the address bar, unless this tab put it there itself and so has something newer. */
  get newLink(): string | undefined {
    const link = location.hash.slice(1);
    return link === "" || link === this.#get("link") ? undefined : link;
  }

  /** What was saved, or else each problem's first text. */
  load(problem: string, texts: Record<string, string>): Kept {
    const sheets = Object.entries(texts).map(([problem, text]) => [
      problem,
      this.#get(`${this.#given} ${problem}`) ??
        historyOf<Sheet>({ text, question: 0, side: 0, games: {} }),
    ]);
    this.#saved = Object.fromEntries(sheets);
    return {
      problem,
      mode: "Draw",
      step: 0,
      ...this.#get<object>(this.#given),
      sheets: this.#saved,
    };
  }

  /** Saves at once. The address follows a moment later. */
  save(state: State): void {
    const { problem, sheets, mode, step } = state;
    this.#set(this.#given, { problem, mode, step });
    for (const name of Object.keys(sheets).filter((name) => sheets[name] !== this.#saved[name])) {
      this.#set(`${this.#given} ${name}`, trimmed(sheets[name]));
    }
    this.#saved = sheets;
    const [board, linked] = [sharedOf(state), this.#linked?.board];
    if (
      problem !== linked?.problem || board.question !== linked.question ||
      board.text !== linked.text
    ) {
      this.link(board);
    }
  }

  /** Puts a board's link in the address bar, or none if it is too large. Says which. */
  link(board: Shared): Promise<boolean> {
    const isLinked = this.#pause.then(async () => {
      const isLatest = (): boolean => this.#linked?.board === board;
      const link = isLatest() ? await toLink(board) : undefined;
      if (!isLatest()) return this.#linked!.isLinked;
      this.#pause = new Promise((resolve) => setTimeout(resolve, ADDRESS_PAUSE_MS));
      this.#set("link", link ?? "");
      this.#write(location.href.split("#")[0] + (link ? `#${link}` : ""));
      return !!link;
    });
    this.#linked = { board, isLinked };
    return isLinked;
  }

  #get<Value>(name: string): Value | undefined {
    const key = keyOf(name);
    try {
      return JSON.parse(this.#overflow[key] ?? sessionStorage[key]);
    } catch {
      // Nothing was saved, or the user has turned the storage off.
      return undefined;
    }
  }

  #set(name: string, value: unknown): void {
    const [key, json] = [keyOf(name), JSON.stringify(value)];
    this.#unsaved.delete(key);
    try {
      sessionStorage.setItem(key, json);
      if (!(key in this.#overflow)) return;
      delete this.#overflow[key];
    } catch {
      this.#overflow[key] = json;
    }
    if (this.#write(location.href)) return;
    delete this.#overflow[key];
    this.#unsaved.add(key);
  }

  #write(address: string): boolean {
    try {
      history.replaceState(this.#overflow, "", address);
      return true;
    } catch {
      return false;
    }
  }
}

/** Change the number when what is saved changes its shape. */
function keyOf(name: string): string {
  return `gridproof 1 ${location.pathname} ${name}`;
}

/** The nearest steps of undo and redo that fit. A large board is left out, but not what lies behind it. */
function trimmed({ now, past, future }: History<Sheet>): History<Sheet> {
  let room = MAX_KEPT_UNDO_CHARACTERS;
  const fits = ({ text }: Sheet): boolean => {
    if (text.length > room) return false;
    room -= text.length;
    return true;
  };
  return { now, past: past.filter(fits), future: future.filter(fits) };
}
