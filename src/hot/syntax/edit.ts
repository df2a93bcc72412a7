import { type Change, changeData } from './changes';
import { at, type Data, equal, formatPath, isScalar, type Path } from './data';
import { type Habits, habitsOf } from './habits';
import { lineNumberOf } from './lines';
import { type Document, nodeAt, visit } from './nodes';
import { parse } from './parse';
import { planChange } from './plan';
import { refine } from './refine';
import { type Refusal, refuse } from './refusal';
import { sourceAt } from './source';
import { applySplices, type Splice } from './splice';

export type Edited = { readonly ok: true; readonly document: Document } | Refusal;

/**
 * Makes the changes, in order, by splicing the text. The result reads back as exactly the intended
 * data, or the edit is refused. The text must have LF line ends.
 */
export function applyChanges(original: Document, changes: readonly Change[]): Edited {
  const habits = habitsOf(original);
  let document = original;
  let intended = original.root.data;

  for (const batch of batches(changes.map((change) => spelt(original, change)))) {
    intended = batch.reduce(changeData, intended);
    const result = applyBatch(document, batch, intended, habits);
    if (!result.ok) return result;
    document = result.document;
  }
  if (original.isJson && !document.isJson)
    return refuse(`The new ${formatPath(changes[0]?.path ?? [])} cannot be written as JSON.`);
  if (equal(document.root.data, intended)) return { ok: true, document };
  return sideEffect(original, document) ?? cannotWrite(changes[0]?.path ?? []);
}

function spelt(document: Document, change: Change): Change {
  return change.op === 'set' && change.speltAs
    ? { ...change, source: sourceAt(document, change.speltAs) }
    : change;
}

/** A run of scalars, such as all the references to a renamed resource, can share one parse. */
function batches(changes: readonly Change[]): Change[][] {
  const setsScalar = (change: Change | undefined): boolean =>
    change?.op === 'set' && isScalar(change.value) && !change.inserts;
  const result: Change[][] = [];
  for (const change of changes) {
    const last = result.at(-1);
    if (last && setsScalar(last[0]) && setsScalar(change)) last.push(change);
    else result.push([change]);
  }
  return result;
}

function applyBatch(start: Document, batch: readonly Change[], intended: Data, habits: Habits): Edited {
  const together = batch.length > 1 ? replaceScalars(start, batch, habits) : undefined;
  if (together && batch.every((change) => holds(together, change, intended)))
    return { ok: true, document: together };

  let document = start;
  for (const change of batch) {
    // Beneath an alias, an earlier change to the anchor may have done this one's work.
    if (change.op !== 'set' && holds(document, change, intended)) continue;
    for (const part of refine(document.root, change)) {
      const result = applyOne(document, part, habits);
      if (!result.ok) return result;
      document = result.document;
    }
  }
  return { ok: true, document };
}

function replaceScalars(document: Document, batch: readonly Change[], habits: Habits): Document | undefined {
  const splices = new Map<number, readonly Splice[]>();
  for (const change of batch.flatMap((whole) => refine(document.root, whole))) {
    const old = nodeAt(document.root, change.path);
    if (old?.kind !== 'scalar') return undefined;
    if (splices.has(old.start)) continue;
    const planned = planChange(document, change, { text: document.text, habits, compact: false });
    if ('ok' in planned) return undefined;
    splices.set(old.start, planned);
  }
  const parsed = parse(applySplices(document.text, [...splices.values()].flat()));
  return parsed.ok ? parsed.document : undefined;
}

function applyOne(document: Document, change: Change, habits: Habits): Edited {
  const intended = changeData(document.root.data, change);
  const attempts =
    change.op === 'set' && (change.source !== undefined || change.comments)
      ? [change, { ...change, source: undefined, comments: undefined }]
      : [change];
  for (const compact of [false, true]) {
    for (const attempt of attempts) {
      const planned = planChange(document, attempt, { text: document.text, habits, compact });
      if ('ok' in planned) return planned;
      const parsed = parse(applySplices(document.text, planned));
      if (!parsed.ok) continue;
      if (holds(parsed.document, change, intended)) return parsed;
      if (uncoveredDuplicate(document, parsed.document, change))
        return applyOne(parsed.document, change, habits);
      if (sideEffect(document, parsed.document)) return parsed;
    }
  }
  return cannotWrite(change.path);
}

/** Whether the collection that a change is made in is as intended. */
function holds(document: Document, { path }: Change, intended: Data): boolean {
  const parent = path.slice(0, -1);
  return equal(at(document.root.data, ...parent), at(intended, ...parent));
}

/** Removing a key that is written twice brings the earlier one to light. */
function uncoveredDuplicate(before: Document, after: Document, { op, path }: Change): boolean {
  const isKey = typeof path.at(-1) === 'string';
  return (
    op === 'remove' &&
    isKey &&
    after.text.length < before.text.length &&
    nodeAt(after.root, path) !== undefined
  );
}

/** Names the alias through which an edit to an anchor reached further than was meant. */
function sideEffect(before: Document, after: Document): Refusal | undefined {
  const anchored = new Map<string, Data>();
  visit(after.root, ({ anchor, data }) => anchor && anchored.set(anchor, data));
  let refusal: Refusal | undefined;
  visit(before.root, (node) => {
    if (node.kind !== 'alias' || equal(node.data, anchored.get(node.name))) return;
    const line = lineNumberOf(before.text, node.start);
    refusal ??= refuse(
      `That would also change line ${line}, which uses it as *${node.name}. Make this change in the YAML.`,
      line,
    );
  });
  return refusal;
}

function cannotWrite(path: Path): Refusal {
  return refuse(
    `${formatPath(path)} is written in a way that cannot be changed without disturbing its neighbours. Make this change in the YAML.`,
  );
}
