/** Finds the line at fault in what a crashed program or a sanitizer has said. */

/** As the JSON has it. */
export interface Place {
  file: string;
  line: number;
  /** The text of that line. */
  source: string;
  /** The fault, in a few words. */
  message: string;
}

/** The first that matches is used, at its last match. It catches the fault in the runtime's own words. */
const FAULTS = [
  /runtime error: (.*)/g,
  /(Assertion .*failed)/g,
  /what\(\): +(.*)/g,
  /ERROR: AddressSanitizer: ([\w-]+)/g,
  /panicked at (?:'(.*)', .*|.*\n(.*))/g,
  /^(?:panic|fatal error): (.*)/gm,
  /^(?:Exception in thread ".*" |Caused by: |error: Uncaught (?:\(in promise\) )?)?([\w.$]*(?:Error|Exception|StopIteration)\b.*)/gm,
];

export const FULL_STACK = "the stack is full";
const PLAINLY: [RegExp, string][] = [
  [/< (this->)?size\(\)|__pos <= size|< _Nm|_M_range_check/, "an index is out of bounds"],
  [/!(this->)?empty\(\)/, "a container is empty"],
  [/^[\w-]+-buffer-(over|under)flow$|with insufficient space/, "memory outside an array is used"],
  [/^[\w-]+-use-after-\w+$/, "memory is used after it was freed"],
  [/^SEGV$/, "an address is not valid"],
  [/^stack-overflow$/, FULL_STACK],
];
/** It names its file with no folder, so Stack.java could be taken for the user's. */
const JAVA_LIBRARY_FRAME = /at java\.\w+\/.*/g;
const MAX_LENGTH = 200;

/** The innermost frame of a trace that is in a source `file`, which has this `text`. */
export function placeIn(said: string, file: string, text: string): Place | undefined {
  const fault = FAULTS.map((pattern) => [...said.matchAll(pattern)].at(-1)).find(Boolean);
  if (!fault) return undefined;
  const name = RegExp.escape(file);
  // Python lists the innermost frame last, and before the fault.
  const frame = [...said.matchAll(new RegExp(`File "${name}", line (\\d+)`, "g"))].at(-1) ??
    new RegExp(`(?:^|[\\s(]|gridproof-\\w+/)${name}:(\\d+)`).exec(
      said.slice(said.lastIndexOf("\n", fault.index) + 1).replace(JAVA_LIBRARY_FRAME, ""),
    );
  const source = frame && text.split(/\r\n?|\n/)[+frame[1] - 1];
  if (typeof source !== "string") return undefined;
  const own = fault[1] ?? fault[2];
  const message = PLAINLY.find(([pattern]) => pattern.test(own))?.[1] ?? own.slice(0, MAX_LENGTH);
  return { file, line: +frame![1], source: source.trim().slice(0, MAX_LENGTH), message };
}
