/** The address bar: it has the link of the board that is shown, and takes other links. */
import { openBoard, update } from "./actions.ts";
import { byId } from "./dom.ts";
import { checksum, fromLink, type Shared, toLink } from "./link.ts";
import { REPLACED, store, stored } from "./memory.ts";
import { PLAYABLE } from "./problems.ts";
import { shownBoard, state } from "./state.ts";

/** Browsers refuse to change the address more often. */
const PAUSE_MS = 350;

let shown: Shared | undefined;
let pause: Promise<unknown> = Promise.resolve();

/** Puts the board's link there in a moment, or none if the board is too large. */
export async function showLink(): Promise<void> {
  const [board, { problem, question, text }] = [shownBoard(), { ...shown }];
  if (board.problem === problem && board.question === question && board.text === text) return;
  shown = board;
  await pause;
  if (shown !== board) return;
  const address = await addressOf(board);
  if (shown !== board) return;
  pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  history.replaceState(null, "", address ?? pageAddress());
  store("address", checksum(location.href));
}

/** Opens the board of an address, if it has one. */
export async function followLink(address: string): Promise<void> {
  const link = new URL(address).hash.slice(1);
  const board = link && await boardOf(link);
  shown = undefined;
  if (!board) return update({ remark: state.remark });
  byId<HTMLDialogElement>("bad-link").close();
  const { now, past } = state.histories[board.problem];
  openBoard(board, { remark: past.length > 0 && now.text !== board.text ? REPLACED : undefined });
}

/** The address to start from. What the tab has saved comes before a link that it wrote earlier. */
export function firstAddress(): string {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const last = stored("address");
  // A slow reload can leave with an address from before the last.
  const isOwn = visit?.type === "reload" && last ||
    visit?.type === "back_forward" && last === checksum(location.href);
  return isOwn ? pageAddress() : location.href;
}

function pageAddress(): string {
  return location.href.split("#")[0];
}

/** Nothing if the board is too large for a link. */
export async function addressOf(board: Shared): Promise<string | undefined> {
  const link = await toLink(board);
  return link && `${pageAddress()}#${link}`;
}

/** A link's board. If it has none, the user must first read why, with no board in sight. */
async function boardOf(link: string): Promise<Shared | undefined> {
  try {
    const shared = await fromLink(link);
    if (PLAYABLE.has(shared.problem)) return shared;
    throw new Error("This link is for a problem that this page does not have.");
  } catch (error) {
    const dialog = byId<HTMLDialogElement>("bad-link");
    byId("why").textContent = (error as Error).message;
    dialog.showModal();
    await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  }
}
