/// <reference lib="dom" />
/**
 * Keeps the state over a reload, in the tab's own storage. Each tab's last boards also go to a storage
 * that all tabs share: a new tab starts on the latest, with the other tabs' as steps of undo.
 */
import { attempt } from "../attempt.ts";
import { byId } from "./dom.ts";
import { advanced, type History, historyOf } from "./history.ts";
import { checksum, type Shared } from "./link.ts";
import { PLAYABLE } from "./problems.ts";
import { type Sheet, state } from "./state.ts";

/** With this much undo for each problem, a statement's largest input still fits in the storage. */
const MAX_KEPT_UNDO_CHARACTERS = 600_000;

type Area = "sessionStorage" | "localStorage";

/** The last boards serve every copy of the page. Change the number when what is saved changes its shape. */
const keyOf = (name: string, area: Area): string =>
  `gridproof 1 ${area === "localStorage" ? "last" : location.pathname} ${name}`;

/** What the page was written to open on, as JSON. */
const GIVEN = byId("given").textContent!;
/** A page on disk may be written again with another input, and then starts afresh. */
const PREFIX = checksum(GIVEN);

/** Marks the board that this tab shares, which its next one replaces. A new mark keeps that board. */
let tab = Math.random();
/** The last text that was opened or pasted whole. It is no drawing, so the next may replace it. */
let opened: string | undefined;

export const REPLACED = "This board took the place of yours. Undo, in Draw, brings back that one.";

/** The names of what the browser had no room for. A problem's history has the problem's name. */
export const unsaved: Set<string> = new Set();
/** By name, the values that need not be written again. */
const written = new Map<string, unknown>();
/** By problem, the text that need not be shared with other tabs again. */
const shared = new Map<string, string>();

/** Takes what this tab saved, or else the given input, the last boards or the first samples. */
export function load(): void {
  const get = <Value>(name: string, otherwise: Value): Value => {
    const value = stored<Value>(`${PREFIX} ${name}`) ?? otherwise;
    written.set(name, value);
    return value;
  };
  const given: Partial<Shared> = JSON.parse(GIVEN) ?? {};
  for (const name of PLAYABLE.keys()) {
    const [last, text] = [lastBoards(name), name === given.problem ? given.text : undefined];
    const first = text === undefined ? last : advanced(last, { text, question: 0, side: 0 });
    const history = state.histories[name] = get(name, first);
    shared.set(name, history.now.text);
    if (history !== last && history === first && last.past.length > 0) state.remark = REPLACED;
    // A reload must not show what another tab has drawn since.
    if (history === last) store(`${PREFIX} ${name}`, last);
  }
  const problem = given.problem ?? stored<string>("problem", "localStorage") ?? state.problem;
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
    const history = histories[name];
    const isKept = store(`${PREFIX} ${name}`, history ? trimmed(history) : value);
    if ((!history || share(name, history.now)) && isKept) unsaved.delete(name);
    else unsaved.add(name);
  }
}

function lastBoards(problem: string): History<Sheet & { tab?: number }> {
  const text = PLAYABLE.get(problem)!.inputs["sample-1"];
  return stored(problem, "localStorage") ?? historyOf({ text, question: 0, side: 0 });
}

/** A board that is opened or pasted must not replace a drawing, as an edit does. */
export function keepDrawing(before: string, text: string): void {
  // The box changes line ends, and a paste may leave one over.
  const tidy = (text: string): string => text.trim().replaceAll("\r", "");
  if (tidy(before) !== opened) tab = Math.random();
  opened = tidy(text);
}

/** Puts a board in place of this tab's last one. Says whether there was room. */
function share(problem: string, sheet: Sheet): boolean {
  if (shared.get(problem) === sheet.text || !sheet.text.trim()) return true;
  const last = lastBoards(problem);
  // Another tab's board stays its own, though an undo here has come upon it.
  const known = [last.now, ...last.past].find(({ text }) => text === sheet.text);
  const { now, past } = advanced(last, { ...sheet, tab: known ? known.tab : tab });
  const others = past.filter((board) => board.tab !== tab && board !== known);
  if (!store(problem, trimmed({ now, past: others, future: [] }), "localStorage")) return false;
  shared.set(problem, sheet.text);
  return store("problem", problem, "localStorage");
}

export function stored<Value>(name: string, area: Area = "sessionStorage"): Value | undefined {
  // Nothing may have been saved, or the user has turned the storage off.
  return attempt(() => JSON.parse(self[area][keyOf(name, area)]));
}

/** Says whether there was room. */
export function store(name: string, value: unknown, area: Area = "sessionStorage"): boolean {
  return attempt(() => self[area][keyOf(name, area)] = JSON.stringify(value)) !== undefined;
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
