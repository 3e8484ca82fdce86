/// <reference lib="dom" />
/** Keeps the state over a reload. */
import { attempt } from "../attempt.ts";
import { type History, historyOf } from "./history.ts";
import { checksum, type Shared } from "./link.ts";
import { PLAYABLE } from "./problems.ts";
import type { Sheet, State } from "./state.ts";

type Kept = Pick<State, "problem" | "mode" | "step" | "histories" | "games">;

/** With this much undo for each problem, a statement's largest input still fits in the storage. */
const MAX_KEPT_UNDO_CHARACTERS = 600_000;
/** Pages on disk share one storage. Change the number when what is saved changes its shape. */
const keyOf = (name: string): string => `gridproof 1 ${location.pathname} ${name}`;

/** Each tab has a memory of its own, which lasts as long as the browser can reopen the tab. */
export class Memory {
  /** The names of what the browser had no room for. A problem's history has the problem's name. */
  readonly unsaved = new Set<string>();
  readonly #given: Partial<Shared>;
  /** A page on disk may be written again with another input, and then starts afresh. */
  readonly #prefix: string;
  /** By name, the values that need not be written again. */
  readonly #written = new Map<string, unknown>();

  /** `given` is what the page was written to open on, as JSON. */
  constructor(given: string) {
    this.#given = JSON.parse(given) ?? {};
    this.#prefix = checksum(given);
  }

  /** What was saved, or else the given input and each other problem's first sample. */
  load(): Kept {
    const get = <Value>(name: string, otherwise: Value): Value => {
      const value = stored<Value>(`${this.#prefix} ${name}`) ?? otherwise;
      this.#written.set(name, value);
      return value;
    };
    const { problem = [...PLAYABLE.keys()][0], text: given } = this.#given;
    const histories = [...PLAYABLE].map(([name, { inputs }]) => {
      const text = (name === problem ? given : undefined) ?? inputs["sample-1"];
      return [name, get(name, historyOf<Sheet>({ text, question: 0, side: 0 }))];
    });
    return {
      ...get("place", { problem, mode: "Draw", step: 0 }),
      games: get("games", {}),
      histories: Object.fromEntries(histories),
    };
  }

  save({ problem, mode, step, histories, games }: State): void {
    const values = { place: { problem, mode, step }, games, ...histories };
    for (const [name, value] of Object.entries(values)) {
      // Another board may have made room for the one that is shown.
      const triesAgain = name === problem && this.unsaved.has(name);
      if (this.#written.get(name) === value && !triesAgain) continue;
      this.#written.set(name, value);
      const kept = name in histories ? trimmed(histories[name]) : value;
      if (store(`${this.#prefix} ${name}`, kept)) this.unsaved.delete(name);
      else this.unsaved.add(name);
    }
  }
}

export function stored<Value>(name: string): Value | undefined {
  // Nothing may have been saved, or the user has turned the storage off.
  return attempt(() => JSON.parse(sessionStorage[keyOf(name)]));
}

/** Says whether there was room. */
export function store(name: string, value: unknown): boolean {
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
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
