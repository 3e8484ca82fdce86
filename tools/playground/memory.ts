/// <reference lib="dom" />
/** Keeps the state over a reload. */
import { type History, historyOf } from "./history.ts";
import { checksum } from "./link.ts";
import type { Sheet, State } from "./state.ts";

type Place = Pick<State, "problem" | "mode" | "step">;
type Kept = Place & Pick<State, "histories" | "games">;

/** This is all 500 steps of the largest board that can be painted. */
const MAX_KEPT_UNDO_CHARACTERS = 2_000_000;

/** Each tab has a memory of its own, which lasts as long as the browser can reopen the tab. */
export class Memory {
  /** A page on disk may be written again with another input, and then starts afresh. */
  readonly #given: string;
  /** What does not fit in the storage goes into the tab's history, which holds more but is slower. */
  readonly #overflow: Record<string, string> = history.state ?? {};
  /** By name, the values that need not be written again. */
  readonly #written = new Map<string, unknown>();
  readonly #lost = new Set<string>();

  constructor(given: string) {
    this.#given = checksum(given);
  }

  /** After a reload, what was saved comes before the address, which may be a moment older. */
  get isReloaded(): boolean {
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return visit?.type === "reload" && !!this.#get("place");
  }

  /** Whether a reload would bring everything back. */
  get isSaved(): boolean {
    return this.#lost.size === 0;
  }

  /** What was saved, or else each problem's first text. */
  load(problem: string, texts: Record<string, string>): Kept {
    const { given, ...place } = this.#get<Place & { given: string }>("place") ?? {};
    const saved = <Value>(name: string): Value | undefined =>
      given === this.#given ? this.#get(name) : undefined;
    const histories = Object.entries(texts).map(([name, text]) => [
      name,
      saved(name) ?? historyOf<Sheet>({ text, question: 0, side: 0 }),
    ]);
    return {
      problem,
      mode: "Draw",
      step: 0,
      ...given === this.#given && place,
      histories: Object.fromEntries(histories),
      games: saved("games") ?? {},
    };
  }

  save({ problem, mode, step, histories, games }: State): void {
    this.#set("place", { given: this.#given, problem, mode, step });
    for (const [name, value] of Object.entries({ games, ...histories })) {
      if (this.#written.get(name) === value) continue;
      this.#written.set(name, value);
      this.#set(name, name in histories ? trimmed(histories[name]) : value);
    }
  }

  /** Writes the tab's entry in the history, which has both the address and the overflow. */
  writeEntry(address: string): boolean {
    try {
      history.replaceState(this.#overflow, "", address);
      return true;
    } catch {
      return false;
    }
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
    this.#lost.delete(key);
    try {
      sessionStorage.setItem(key, json);
      if (!(key in this.#overflow)) return;
      delete this.#overflow[key];
    } catch {
      this.#overflow[key] = json;
    }
    if (this.writeEntry(location.href)) return;
    delete this.#overflow[key];
    this.#lost.add(key);
  }
}

/** Pages on disk share one storage. Change the number when what is saved changes its shape. */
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
