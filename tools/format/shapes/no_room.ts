/** Thrown where the values so far leave no room for the next. It is no `Error`, whose stack is slow to take. */
export class NoRoom {
  constructor(readonly reason: string) {}
}

export function noRoom(reason: string): never {
  throw new NoRoom(reason);
}

/** What `work` gives, or why it ran out of room. */
export function orNoRoom<Result>(work: () => Result): Result | NoRoom {
  try {
    return work();
  } catch (error) {
    if (error instanceof NoRoom) return error;
    throw error;
  }
}

/** What `work` gives, or nothing if it runs out of room. */
export function ifRoom<Result>(work: () => Result): Result | undefined {
  const result = orNoRoom(work);
  return result instanceof NoRoom ? undefined : result;
}
