import { isFragment } from '../hot/edits';
import { decodeFile, toLf } from '../hot/files';
import { read } from '../hot/model';
import { type Cleaned, cleanPaste } from '../hot/paste';
import { at } from '../hot/syntax';
import type { WorkspaceFile } from '../storage';
import { backUp } from './backup';
import { commit } from './commit';
import { addCopies } from './editing';
import { causeOf, complain, notify } from './notices';
import { NOTHING } from './selection';
import { activeFile } from './state';
import { DEFAULT_PATH, newFile, openNew } from './workspaces';

/** Twenty times what Heat accepts by default; past it a file is surely something else. */
const MAX_FILE_BYTES = 10 * 2 ** 20;
const MAX_NAME_LENGTH = 40;

/** Opens files as a new workspace that shows the first template among them. */
export async function openFiles(picked: readonly File[]): Promise<void> {
  const results = await Promise.all(picked.map(readFile));
  const faults = results.filter((result) => typeof result === 'string');
  const files = withDistinctPaths(results.filter((result) => typeof result !== 'string'));
  const verdicts = files.map(({ path, text }) => whyNotOpened(cleanPaste(text).text, path));
  const root = files[verdicts.indexOf(undefined)];
  if (!root) {
    if (picked.length > 0) complain([...faults, ...verdicts].join(' '));
    return;
  }

  const cleaned = cleanPaste(root.text);
  const others = files.filter((file) => file !== root);
  openNew(root.path.replace(/\.\w+$/, ''), [{ ...root, text: cleaned.text }, ...others]);
  if (faults.length > 0) complain(faults.join(' '));
  reportCleaning(root.text, cleaned);
}

/** Text pasted or dropped on the canvas: resources join the template, and a whole template opens. */
export function pasteOnCanvas(pasted: string): void {
  const raw = toLf(pasted);
  if (isFragment(raw)) {
    addCopies(raw);
    return;
  }
  const cleaned = cleanPaste(raw);
  const fault = whyNotOpened(cleaned.text, 'The pasted text');
  if (fault) {
    complain(fault);
    return;
  }
  openNew(nameFor(cleaned.text), [newFile(DEFAULT_PATH, cleaned.text)]);
  reportCleaning(raw, cleaned);
}

/** Text pasted over all of the editor's: one undo step, and a picture laid out afresh. */
export function pasteOverAll(raw: string): void {
  const cleaned = cleanPaste(raw);
  if (cleaned.text === activeFile().text) return;
  backUp();

  const positions = read(cleaned.text).status === 'template' ? {} : undefined;
  commit({ label: 'Pastes a template', text: cleaned.text, positions, refits: true }, { selection: NOTHING });
  reportCleaning(raw, cleaned);
}

/** A file, or why it cannot be one of the workspace's. */
async function readFile(file: File): Promise<WorkspaceFile | string> {
  if (file.size > MAX_FILE_BYTES)
    return `${file.name} is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB, far too large for a template.`;
  try {
    const decoded = decodeFile(new Uint8Array(await file.arrayBuffer()));
    return decoded
      ? newFile(file.name, decoded.text, decoded.form)
      : `${file.name} is a binary file, not text.`;
  } catch (error) {
    return `${file.name} could not be read: ${causeOf(error)}.`;
  }
}

function withDistinctPaths(files: readonly WorkspaceFile[]): WorkspaceFile[] {
  return files.map((file, index) =>
    files.findIndex(({ path }) => path === file.path) < index
      ? { ...file, path: `${index + 1}-${file.path}` }
      : file,
  );
}

/** A template with broken YAML does open: the editor is the place to mend it. */
function whyNotOpened(text: string, subject: string): string | undefined {
  const reading = read(text);
  if (reading.status === 'empty') return `${subject} is empty${text.trim() ? ', apart from comments' : ''}.`;
  return reading.status === 'foreign' ? reading.message.replace(/^This/, () => subject) : undefined;
}

function reportCleaning(raw: string, { removed }: Cleaned): void {
  if (removed.length === 0) return;
  notify(`Removed ${new Intl.ListFormat('en-GB').format(removed)}.`, {
    label: 'Undo clean-up',
    run: () => commit({ label: 'Restores the text as it came', text: raw, refits: true }),
  });
}

/** Pasted text has no file name, but its description tells it from other work. */
function nameFor(text: string): string {
  const reading = read(text);
  const description = reading.status === 'template' ? at(reading.template.data, 'description') : undefined;
  const words = typeof description === 'string' ? description.trim().replace(/\s+/g, ' ') : '';
  if (words.length <= MAX_NAME_LENGTH) return words || 'Pasted template';
  return `${words.slice(0, MAX_NAME_LENGTH).replace(/ \S*$/, '')}…`;
}
