import { emptyBlock, insertInBlock, removeFromBlock, replaceInBlock, type WriteOptions } from './block';
import { type Change, type RemoveChange, type SetChange, withValue } from './changes';
import { blockEnd, strayComments } from './comments';
import { at, type Data, formatPath, isList, type Path, type PathSegment } from './data';
import { hasComments, insertInFlow, removeFromFlow, replaceInFlow } from './flow';
import { beginsLine, columnOf, lineEnd, lineNumberOf, type Range } from './lines';
import {
  type CollectionNode,
  type Document,
  isCollection,
  type Member,
  memberAt,
  memberOf,
  type Node,
  visit,
} from './nodes';
import { type Refusal, refuse } from './refusal';
import { renderKey } from './render';
import { memberSource, renderAlone } from './source';
import { deletion, insertion, type Splice } from './splice';

export type SplicePlan = readonly Splice[] | Refusal;

interface ChangeTarget {
  readonly parent: CollectionNode;
  readonly member: Member;
}

/** The splices for one change. They are only trusted once the result has been parsed and compared. */
export function planChange(document: Document, change: Change, options: WriteOptions): SplicePlan {
  const resourcePath = follow(document, change);
  if ('ok' in resourcePath) return resourcePath;
  if (change.op === 'set') return planSet(document, change, resourcePath, options);

  const place = resourcePath[change.path.length - 1];
  if (!place) return refuse(`There is no ${formatPath(change.path)}.`);
  const { parent, member } = place;
  if (change.op === 'rename') {
    if (parent.kind !== 'map') return refuse(`${formatPath(change.path)} has no name.`);
    return parent.members
      .filter((entry) => entry.name === String(change.path.at(-1)))
      .map(({ key }) => {
        const was = key.kind === 'scalar' ? key.style : undefined;
        return {
          start: key.start,
          end: key.end,
          text: renderKey(change.name, options.habits, parent.flow, was),
        };
      });
  }
  return (
    anchorInUse(document, member.value, member) ??
    planRemove(document, change, place, resourcePath.at(-2), options)
  );
}

function planRemove(
  document: Document,
  change: RemoveChange,
  { parent, member }: ChangeTarget,
  holder: ChangeTarget | undefined,
  options: WriteOptions,
): SplicePlan {
  const { text, root } = document;
  const isOnly = parent.members.length === 1;
  if (parent.flow && (!isOnly || hasComments(text, parent))) return removeFromFlow(text, parent, member);

  const target = memberAt(root, change.emptiedBy ?? change.path) ?? member;
  const withComment = change.withComment === true;
  const strays = (start: number): string[] => {
    const lines = strayComments(text, { start, end: blockEnd(text, member) }, target, withComment);
    // If the comments stayed where they are, they could become lines of a block scalar above.
    const margin = ' '.repeat(columnOf(text, member.start));
    return options.compact ? lines.map((line) => margin + line.trimStart()) : lines;
  };
  if (!isOnly)
    return removeFromBlock(options, parent, member, withComment && target === member, strays(member.start));
  if (holder && !parent.flow && beginsLine(text, member.start))
    return emptyBlock(text, holder.member, member, strays(holder.member.start));
  return replace(document, holder, parent.kind === 'map' ? {} : [], options);
}

/** The members along a change's path, as far as they are written there. */
function follow({ text, root }: Document, change: Change): ChangeTarget[] | Refusal {
  const resourcePath: ChangeTarget[] = [];
  let node = root;
  for (const [depth, step] of change.path.entries()) {
    if (node.kind === 'alias') {
      const anchor = text.lastIndexOf(`&${node.name}`, node.target.start);
      return shared(text, change.path.slice(0, depth), `*${node.name}`, anchor);
    }
    const member = memberOf(node, step);
    if (!member || !isCollection(node)) break;
    if (isMergedInto(node, member)) {
      const overrides = change.op === 'set' && depth === change.path.length - 1;
      return overrides
        ? resourcePath
        : shared(text, change.path.slice(0, depth + 1), 'a << merge', member.start);
    }
    resourcePath.push({ parent: node, member });
    node = member.value;
  }
  return resourcePath;
}

/** A rename asks this of a section once for each reference, so its members are searched only if it has a merge. */
function isMergedInto(node: Node, member: Member): boolean {
  return node.kind === 'map' && !node.isAsWritten && !node.members.some((written) => written === member);
}

function shared(text: string, path: Path, through: string, origin: number): Refusal {
  const line = lineNumberOf(text, origin);
  return refuse(
    `${formatPath(path)} comes from line ${line} through ${through}. Change it there, or write it out here.`,
    line,
  );
}

function planSet(
  document: Document,
  change: SetChange,
  followed: readonly ChangeTarget[],
  options: WriteOptions,
): SplicePlan {
  const resourcePath = change.inserts ? followed.slice(0, change.path.length - 1) : followed;
  const place = resourcePath.at(-1);
  const node = place?.member.value ?? document.root;
  const step = change.path[resourcePath.length];
  if (step === undefined)
    return replace(document, place, change.value, { ...options, source: change.source });

  for (let depth = resourcePath.length; depth < change.path.length && !change.inserts; depth++) {
    const [listPath, item] = [change.path.slice(0, depth), change.path[depth]];
    const list = at(document.root.data, ...listPath) ?? (typeof item === 'number' ? [] : null);
    if (isList(list) && item !== list.length)
      return refuse(`${formatPath(listPath)} is a list of ${list.length}, and has no item ${item}.`);
  }
  if (!isCollection(node) && node.data !== null) {
    return refuse(
      `${formatPath(change.path.slice(0, resourcePath.length))} is a single value, so nothing can be set inside it.`,
    );
  }
  // An empty `{}`, `[]` or value is a placeholder, and does not show that the author prefers brackets.
  if (!isCollection(node) || (node.members.length === 0 && !hasComments(document.text, node))) {
    const path = node.kind === 'map' ? change.path.with(resourcePath.length, String(step)) : change.path;
    const { value, source } = liftTo(resourcePath.length, { ...change, path }, options);
    return replace(document, place, value, { ...options, source });
  }

  const { value, source, comments } = liftTo(resourcePath.length + 1, change, options);
  const before =
    node.kind === 'map' ? node.members.findIndex(({ name }) => change.before?.includes(name)) : Number(step);
  const index = before === -1 ? node.members.length : before;
  const key: PathSegment = node.kind === 'map' ? String(step) : step;
  return node.flow
    ? insertInFlow({ ...options, source }, node, index, key, value)
    : insertInBlock({ ...options, source, comments }, node, index, key, value, resourcePath.length);
}

/** Rewrites a change so that it sets the missing ancestor whose path has the given length. */
function liftTo(length: number, change: SetChange, options: WriteOptions): SetChange {
  const step = change.path.at(-1);
  if (step === undefined || change.path.length <= length) return change;
  const source =
    change.source === undefined ? undefined : memberSource(step, change.value, change, options.habits);
  const value = withValue(undefined, [step], change.value);
  return liftTo(length, { op: 'set', path: change.path.slice(0, -1), value, source }, options);
}

/** Replaces the value at a target, or the root if there is no target. */
function replace(
  document: Document,
  place: ChangeTarget | undefined,
  value: Data,
  options: WriteOptions,
): SplicePlan {
  const { text, root } = document;
  if (!place) {
    const written = renderAlone(value, options.habits);
    if (root.start < root.end) return [{ start: root.start, end: root.end, text: written.trimEnd() }];
    return [insertion(text.length, /(^|\n)$/.test(text) ? written : `\n${written}`)];
  }
  const { parent, member } = place;
  const inner = isCollection(member.value) ? member.value.members : [];
  for (const lost of inner) {
    const refusal = anchorInUse(document, lost.value, member.value);
    if (refusal) return refusal;
  }
  const splices = (parent.flow ? replaceInFlow : replaceInBlock)(options, parent, member, value);
  return options.compact ? [...withoutTag(text, member), ...splices] : splices;
}

/** A tag such as `!!str` would retype the new value. */
function withoutTag(text: string, { start, lead = start, value }: Member): Splice[] {
  const tag = / !\S*/.exec(text.slice(lead, Math.min(value.start, lineEnd(text, lead))).replace(/#.*/, ''));
  return tag ? [deletion(lead + tag.index, lead + tag.index + tag[0].length)] : [];
}

function anchorInUse({ text, root }: Document, lost: Node, range: Range): Refusal | undefined {
  const anchors = new Set<string>();
  visit(lost, ({ anchor }) => anchor && anchors.add(anchor));
  if (anchors.size === 0) return undefined;
  let refusal: Refusal | undefined;
  visit(root, (node) => {
    if (node.kind !== 'alias' || !anchors.has(node.name) || node.end <= range.end) return;
    const line = lineNumberOf(text, node.start);
    refusal ??= refuse(`This holds the anchor &${node.name}, which line ${line} still uses.`, line);
  });
  return refusal;
}
