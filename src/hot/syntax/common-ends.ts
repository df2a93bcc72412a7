/** The length of the common prefix of two texts. */
export function commonPrefixLength(a: string, b: string): number {
  return longestMatch(Math.min(a.length, b.length), (from, to) => a.slice(from, to) === b.slice(from, to));
}

/** The length of the common suffix of two texts, which does not overlap a common prefix of the given length. */
export function commonSuffixLength(a: string, b: string, head: number): number {
  const fromEnd = (text: string, from: number, to: number): string =>
    text.slice(text.length - to, text.length - from);
  return longestMatch(
    Math.min(a.length, b.length) - head,
    (from, to) => fromEnd(a, from, to) === fromEnd(b, from, to),
  );
}

/** A binary search, since JavaScript compares two slices far faster than a loop compares their characters. */
function longestMatch(most: number, areAlike: (from: number, to: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (areAlike(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
