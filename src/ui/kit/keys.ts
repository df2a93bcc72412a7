const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** Whether a key press is a shortcut such as `Mod+Shift+Z`, where Mod is Cmd on a Mac and Ctrl elsewhere. */
export function isShortcut(event: KeyboardEvent, shortcut: string): boolean {
  const parts = shortcut.split(/\+(?=.)/);
  const key = parts.at(-1) ?? '';
  // Which symbols need Shift depends on the keyboard.
  const isSymbol = /^[^\w]$/.test(key);
  return (
    event.key?.toLowerCase() === key.toLowerCase() &&
    (event.ctrlKey || event.metaKey) === parts.includes('Mod') &&
    event.altKey === parts.includes('Alt') &&
    (isSymbol || event.shiftKey === parts.includes('Shift'))
  );
}

export function shortcutText(shortcut: string): string {
  return shortcut
    .replace('Mod', IS_APPLE ? '⌘' : 'Ctrl')
    .replace('Alt', IS_APPLE ? '⌥' : 'Alt')
    .replace(/\+(?=.)/g, ' ');
}
