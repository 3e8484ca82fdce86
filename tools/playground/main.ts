/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
/** One script is both the page and its worker, so the library is in the file only once. */
import type { Fault } from "./remote.ts";
import { work } from "./work.ts";

// The page's modules look for their elements as they load, so a worker must not load them.
if (typeof document !== "undefined") import("./page.ts").then(({ startPage }) => startPage());
else {
  onmessage = async ({ data: { name, args } }) => {
    try {
      const call = work[name as keyof typeof work] as (...args: unknown[]) => unknown;
      postMessage({ result: await call(...args) });
    } catch (error) {
      const { message, line } = error as Fault;
      postMessage({ fault: { message, line } });
    }
  };
}
