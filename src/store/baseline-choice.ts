/** Baselines that take a look into templates to choose. */
import { read } from '../hot/model';
import { rankRoots } from '../hot/project';
import type { Baseline, Workspace } from '../storage';
import { displaceBaseline, replaceBaseline } from './baseline';
import { useChanges } from './changes-state';
import { type Picked, takeIn, withoutTopFolder } from './intake';
import { complain } from './notices';
import { projectOf, textsOf } from './project';
import { activeFile, getState } from './state';

export async function compareWithFiles(given: readonly (File | Picked)[]): Promise<void> {
  if (given.length === 0) return;
  const { id } = getState().workspace;
  const { files, faults, zip } = await takeIn(given);
  const { workspace } = getState();
  if (workspace.id !== id) return;
  const [folder, unwrapped] = withoutTopFolder(files);
  const texts = textsOf(unwrapped);
  const root = texts.has(workspace.root) ? workspace.root : rankRoots(texts)[0]?.path;
  if (root === undefined) {
    complain([...faults, 'There is no Heat template among these files, so the baseline stays.'].join(' '));
    return;
  }
  // A template that comes alone is another version of the root, and has the workspace's other files.
  const whole = texts.size > 1 ? { files: texts, root } : withRootText(workspace, texts.get(root) ?? '');
  replaceBaseline({ label: folder ?? zip ?? root, environments: [], ...whole });
  if (faults.length > 0) complain(faults.join(' '));
}

function withRootText(workspace: Workspace, text: string): Pick<Baseline, 'files' | 'root'> {
  return { files: new Map(projectOf(workspace).files).set(workspace.root, text), root: workspace.root };
}

/** A paste over the root that has little in common with it opens another stack, and is no change to this one. */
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
