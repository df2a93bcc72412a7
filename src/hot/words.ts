/** Formats numbers and lists for messages. `Intl` is avoided because loading its locale data slows every command. */

export function formatNumber(count: number): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+(\.|$))/g, ',');
}

/** Such as "3 parts". */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Such as "a, b and c". */
export function joined(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

/** Such as "a, b or c". */
export function either(items: readonly string[]): string {
  return items.join(', ').replace(/, (?=[^,]*$)/, ' or ');
}

/** Shortens a list to "a, b and 9 more". A single remaining item is named rather than counted. */
export function abridged(items: readonly string[], shown = 5): string {
  const more = items.length - shown;
  return joined(more > 1 ? [...items.slice(0, shown), `${more} more`] : items);
}

export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

/** For a character that cannot be seen: `U+00A0`. */
export function codePointOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}
