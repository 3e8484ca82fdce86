/** Gives nothing if `action` throws. It is for where the reason does not matter, as with a file that is gone. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
