import { notify, notifyError } from '../../store';

/** Copies text, and says so. `what` begins the notice. */
export async function copyText(text: string, what: string): Promise<boolean> {
  // A site served over plain HTTP has no `navigator.clipboard`.
  const copied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => true,
      () => copyByCommand(text),
    );
  if (copied) notify(`${what} copied.`);
  else notifyError('The browser did not allow copying to the clipboard.');
  return copied;
}

function copyByCommand(text: string): boolean {
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('copy', supply, true);
  const copied = document.execCommand('copy');
  window.removeEventListener('copy', supply, true);
  return copied;
}
