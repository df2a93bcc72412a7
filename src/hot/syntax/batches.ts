import type { Change } from './changes';
import { isScalar, samePath } from './data';
import type { Habits } from './habits';
import { isBlank, isComment, lineAt } from './lines';
import { type Document, isCollection, nodeAt } from './nodes';
import { planChange } from './plan';
import { refine } from './refine';
import type { Splice } from './splice';

/** Most of an edit's time goes to parsing, so changes that do not affect each other form a batch with one parse. */

/**
 * Groups consecutive changes of one kind: a new name and its references, the parts of a deletion, or the resources of a
 * paste.
 */
export function batchesOf(changes: readonly Change[]): Change[][] {
  const batches: Change[][] = [];
  for (const change of changes) {
    const batch = batches.at(-1);
    if (batch?.[0] && areAlike(batch[0], change)) batch.push(change);
    else batches.push([change]);
  }
  return batches;
}

function areAlike(a: Change, b: Change): boolean {
  if (a.op === 'set' && b.op === 'rename') return isScalar(a.value) && !a.inserts;
  if (a.op !== 'set' || b.op !== 'set') return a.op === b.op;
  if (a.inserts || b.inserts) return false;
  return (isScalar(a.value) && isScalar(b.value)) || samePath(a.path.slice(0, -1), b.path.slice(0, -1));
}

/** The splices for a whole batch. Returns undefined if one of its changes needs to see the result of another. */
export function planBatch(
  document: Document,
  batch: readonly Change[],
  habits: Habits,
): Splice[] | undefined {
  const { text, root } = document;
  const splices: Splice[] = [];
  // Through aliases, several paths can lead to one scalar, which must be written only once.
  const places = new Set<unknown>();
  for (const change of batch.flatMap((whole) => refine(root, whole))) {
    const old = nodeAt(root, change.path);
    if (change.op === 'set' && old?.kind !== 'scalar' && !appendsEntry(document, change)) return undefined;
    const parent = nodeAt(root, change.path.slice(0, -1));
    if (change.op === 'remove' && parent && isCollection(parent) && parent.flow) {
      // Which commas go depends on the members that are left.
      if (places.has(parent)) return undefined;
      places.add(parent);
    }
    const place = old ?? JSON.stringify(change.path);
    if (places.has(place)) continue;
    places.add(place);
    const planned = planChange(document, change, { text, habits, compact: false });
    if ('ok' in planned) return undefined;
    for (const splice of planned) splices.push(splice);
  }
  splices.sort((a, b) => a.start - b.start);
  return splices.some((splice, index) => collide(text, splice, splices[index + 1])) ? undefined : splices;
}

function appendsEntry({ text, root }: Document, change: Change & { op: 'set' }): boolean {
  const parent = nodeAt(root, change.path.slice(0, -1));
  const isNew = nodeAt(root, change.path) === undefined;
  return isNew && parent?.kind === 'map' && !parent.flow && !change.before && text.endsWith('\n');
}

/**
 * Whether two splices must be made one after the other. They may overlap, or delete neighbouring lines, and then a
 * blank line beside both may have to go too.
 */
function collide(text: string, first: Splice, next: Splice | undefined): boolean {
  if (!next) return false;
  if (first.end > next.start) return true;
  const deletesLines = first.start < first.end && text[first.end - 1] === '\n';
  const isGap = (offset: number): boolean =>
    offset >= 0 && offset < text.length && isBlank(lineAt(text, offset));
  const between = text.slice(first.end, next.start);
  if (between !== '')
    return deletesLines && between.split('\n').every((line) => isBlank(line) || isComment(line));
  return deletesLines && (isGap(first.start - 1) || (!isGap(first.start) && isGap(next.end)));
}
