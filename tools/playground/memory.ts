/// <reference lib="dom" />
/** Keeps the state over a reload. Each tab has its own, for as long as the browser can reopen it. */
import { attempt } from "../attempt.ts";
import { byId } from "./dom.ts";
import { type History, historyOf } from "./history.ts";
import { checksum, type Shared } from "./link.ts";
import { PLAYABLE } from "./problems.ts";
import { type Sheet, state } from "./state.ts";

/** With this much undo for each problem, a statement's largest input still fits in the storage. */
const MAX_KEPT_UNDO_CHARACTERS = 600_000;
/** Pages on disk share one storage. Change the number when what is saved changes its shape. */
const keyOf = (name: string): string => `gridproof 1 ${location.pathname} ${name}`;

/** What the page was written to open on, as JSON. */
const GIVEN = byId("given").textContent!;
/** A page on disk may be written again with another input, and then starts afresh. */
const PREFIX = checksum(GIVEN);

/** The names of what the browser had no room for. A problem's history has the problem's name. */
export const unsaved: Set<string> = new Set();
/** By name, the values that need not be written again. */
const written = new Map<string, unknown>();

/** Takes what was saved, or else the given input and each other problem's first sample. */
export function load(): void {
  const get = <Value>(name: string, otherwise: Value): Value => {
    const value = stored<Value>(`${PREFIX} ${name}`) ?? otherwise;
    written.set(name, value);
    return value;
  };
  const { problem = state.problem, text: given }: Partial<Shared> = JSON.parse(GIVEN) ?? {};
  for (const [name, { inputs }] of PLAYABLE) {
    const text = (name === problem ? given : undefined) ?? inputs["sample-1"];
    state.histories[name] = get(name, historyOf({ text, question: 0, side: 0 }));
  }
  Object.assign(state, get("place", { problem }), { games: get("games", {}) });
  onbeforeunload = (event) => void (unsaved.size > 0 && event.preventDefault());
}

export function save(): void {
  const { problem, mode, step, histories, games } = state;
  const values = { place: { problem, mode, step }, games, ...histories };
  for (const [name, value] of Object.entries(values)) {
    // Another board may have made room for the one that is shown.
    const triesAgain = name === problem && unsaved.has(name);
    if (written.get(name) === value && !triesAgain) continue;
    written.set(name, value);
    const kept = name in histories ? trimmed(histories[name]) : value;
    if (store(`${PREFIX} ${name}`, kept)) unsaved.delete(name);
    else unsaved.add(name);
  }
}

export function stored<Value>(name: string): Value | undefined {
  // Nothing may have been saved, or the user has turned the storage off.
  return attempt(() => JSON.parse(sessionStorage[keyOf(name)]));
}

/** Says whether there was room. */
export function store(name: string, value: unknown): boolean {
  return attempt(() => sessionStorage[keyOf(name)] = JSON.stringify(value)) !== undefined;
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
