import { isFragment, underResourcesKey } from '../hot/edits';
import { decodeFile, toLf } from '../hot/files';
import { read } from '../hot/model';
import { type Cleaned, cleanPaste, describeCleaning } from '../hot/paste';
import { at } from '../hot/syntax';
import type { WorkspaceFile } from '../storage';
import { backUp } from './backup';
import { commit } from './commit';
import { addCopies } from './editing';
import { causeOf, complain, notify } from './notices';
import { NOTHING } from './selection';
import { activeFile, getState } from './state';
import { DEFAULT_PATH, newFile, openNew } from './workspaces';

/** Twenty times what Heat accepts by default; past it a file is surely something else. */
const MAX_FILE_BYTES = 10 * 2 ** 20;
const MAX_NAME_LENGTH = 40;

/** Opens files as a new workspace that shows the first template among them. */
export async function openFiles(picked: readonly File[]): Promise<void> {
  const results = await Promise.all(picked.map(readFile));
  const faults = results.filter((result) => typeof result === 'string');
  const files = withDistinctPaths(results.filter((result) => typeof result !== 'string'));
  const verdicts: string[] = [];
  for (const root of unnamedFirst(files)) {
    const cleaned = cleanPaste(root.text);
    const verdict = whyNotOpened(cleaned.text, root.path);
    if (verdict) {
      verdicts.push(verdict);
      continue;
    }
    const others = files.filter((file) => file !== root);
    openNew(root.path.replace(/\.\w+$/, ''), [{ ...root, text: cleaned.text }, ...others]);
    reportCleaning(root.text, cleaned, faults);
    return;
  }
  if (picked.length > 0) complain([...faults, ...verdicts].join(' '));
}

/** Text pasted or dropped on the canvas: resources join the template, and a whole template opens. */
export function pasteOnCanvas(pasted: string): void {
  const raw = underResourcesKey(toLf(pasted));
  const cleaned = cleanPaste(raw);
  if (isFragment(cleaned.text)) {
    const before = activeFile().text;
    addCopies(cleaned.text);
    if (cleaned.removed.length > 0 && activeFile().text !== before) notify(describeCleaning(cleaned));
    return;
  }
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

  const pasted = read(cleaned.text);
  const hasPicture =
    pasted.status === 'broken' ? pasted.damage === 'flattened' : pasted.status === 'template';
  const positions = hasPicture ? {} : undefined;
  commit({ label: 'Pastes a template', text: cleaned.text, positions, refits: true }, { selection: NOTHING });
  reportCleaning(raw, cleaned);
}

/** Takes the fix that is offered for what clean-up found unclear, as one undo step. */
export function acceptFix(): void {
  const { drawing } = getState();
  const fix = drawing?.analysis.doubt?.fix;
  if (!fix) return;
  if (drawing.text !== activeFile().text)
    complain('The text has changed since this fix was worked out. Try it again.');
  else commit({ label: fix.label, text: fix.text, refits: drawing.graph.nodes.length === 0 });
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

/** A file that another names is a nested template or a script, and so not the one to start from. */
function unnamedFirst(files: readonly WorkspaceFile[]): WorkspaceFile[] {
  const isNamed = (file: WorkspaceFile): boolean =>
    files.some((other) => other !== file && other.text.includes(file.path));
  return files.toSorted((a, b) => Number(isNamed(a)) - Number(isNamed(b)));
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

/** There is one notice at a time, so it also tells of the files that were left out. */
function reportCleaning(raw: string, cleaned: Cleaned, faults: readonly string[] = []): void {
  const say = faults.length > 0 ? complain : notify;
  if (cleaned.removed.length > 0)
    say([...faults, describeCleaning(cleaned)].join(' '), {
      label: 'Undo clean-up',
      run: () => commit({ label: 'Restores the text as it came', text: raw, refits: true }),
    });
  else if (faults.length > 0) say(faults.join(' '));
}

/** Pasted text has no file name, but its description tells it from other work. */
function nameFor(text: string): string {
  const reading = read(text);
  const description = reading.status === 'template' ? at(reading.template.data, 'description') : undefined;
  const words = typeof description === 'string' ? description.trim().replace(/\s+/g, ' ') : '';
  if (words.length <= MAX_NAME_LENGTH) return words || 'Pasted template';
  return `${words.slice(0, MAX_NAME_LENGTH).replace(/ \S*$/, '')}…`;
}
