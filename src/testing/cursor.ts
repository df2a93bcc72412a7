/** Turns a text with `¦` at the cursor into the text and offset that `hot/language` takes. */
export function cursorIn(marked): [string, number] {
  const offset = marked.indexOf('¦');
  if (offset === -1) throw new Error('The text has no cursor.');
  return [marked.replace('¦', ''), offset];
}

/** Returns the text with each range enclosed in «». */
export function showRanges(text, ranges) {
  return ranges.reduceRight(
    (shown, { start, end }) => `${shown.slice(0, start)}«${shown.slice(start, end)}»${shown.slice(end)}`,
    text,
  );
}
