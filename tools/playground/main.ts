/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
/** One script is both the page and its worker, so the library is in the file only once. */
import { startPage } from "./page.ts";
import { serve } from "./remote.ts";
import { work } from "./work.ts";

if (typeof document === "undefined") serve(work);
else startPage(document.currentScript!.textContent!);
