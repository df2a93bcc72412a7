/** How many characters two texts begin with alike. */
export function sharedHead(a: string, b: string): number {
  return longestAlike(Math.min(a.length, b.length), (from, to) => a.slice(from, to) === b.slice(from, to));
}

/** How many characters two texts end with alike, after a head that is not to be counted again. */
export function sharedTail(a: string, b: string, head: number): number {
  const fromEnd = (text: string, from: number, to: number): string =>
    text.slice(text.length - to, text.length - from);
  return longestAlike(
    Math.min(a.length, b.length) - head,
    (from, to) => fromEnd(a, from, to) === fromEnd(b, from, to),
  );
}

/** By halves, since the engine compares two slices far sooner than a loop does their characters. */
function longestAlike(most: number, areAlike: (from: number, to: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (areAlike(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
