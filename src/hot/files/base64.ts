/** Python's `base64.encodebytes` puts this many bytes on a line. */
const LINE_BYTES = 57;

export function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += LINE_BYTES)
    text += `${btoa(String.fromCharCode(...bytes.subarray(start, start + LINE_BYTES)))}\n`;
  return text;
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  return new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
}
