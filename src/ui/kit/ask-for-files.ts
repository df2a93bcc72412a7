/** Asks the browser for files. Nothing happens if the user cancels. */
export function askForFiles(count: 'one' | 'many', onPicked: (files: File[]) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: count === 'many' });
  input.addEventListener('change', () => onPicked([...(input.files ?? [])]));
  input.click();
}
