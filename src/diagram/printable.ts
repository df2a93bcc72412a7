/** Matches control characters, line separators, text direction overrides, and characters that XML forbids. */
const UNSHOWABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;
const CONTROL_PICTURES = 0x2400;

/** Replaces unprintable characters with visible symbols, so that a name is always one line. */
export function printable(text: string): string {
  return text.replace(UNSHOWABLE, (character) =>
    character < ' ' ? String.fromCharCode(CONTROL_PICTURES + character.charCodeAt(0)) : '\ufffd',
  );
}
