import { insertInBlock, removeFromBlock, replaceInBlock, type Writing } from './block';
import { type Change, type SetChange, withValue } from './changes';
import { type Data, formatPath, type Path } from './data';
import { insertInFlow, removeFromFlow, replaceInFlow } from './flow';
import { lineNumberOf, type Range } from './lines';
import {
  type CollectionNode,
  type Document,
  isCollection,
  type Member,
  memberOf,
  type Node,
  visit,
} from './nodes';
import { type Refusal, refuse } from './refusal';
import { renderKey } from './render';
import { renderAlone } from './source';
import { insertion, type Splice } from './splice';

export type Planned = readonly Splice[] | Refusal;

interface Place {
  readonly parent: CollectionNode;
  readonly member: Member;
}

/** The splices for one change. They are only trusted once the result has been parsed and compared. */
export function planChange(document: Document, change: Change, writing: Writing): Planned {
  const trail = follow(document, change);
  if ('ok' in trail) return trail;
  if (change.op === 'set') return planSet(document, change, trail, writing);

  const place = trail[change.path.length - 1];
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
          text: renderKey(change.name, writing.habits, parent.flow, was),
        };
      });
  }
  if (parent.members.length === 1) {
    return replace(document, trail.at(-2), parent.kind === 'map' ? {} : [], writing);
  }
  const { text } = document;
  return (
    anchorInUse(document, member.value, member) ??
    (parent.flow
      ? removeFromFlow(text, parent, member)
      : removeFromBlock(text, parent, member, change.withComment === true))
  );
}

/** The members along a change's path, as far as they are written there. */
function follow({ text, root }: Document, change: Change): Place[] | Refusal {
  const trail: Place[] = [];
  let node = root;
  for (const [depth, step] of change.path.entries()) {
    if (node.kind === 'alias') return shared(text, change.path.slice(0, depth), `*${node.name}`, node.target);
    const member = memberOf(node, step);
    if (!member || !isCollection(node)) break;
    const members: readonly Member[] = node.members;
    if (!members.includes(member)) {
      const overrides = change.op === 'set' && depth === change.path.length - 1;
      return overrides ? trail : shared(text, change.path.slice(0, depth + 1), 'a << merge', member);
    }
    trail.push({ parent: node, member });
    node = member.value;
  }
  return trail;
}

function shared(text: string, path: Path, through: string, origin: Range): Refusal {
  const line = lineNumberOf(text, origin.start);
  return refuse(
    `${formatPath(path)} comes from line ${line} through ${through}. Change it there, or write it out here.`,
    line,
  );
}

function planSet(document: Document, change: SetChange, trail: readonly Place[], writing: Writing): Planned {
  const place = trail.at(-1);
  const node = place?.member.value ?? document.root;
  const missing = change.path.slice(trail.length);
  const [step, ...below] = missing;
  const verbatim = { ...writing, source: change.source };
  if (step === undefined) return replace(document, place, change.value, verbatim);

  if (node.kind === 'list' && step !== node.members.length) {
    return refuse(
      `${formatPath(change.path.slice(0, trail.length))} is a list of ${node.members.length}, and has no item ${step}.`,
    );
  }
  if (!isCollection(node) && node.data !== null) {
    return refuse(
      `${formatPath(change.path.slice(0, trail.length))} is a single value, so nothing can be set inside it.`,
    );
  }
  // `{}`, `[]` and nothing at all are placeholders, not a liking for brackets.
  if (!isCollection(node) || node.members.length === 0) {
    return replace(document, place, withValue(node.data, missing, change.value), writing);
  }

  const value = withValue(undefined, below, change.value);
  const before =
    node.kind === 'map' ? node.members.findIndex(({ name }) => change.before?.includes(name)) : -1;
  const index = before === -1 ? node.members.length : before;
  const key = node.kind === 'map' ? String(step) : step;
  return node.flow
    ? insertInFlow(writing, node, index, key, value)
    : insertInBlock(below.length === 0 ? verbatim : writing, node, index, key, value, trail.length);
}

/** Without a place, it is the root that is replaced. */
function replace(document: Document, place: Place | undefined, value: Data, writing: Writing): Planned {
  const { text, root } = document;
  if (!place) {
    const written = renderAlone(value, writing.habits);
    if (root.start < root.end) return [{ start: root.start, end: root.end, text: written.trimEnd() }];
    return [insertion(text.length, /(^|\n)$/.test(text) ? written : `\n${written}`)];
  }
  const { parent, member } = place;
  const inner = isCollection(member.value) ? member.value.members : [];
  for (const lost of inner) {
    const refusal = anchorInUse(document, lost.value, member.value);
    if (refusal) return refusal;
  }
  return (parent.flow ? replaceInFlow : replaceInBlock)(writing, parent, member, value);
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
