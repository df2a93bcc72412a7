import { compareWithFiles } from '../../../store';

/**
 * Asks for the files of a baseline. The input is temporary, so that the page's only file inputs are those that open
 * files.
 */
export function pickBaseline(what: 'files' | 'folder'): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    webkitdirectory: what === 'folder',
  });
  input.addEventListener('change', () => void compareWithFiles([...(input.files ?? [])]));
  input.click();
}
