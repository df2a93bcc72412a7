/** Control characters, marks that turn the direction of text, and what XML has no place for. */
const UNSHOWABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;
const CONTROL_PICTURES = 0x2400;

/** A name as one line of characters that can be seen. */
export function visible(text: string): string {
  return text.replace(UNSHOWABLE, (character) =>
    character < ' ' ? String.fromCharCode(CONTROL_PICTURES + character.charCodeAt(0)) : '\ufffd',
  );
}
