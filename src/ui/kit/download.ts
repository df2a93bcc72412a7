/** Long enough for a slow browser to have begun the download. */
const ADDRESS_LIFETIME = 60_000;

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  // With a text type, browsers add an extension of their own to the name.
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFETIME);
}
