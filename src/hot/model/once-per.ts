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

/** The same for work that has further inputs. It is done again when one of those is not the very same as before. */
export function lastPer<Key extends object, Inputs extends unknown[], T>(
  work: (key: Key, ...inputs: Inputs) => T,
): (key: Key, ...inputs: Inputs) => T {
  const results = new WeakMap<Key, { readonly inputs: Inputs; readonly result: T }>();
  return (key, ...inputs) => {
    const last = results.get(key);
    if (last?.inputs.every((input, index) => input === inputs[index])) return last.result;
    const result = work(key, ...inputs);
    results.set(key, { inputs, result });
    return result;
  };
}
