const MAX_STEPS = 500;

/** A value with undo and redo. It is plain data, so that it can be stored. */
export interface History<Value> {
  now: Value;
  /** What undo brings back, the latest first. */
  past: readonly Value[];
  /** What redo brings back, the next first. */
  future: readonly Value[];
}

export function historyOf<Value>(now: Value): History<Value> {
  return { now, past: [], future: [] };
}

export function advanced<Value>({ now, past }: History<Value>, next: Value): History<Value> {
  return { now: next, past: [now, ...past.slice(0, MAX_STEPS - 1)], future: [] };
}

/** One step back or forth, or nothing if there is none. */
export function travelled<Value>(
  { now, past, future }: History<Value>,
  way: "past" | "future",
): History<Value> | undefined {
  return way === "past"
    ? past[0] && { now: past[0], past: past.slice(1), future: [now, ...future] }
    : future[0] && { now: future[0], past: [now, ...past], future: future.slice(1) };
}
