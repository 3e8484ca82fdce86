/** The address bar: it has the link of the board that is shown, and takes other links. */
import { byId } from "./dom.ts";
import { checksum, fromLink, type Shared, toLink } from "./link.ts";
import { store, stored } from "./memory.ts";
import { PLAYABLE } from "./problems.ts";
import type { Actions, State } from "./state.ts";

/** Browsers refuse to change the address more often. */
const PAUSE_MS = 350;
const REPLACED = "This is the link's board. Undo, in Draw, brings back the one that you had.";

export class AddressBar {
  #board: Shared | undefined;
  #pause: Promise<unknown> = Promise.resolve();

  /** Puts a board's link there in a moment, or none if the board is too large. */
  async show(board: Shared): Promise<void> {
    const { problem, question, text } = this.#board ?? {};
    if (board.problem === problem && board.question === question && board.text === text) return;
    this.#board = board;
    await this.#pause;
    if (this.#board !== board) return;
    const address = await addressOf(board);
    if (this.#board !== board) return;
    this.#pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    history.replaceState(null, "", address ?? pageAddress());
    store("address", checksum(location.href));
  }

  /** Opens the board of an address, if it has one. */
  async follow(address: string, state: State, { open, update }: Actions): Promise<void> {
    const link = new URL(address).hash.slice(1);
    const board = link && await boardOf(link);
    this.#board = undefined;
    if (!board) return update({ remark: state.remark });
    byId<HTMLDialogElement>("bad-link").close();
    const { now, past } = state.histories[board.problem];
    open(board, { remark: past.length > 0 && now.text !== board.text ? REPLACED : undefined });
  }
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
