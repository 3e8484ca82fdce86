/** Gives nothing if `action` throws. It is for files and processes that may be gone, or not ours. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
