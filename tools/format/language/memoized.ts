/** A function that works only once for each object. */
export function memoized<Key extends object, Result>(
  work: (key: Key) => Result,
): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, work(key));
    return results.get(key)!;
  };
}
