/** Memoises a function by the identity of its argument. Data that an edit leaves unchanged keeps its result. */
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

/** Like `oncePer`, with further inputs. The result is computed again when the identity of any input changes. */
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
