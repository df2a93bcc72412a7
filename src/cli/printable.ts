/** Matches characters that can control a terminal, break a line, or change the order in which text is shown. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** One line that is safe to show. Each unprintable character becomes a space, so that columns stay where they are. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, ' ');
}

/** Escapes unprintable characters in JSON. `JSON.stringify` escapes only the controls below U+0020. */
export function printableJson(json: string): string {
  return json.replace(UNPRINTABLE, (character) =>
    character === '\n' ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
