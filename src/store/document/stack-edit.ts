/** Commits an edit that writes to whichever files it takes, as one undo step. */
import type { StackEdited } from '../../hot/edits';
import { resourceId } from '../../hot/graph';
import { newPathError } from '../../hot/project';
import type { Stack } from '../../hot/stack';
import { type Refusal, refuse } from '../../hot/syntax';
import { counted } from '../../hot/words';
import type { Point } from '../../layout';
import type { Workspace } from '../../storage';
import { newFile } from '../persistence/workspaces';
import { fileAt, getState, withFile } from '../state';
import { selectionOf } from '../view/selection';
import { commit } from './commit';
import { drawnTopStack } from './drop-plans';
import { positionsForAdded } from './new-positions';
import { flushPendingInput } from './pending-input';

/** The notice spells out this many side effects. The Changes panel lists them all. */
const MAX_NAMED = 4;

/**
 * If it is refused, the refusal is returned for the caller to show. A resource that it adds is selected, and goes to
 * the point `at`, so the top template must then be on show.
 */
export function commitStackEdit(
  change: (top: Stack, text: string) => StackEdited | Refusal,
  at?: Point,
): Refusal | undefined {
  flushPendingInput();
  const { workspace, shown } = getState();
  const [top, root] = [drawnTopStack(), fileAt(workspace, shown.drawing?.top)];
  if (!top || !root || shown.drawing?.analysis.status !== 'template') return refuse('Fix the YAML first.');
  const result = change(top, root.text);
  if (!result.ok) return result;
  const newPaths = [...result.texts.keys()].filter((path) => !fileAt(workspace, path));
  const taken = workspace.files.map(({ path }) => path);
  for (const path of newPaths) {
    const fault =
      top.tree.textOf(path) === undefined
        ? newPathError(path, taken)
        : `${path} is not among the files of this workspace, so it cannot be edited.`;
    if (fault) return refuse(fault);
  }

  const { label, sideEffects, texts, added } = result;
  const [first, ...others] = workspace.files;
  const grown: Workspace = {
    ...workspace,
    files: [first, ...others, ...newPaths.map((path) => newFile(path, '', root.form))],
  };
  const edited = [...texts].reduce((all, [path, text]) => withFile(all, path, { text }), grown);
  const rest = sideEffects.length - MAX_NAMED;
  const more = rest > 0 ? [`Changes lists ${counted(rest, 'more effect')}.`] : [];
  const text = [`${label}.`, ...sideEffects.slice(0, MAX_NAMED), ...more].join(' ');
  const canvasPositions = added === undefined ? undefined : positionsForAdded({ added: [added] }, at);
  commit(
    { label, workspace: edited, canvasPositions },
    { notice: { tone: 'info', text } },
    added !== undefined && {
      shown: {
        selection: selectionOf('resources', added),
        cueWhenDrawn: { kind: 'show', ids: [resourceId(added)] },
      },
    },
  );
  return undefined;
}
