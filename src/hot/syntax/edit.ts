import { batchesOf, planBatch } from './batches';
import { type Change, changeData } from './changes';
import { commentsAt } from './comments';
import { at, type Data, equal, formatPath, type Path } from './data';
import type { Parsed } from './fault';
import { type Habits, habitsOf } from './habits';
import { lineNumberOf } from './lines';
import { type Document, nodeAt, visit } from './nodes';
import { parse } from './parse';
import { planChange } from './plan';
import { refine } from './refine';
import { type Refusal, refuse } from './refusal';
import { withChanges } from './revision';
import { sourceAt } from './source';
import { applySplices, type Splice } from './splice';

export type ApplyResult = { readonly ok: true; readonly document: Document } | Refusal;

/**
 * Makes the changes, in order, by splicing the text. The result reads back as exactly the intended
 * data, or the edit is refused. The text must have LF line ends.
 */
export function applyChanges(
  original: Document,
  changes: readonly Change[],
  habits: Habits = habitsOf(original),
): ApplyResult {
  let document = original;
  let intended = original.root.data;

  for (const batch of batchesOf(changes.map((change) => withSourceText(original, change)))) {
    const before = intended;
    intended = withChanges(before, batch);
    const result = applyBatch(document, batch, { before, intended }, habits);
    if (!result.ok) return result;
    document = result.document;
  }
  if (original.isJson && !document.isJson)
    return refuse(`The new ${formatPath(changes[0]?.path ?? [])} cannot be written as JSON.`);
  if (equal(document.root.data, intended)) return { ok: true, document };
  return sideEffect(original, document) ?? cannotWrite(changes[0]?.path ?? []);
}

function withSourceText(document: Document, change: Change): Change {
  if (change.op !== 'set' || !change.sourcePath) return change;
  const source = sourceAt(document, change.sourcePath);
  const beside = change.takesComment ? commentsAt(document, change.sourcePath)?.beside : undefined;
  return beside && !source?.includes(beside.trim())
    ? { ...change, source, comments: { above: [], beside } }
    : { ...change, source };
}

/** The intended data before and after a batch of changes. */
interface IntendedData {
  readonly before: Data;
  readonly intended: Data;
}

/** Applies a batch with one parse if that gives the intended data, and otherwise each half of it in turn. */
function applyBatch(
  start: Document,
  batch: readonly Change[],
  { before, intended }: IntendedData,
  habits: Habits,
): ApplyResult {
  const splices = planBatch(start, batch, habits);
  const parsed = splices && parseSpliced(start, splices);
  if (parsed?.ok && equal(parsed.document.root.data, intended)) return parsed;
  if (batch.length > 1) {
    const [first, second] = [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)];
    const midway = withChanges(before, first);
    const half = applyBatch(start, first, { before, intended: midway }, habits);
    return half.ok ? applyBatch(half.document, second, { before: midway, intended }, habits) : half;
  }

  let document = start;
  // Beneath an alias, an earlier change to the anchor may have done this one's work.
  const pending = batch.filter(
    (change) => change.op === 'set' || !equal(parentIn(start.root.data, change), parentIn(intended, change)),
  );
  for (const part of pending.flatMap((change) => refine(start.root, change))) {
    const result = applyOne(document, part, habits);
    if (!result.ok) return result;
    document = result.document;
  }
  return { ok: true, document };
}

/** The most duplicates of one key that an edit removes. Each of them takes a parse. */
const MAX_DUPLICATES = 20;

function applyOne(document: Document, change: Change, habits: Habits, duplicates = 0): ApplyResult {
  const intended = changeData(parentIn(document.root.data, change) ?? null, {
    ...change,
    path: change.path.slice(-1),
  });
  const attempts =
    change.op === 'set' && (change.source !== undefined || change.comments)
      ? [change, { ...change, source: undefined, comments: undefined }]
      : [change];
  for (const compact of [false, true]) {
    for (const attempt of attempts) {
      const planned = planChange(document, attempt, { text: document.text, habits, compact });
      if ('ok' in planned) return planned;
      const parsed = parseSpliced(document, planned);
      if (!parsed.ok && parsed.fault.isLimit)
        return refuse(`The change would take the file past a limit. ${parsed.fault.message}`);
      if (!parsed.ok) continue;
      if (equal(parentIn(parsed.document.root.data, change), intended)) return parsed;
      if (duplicates < MAX_DUPLICATES && uncoveredDuplicate(document, parsed.document, change))
        return applyOne(parsed.document, change, habits, duplicates + 1);
      if (sideEffect(document, parsed.document)) return parsed;
    }
  }
  return cannotWrite(change.path);
}

function parseSpliced(document: Document, splices: readonly Splice[]): Parsed {
  const written = splices.reduce((sum, { text }) => sum + text.length, 0);
  return parse(applySplices(document.text, splices), document, written);
}

/** The collection that a change is made in. */
function parentIn(data: Data, { path }: Change): Data | undefined {
  return at(data, ...path.slice(0, -1));
}

/** When a key is written twice, removing the last makes the earlier one count, so that has to be removed too. */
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
