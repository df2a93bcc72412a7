/** Remembers the work on each object for as long as that lives. What an edit leaves the same outlives the edit. */
export function oncePer<Key extends object, T>(work: (key: Key) => T): (key: Key) => T {
  const results = new WeakMap<Key, T>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as T;
    const result = work(key);
    results.set(key, result);
    return result;
  };
}
