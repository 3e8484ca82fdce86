/** Joins the page's parts to its state. */
import { renderers } from "./actions.ts";
import { firstAddress, followLink, showLink } from "./address.ts";
import { renderBoard } from "./board.ts";
import { renderControls } from "./controls.ts";
import { followKeys } from "./keys.ts";
import { load } from "./memory.ts";
import { followPointer } from "./pointer.ts";
import { renderSources, wireSources } from "./sources.ts";
import { renderText, wireText } from "./textbox.ts";
import { renderWords } from "./words.ts";

export async function startPage(): Promise<void> {
  load();
  renderers.push(showLink, renderWords, renderControls, renderBoard, renderSources, renderText);
  wireText();
  onhashchange = ({ newURL }) => followLink(newURL);
  await followLink(firstAddress());
  followPointer();
  followKeys();
  wireSources();
}
