import {
  consequencesOfRemoving,
  copyResources,
  disconnectAsDrawn,
  edit,
  type Intent,
  ownParts,
  pasteResources,
  remove,
  withBelongings,
} from '../../hot/edits';
import { resourceId, resourceName } from '../../hot/graph';
import type { Section, Template } from '../../hot/model';
import { type Refusal, refuse } from '../../hot/syntax';
import { sharingNote } from '../../hot/topology';
import type { Point } from '../../layout';
import { notifyError } from '../notices';
import { fileAt, getState, showOverlay, withFile } from '../state';
import { notifyRefusal } from '../view/refusals';
import { shownScope } from '../view/scopes';
import { EMPTY_SELECTION, resourcesIn, type Selection, selectionOf } from '../view/selection';
import { commit } from './commit';
import { positionsForAdded, positionsForCopies } from './new-positions';
import { drawnGraph, editActive, readActive } from './source';

export interface EditOptions {
  /** Where the middle of the first new resource goes, on the canvas. */
  readonly at?: Point | undefined;
  /** What to select afterwards. By default the first new resource if it was placed, else no change. */
  readonly select?: Selection | 'new' | undefined;
  /** Edits to other files, by path, that belong to the same undo step. */
  readonly others?: ReadonlyMap<string, Intent> | undefined;
}

/** Carries out an intent as one undo step. If it is refused, the refusal is returned for the caller to show. */
export function tryEdit(intent: Intent, { at, select, others }: EditOptions = {}): Refusal | undefined {
  const done = editActive(intent);
  if (!done.ok) return done;
  let { workspace } = getState();
  for (const [path, other] of others ?? []) {
    const edited = edit(fileAt(workspace, path)?.text ?? '', other);
    if (!edited.ok) return refuse(`In ${path}: ${edited.reason}`);
    workspace = withFile(workspace, path, { text: edited.text });
  }
  const [first] = done.added;
  const selectsNew = select === 'new' || (select === undefined && at !== undefined);
  const created = selectsNew && first !== undefined ? selectionOf('resources', first) : undefined;
  const chosen = select === 'new' ? undefined : select;
  commit(
    {
      label: done.label,
      text: done.source,
      canvasPositions: positionsForAdded(done, at),
      workspace: others?.size ? workspace : undefined,
    },
    {
      shown: { selection: chosen ?? created ?? getState().shown.selection },
      ...(done.hasSideEffects && { notice: { tone: 'info', text: `${done.label}.` } }),
    },
    first !== undefined && { shown: { cueWhenDrawn: { kind: 'show', ids: done.added.map(resourceId) } } },
  );
  return undefined;
}

/** Like `tryEdit`, but shows a refusal as a notice. Returns whether the edit was made. */
export function applyEdit(intent: Intent, options?: EditOptions): boolean {
  const refusal = tryEdit(intent, options);
  if (refusal) notifyRefusal(refusal);
  return !refusal;
}

/** Gives the file on show a text that has been worked out and previewed, as one undo step. */
export function rewriteActive(label: string, text: string): void {
  commit({ label, text });
}

/** Returns the section and the names of the entries that a selection stands for. */
export function entriesIn(selection: Selection): { section: Section; names: string[] } {
  const { declaration } = selection;
  return declaration
    ? { section: declaration.section, names: [declaration.name] }
    : { section: 'resources', names: resourcesIn(selection, getState().shown.drawing?.fileGraph) };
}

/** Deletes the selection. It asks first if something refers to it or could go with it, or if its file is shared. */
export function askToDelete(selection: Selection = getState().shown.selection): void {
  const { section, names } = entriesIn(selection);
  const reading = readActive();
  const isReferredTo =
    reading.status === 'template' && consequencesOfRemoving(reading.template, section, names).length > 0;
  const isShared = names.length > 0 && sharingNote(shownScope()) !== undefined;
  const hasParts =
    reading.status === 'template' && section === 'resources' && ownParts(reading.template, names).length > 0;
  if (isReferredTo || isShared || hasParts) showOverlay({ kind: 'delete', selection });
  else deleteNow(selection);
}

/** Deletes the selection, and the resources named in `along`, as one undo step. */
export function deleteNow(selection: Selection, along: readonly string[] = []): void {
  const { section, names: selected } = entriesIn(selection);
  const names = [...selected, ...along];
  const wires = wiresIn(selection, names);
  if (names.length === 0 && wires.length === 0) return;
  applyEdit(
    (draft) => {
      const unwired = wires.length > 0 ? disconnectAsDrawn(drawnGraph, wires)(draft) : '';
      return names.length > 0 ? remove(section, names)(draft) : unwired;
    },
    { select: EMPTY_SELECTION },
  );
}

/**
 * Returns the wires to remove. Deleting a stand-in or stub removes its wires. A deleted resource's wires are left
 * out, since they go with the resource.
 */
function wiresIn({ nodes, edges }: Selection, deleted: readonly string[]): string[] {
  const isDeleted = (id: string): boolean => deleted.some((name) => resourceId(name) === id);
  const isOutsider = (id: string): boolean => nodes.includes(id) && resourceName(id) === undefined;
  return (getState().shown.drawing?.fileGraph.edges ?? [])
    .filter(
      ({ id, from, to }) => (edges.includes(id) || isOutsider(to)) && !isDeleted(from) && !isDeleted(to),
    )
    .flatMap(({ id, copies = [] }) => [id, ...copies]);
}

/** Returns the selected resources as YAML, or undefined if none is selected or the text cannot be read. */
export function selectionAsYaml(
  widen = (_: Template, names: readonly string[]): readonly string[] => names,
): string | undefined {
  const { names } = entriesIn({ ...getState().shown.selection, declaration: undefined });
  if (names.length === 0) return undefined;
  const reading = readActive();
  if (reading.status === 'template')
    return copyResources(reading.document, reading.template, widen(reading.template, names));
  notifyError('Fix the YAML first: resources cannot be copied out of text that cannot be read.');
  return undefined;
}

export function duplicateSelection(): void {
  const yaml = selectionAsYaml(withBelongings);
  if (yaml !== undefined) addCopies(yaml);
}

/** Adds copied resources and selects them. Copies of what is on the canvas keep its arrangement. */
export function addCopies(yaml: string): void {
  const done = editActive(pasteResources(yaml));
  if (!done.ok) {
    notifyRefusal(done);
    return;
  }
  const selection = selectionOf('resources', ...done.added);
  commit(
    { label: done.label, text: done.source, canvasPositions: positionsForCopies(getState(), yaml, done) },
    { shown: { selection, cueWhenDrawn: { kind: 'show', ids: selection.nodes } } },
  );
}
