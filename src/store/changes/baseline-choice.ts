/** Chooses a baseline from picked files, or after a paste. */
import { formsOf } from '../../hot/files';
import { read } from '../../hot/model';
import { rankRoots } from '../../hot/project';
import type { Baseline, Workspace, WorkspaceFile } from '../../storage';
import { projectOf, textsOf } from '../document/project';
import { notifyError } from '../notices';
import { filterCredentials } from '../opening/credential-filter';
import { type PickedFile, readPickedFiles, withoutTopFolder } from '../opening/read-picked';
import { withhold } from '../opening/withheld';
import { activeFile, getState } from '../state';
import { displaceBaseline, replaceBaseline, setBaseline } from './baseline';
import { useChanges } from './state';

export async function compareWithFiles(given: readonly (File | PickedFile)[]): Promise<void> {
  if (given.length === 0) return;
  const { id } = getState().workspace;
  const { files, faults, zip } = await readPickedFiles(given);
  const { workspace } = getState();
  if (workspace.id !== id) return;
  const [folder, unwrapped] = withoutTopFolder(files);
  const texts = textsOf(unwrapped);
  const root = texts.has(workspace.root) ? workspace.root : rankRoots(texts)[0]?.path;
  if (root === undefined) {
    notifyError([...faults, 'There is no Heat template among these files, so the baseline stays.'].join(' '));
    return;
  }
  const origin = folder ?? zip ?? root;
  const label = root === workspace.root || origin === root ? origin : `${root} in ${origin}`;
  const { admitted, withheld } = filterCredentials(unwrapped, {
    admit: (file) => addToBaseline(file, label),
    source: 'baseline',
    root,
  });
  // A template that comes alone is another version of the root, and has the workspace's other files.
  const whole =
    texts.size > 1
      ? { files: textsOf(admitted), forms: formsOf(admitted), root }
      : withRootText(workspace, texts.get(root) ?? '');
  replaceBaseline({ label, environments: [], ...whole });
  if (withheld.length > 0) withhold(withheld, [`Changes are now counted from ${label}.`, ...faults]);
  else if (faults.length > 0) notifyError(faults.join(' '));
}

function addToBaseline(file: WorkspaceFile, label: string): void {
  const { baseline, values } = useChanges.getState();
  // Another baseline may have been chosen since the file was left out.
  if (baseline?.label !== label) return;
  const files = new Map(baseline.files).set(file.path, file.text);
  setBaseline({ ...baseline, files, forms: { ...baseline.forms, ...formsOf([file]) } }, values);
}

function withRootText(workspace: Workspace, text: string): Pick<Baseline, 'files' | 'root'> {
  return { files: new Map(projectOf(workspace).files).set(workspace.root, text), root: workspace.root };
}

/** If a paste over the root shares few resources with the baseline, it is another stack, and becomes the baseline. */
export function notePaste(replaced: string): void {
  const { workspace } = getState();
  const { baseline } = useChanges.getState();
  if (!baseline || workspace.active !== workspace.root) return;
  const { text } = activeFile();
  const [names, oldNames] = [text, baseline.files.get(baseline.root) ?? ''].map(resourceNames);
  const shared = names?.filter((name) => oldNames?.includes(name)) ?? [];
  if (!names || shared.length * 2 > Math.min(names.length, oldNames?.length ?? 0)) return;
  displaceBaseline(baseline, replaced);
}

function resourceNames(text: string): string[] | undefined {
  const reading = read(text);
  return reading.status === 'template' ? [...reading.template.resources.keys()] : undefined;
}
