/** The next few items. Unlike `take`, this leaves the iterator open. */
export function nextOf<Item>(items: Iterator<Item>, count: number): Item[] {
  return Array.from({ length: count }, () => items.next()).flatMap(({ done, value }) =>
    done ? [] : [value]
  );
}
