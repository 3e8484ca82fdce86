import type { Shared } from "./link.ts";

/** Where a built page lies, from the root. */
export const PAGE_PATH = "dist/playground.html";

/** With no "<" left in it, the text cannot end its element. */
export function dataScript(id: string, value: unknown): string {
  return `<script type="application/json" id="${id}">${
    JSON.stringify(value).replaceAll("<", "\\u003c")
  }</script>`;
}

/** A page that opens on a problem, or on an input. */
export function startingWith(page: string, given: Partial<Shared>): string {
  return page.replace(dataScript("given", null), () => dataScript("given", given));
}
