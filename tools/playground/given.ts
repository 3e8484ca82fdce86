import type { Shared } from "./link.ts";

/** Where a built page lies, from the root. */
export const PAGE_PATH = "dist/playground.html";

/** With no "<" left in it, the text cannot end its element. */
export function givenScript(given: Partial<Shared> | null): string {
  const json = JSON.stringify(given).replaceAll("<", "\\u003c");
  return `<script type="application/json" id="given">${json}</script>`;
}

/** A page that opens on a problem, or on an input. */
export function startingWith(page: string, given: Partial<Shared>): string {
  return page.replace(givenScript(null), () => givenScript(given));
}
