/**
 * Remembers what `work` makes of the latest text of each file. The cache is keyed by path, so that it grows with the
 * project and not with each keystroke.
 */
export function perText<Result>(
  work: (path: string, text: string) => Result,
): (path: string, text: string) => Result {
  const known = new Map<string, { readonly text: string; readonly result: Result }>();
  return (path, text) => {
    const last = known.get(path);
    if (last?.text === text) return last.result;
    const result = work(path, text);
    known.set(path, { text, result });
    return result;
  };
}
