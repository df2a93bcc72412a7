import { isFragment, underResourcesKey } from '../../hot/edits';
import { isClientOutput } from '../../hot/failures/client-output';
import { toLf } from '../../hot/files';
import { read } from '../../hot/model';
import { type CleanedPaste, cleanPaste, describeCleaning } from '../../hot/paste';
import { ambiguousRoots, guessEnvironments, placeLooseFiles, rankRoots } from '../../hot/project';
import { NO_FILTER } from '../../hot/topology';
import { joined } from '../../hot/words';
import { applySidecar, type WorkspaceFile } from '../../storage';
import { notePaste } from '../changes/baseline-choice';
import { type Commit, commit } from '../document/commit';
import { addCopies } from '../document/edit';
import { activeRole, projectOf, textsOf } from '../document/project';
import { refusesPaste } from '../document/size-limits';
import { notify, notifyError } from '../notices';
import { snapshotBeforePaste } from '../persistence/paste-snapshot';
import { newFile, openNew, openOnce } from '../persistence/workspaces';
import { activeFile, getState, setState, showOverlay, withActiveFile } from '../state';
import { EMPTY_SELECTION } from '../view/selection';
import { addFiles, putFile } from './add-files';
import { filterCredentials } from './credential-filter';
import { namesAfterPaste, namesForPaste, type PasteNames, stemOf } from './paste-names';
import { type PickedFile, readPickedFiles, withoutTopFolder } from './read-picked';
import { withhold } from './withheld';

const VERDICTS_SHOWN = 3;
/** If no file looks like a template, this many files are cleaned up like a paste to look for one. */
const MESSY_FILES_TRIED = 20;

/** Opens a file, several, a folder or a zip as new work, and shows its root template. */
export async function openFiles(given: readonly (File | PickedFile)[]): Promise<void> {
  if (given.length === 0) return;
  const { files, faults, zip } = await readPickedFiles(given);
  const [only, another] = files;
  const isLoose = zip === undefined && files.every(({ path }) => !path.includes('/'));
  const opened =
    isLoose && only && !another ? await openAlone(only, faults) : await openProject(files, faults, zip);
  if (opened) return;

  const { admitted, withheld } = filterCredentials(files, { admit: putFile, beside: projectOf().files });
  if (admitted.length === 0 && withheld.length > 0) {
    withhold(withheld, faults);
    return;
  }
  const verdicts = isLoose
    ? files.slice(0, VERDICTS_SHOWN).map(whyNoRoot)
    : ['There is no Heat template among these files.'];
  const add = { label: 'Add to this work', run: () => void addFiles(given) };
  notifyError(
    [...faults, ...verdicts].join(' ') || 'There are no files in it.',
    files.length > 0 ? add : undefined,
  );
}

/** A file that comes alone may have come off a web page, so it is cleaned up like a paste. */
async function openAlone(file: WorkspaceFile, faults: readonly string[]): Promise<boolean> {
  if (whyNoRoot(file)) return false;
  const cleaned = cleanPaste(file.text);
  const files = [{ ...file, text: cleaned.text }] as const;
  await openOnce({ name: stemOf(file.path), files, root: file.path, environments: [] });
  reportCleaning(file.text, cleaned, faults);
  return true;
}

/** The files of a project are somebody's source, so none is altered. */
async function openProject(
  given: readonly WorkspaceFile[],
  faults: readonly string[],
  zip?: string,
): Promise<boolean> {
  const [folder, unwrapped] = withoutTopFolder(given);
  const saved = applySidecar(unwrapped);
  const texts = textsOf(saved.files);
  const ranked = rankRoots(texts);
  const root =
    saved.root ??
    ranked[0]?.path ??
    saved.files.slice(0, MESSY_FILES_TRIED).find((file) => !whyNoRoot(file))?.path;
  if (root === undefined) return false;

  const environments = saved.environments ?? guessEnvironments(texts, root);
  const isLoose = zip === undefined && given.every(({ path }) => !path.includes('/'));
  const places = placeLooseFiles({ files: texts, root, environments }, isLoose ? [...texts.keys()] : [], [
    root,
    ...environments,
  ]);
  const placed = saved.files.map((file) => ({ ...file, path: places.get(file.path) ?? file.path }));
  const { admitted, withheld } = filterCredentials(placed, { admit: putFile, root });
  const rootFile = admitted.find(({ path }) => path === root);
  if (!rootFile) return false;

  const work = {
    name: saved.name ?? folder ?? zip ?? stemOf(root),
    files: [rootFile, ...admitted.filter((file) => file !== rootFile)],
    root,
    environments: environments.filter((path) => admitted.some((file) => file.path === path)),
  } as const;
  if (saved.root !== undefined) openNew(work.name, work.files, root, work.environments);
  else if ((await openOnce(work)) === 'new' && ambiguousRoots(ranked).length > 0)
    setState({ session: { rootCandidates: ambiguousRoots(ranked) } });

  const problems = [...faults, ...(saved.fault ? [saved.fault] : [])];
  if (withheld.length > 0) withhold(withheld, problems);
  else if (problems.length > 0) notifyError(problems.join(' '));
  else offerCleaning();
  return true;
}

function offerCleaning(): void {
  const { path, text } = activeFile();
  const cleaned = activeRole() === 'template' ? cleanPaste(text) : undefined;
  if (cleaned?.removed.length)
    notify(`${path} is as it came, with ${joined(cleaned.removed)}.`, {
      label: 'Clean up',
      run: () => commit({ label: 'Cleans up', text: cleaned.text, refits: true }),
    });
}

/**
 * Handles text pasted or dropped on the canvas. Resources are added to the template, and a whole template is
 * opened.
 */
export function pasteOnCanvas(pasted: string): void {
  if (refusesPaste(pasted)) return;
  if (isClientOutput(pasted)) {
    showOverlay({ kind: 'failures', printed: pasted });
    return;
  }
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
    notifyError(fault);
    return;
  }
  const { name, path } = namesForPaste(raw, cleaned.text);
  openNew(name, [newFile(path, cleaned.text)]);
  reportCleaning(raw, cleaned);
}

/** Handles a paste over the editor's whole text, as one undo step. The canvas is laid out afresh. */
export function pasteOverAll(raw: string): void {
  if (refusesPaste(raw)) return;
  // Only templates are cleaned up, since the clean-up would mistake a script's own heredoc for a wrapper.
  if (activeRole() !== 'template') {
    if (raw !== activeFile().text) snapshotBeforePaste();
    commit({ label: 'Pastes', text: raw });
    return;
  }
  const cleaned = cleanPaste(raw);
  if (cleaned.text === activeFile().text) return;
  snapshotBeforePaste();
  const replaced = activeFile().text;

  const pasted = read(cleaned.text);
  const hasPicture =
    pasted.status === 'broken' ? pasted.damage === 'flattened' : pasted.status === 'template';
  const positions = hasPicture ? {} : undefined;
  const names = hasPicture ? namesAfterPaste(getState().workspace, raw, cleaned.text) : undefined;
  const isPasted = commit(
    {
      label: 'Pastes a template',
      text: cleaned.text,
      positions,
      refits: true,
      workspace: names && renamedRoot(names),
    },
    { shown: { selection: EMPTY_SELECTION, filter: NO_FILTER } },
    // A file with another path gets another editor, which has to take over the focus.
    names && { shown: { editorCue: { kind: 'cursor', range: { start: 0, end: 0 }, focus: true } } },
  );
  if (!isPasted) return;
  notePaste(replaced);
  reportCleaning(raw, cleaned);
}

function renamedRoot({ name, path }: PasteNames): Commit['workspace'] {
  const { workspace } = getState();
  return {
    name,
    root: path,
    active: path,
    files: withActiveFile(workspace, { path, view: undefined }).files,
  };
}

/** Takes the fix that is offered for what clean-up found unclear, as one undo step. */
export function acceptFix(): void {
  const { drawing } = getState().shown;
  const fix = drawing?.analysis.pasteProblem?.fix;
  if (!fix) return;
  if (drawing.text !== activeFile().text)
    notifyError('The text has changed since this fix was worked out. Try it again.');
  else commit({ label: fix.label, text: fix.text, refits: drawing.fileGraph.nodes.length === 0 });
}

function whyNoRoot({ path, text, form }: WorkspaceFile): string | undefined {
  return form.encoding === 'binary'
    ? `${path} is a binary file, not text.`
    : whyNotOpened(cleanPaste(text).text, path);
}

/** A template with broken YAML does open: the editor is the place to mend it. */
function whyNotOpened(text: string, subject: string): string | undefined {
  const reading = read(text);
  if (reading.status === 'empty') return `${subject} is empty${text.trim() ? ', apart from comments' : ''}.`;
  return reading.status === 'foreign' ? reading.message.replace(/^This/, () => subject) : undefined;
}

/** Reports the clean-up together with the files that were left out, since only one notice shows at a time. */
function reportCleaning(raw: string, cleaned: CleanedPaste, faults: readonly string[] = []): void {
  const say = faults.length > 0 ? notifyError : notify;
  if (cleaned.removed.length > 0)
    say([...faults, describeCleaning(cleaned)].join(' '), {
      label: 'Undo clean-up',
      run: () => commit({ label: 'Restores the text as it came', text: raw, refits: true }),
    });
  else if (faults.length > 0) say(faults.join(' '));
}
