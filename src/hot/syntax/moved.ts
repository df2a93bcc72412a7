import type { DataList, DataMap } from './data';
import { entriesOf } from './entries';
import type { ListNode, MapEntry, MapNode, Member, Node } from './nodes';

/**
 * A node of an earlier text, shifted by some characters. The node must hold no anchor or alias. A keystroke shifts
 * everything after it, so a collection's members are shifted only when they are read.
 */
export function moved(node: Node, by: number): Node {
  if (node instanceof MovedMap) return new MovedMap(node.origin, node.by + by);
  if (node instanceof MovedList) return new MovedList(node.origin, node.by + by);
  if (node.kind === 'map') return new MovedMap(node, by);
  if (node.kind === 'list') return new MovedList(node, by);
  const [start, end] = [node.start + by, node.end + by];
  if (node.kind === 'alias') return { ...node, start, end };
  return { kind: 'scalar', style: node.style, data: node.data, start, end, anchor: node.anchor };
}

/** The key is the node's data, which a shifted node shares with the original. */
const linked = new WeakMap<DataMap | DataList, boolean>();

/** Whether a node is or holds an anchor or an alias. */
export function isLinked(node: Node): boolean {
  if (node.kind === 'alias' || node.anchor) return true;
  if (node.kind === 'scalar') return false;
  const answer =
    linked.get(node.data) ??
    (node.kind === 'map'
      ? node.members.some(({ key, value }) => isLinked(key) || isLinked(value))
      : node.members.some(({ value }) => isLinked(value)));
  linked.set(node.data, answer);
  return answer;
}

export function movedItem({ start, lead, end }: Member, by: number, value: Node): Member {
  return { start: start + by, lead: lead && lead + by, end: end + by, value };
}

export function movedEntry(
  entry: MapEntry,
  by: number,
  key: Node = moved(entry.key, by),
  value: Node = moved(entry.value, by),
): MapEntry {
  const { name, start, lead, end } = entry;
  return { name, key, lead: lead && lead + by, value, start: start + by, end: end + by };
}

class MovedMap implements MapNode {
  readonly kind = 'map';
  readonly flow: boolean;
  readonly data: DataMap;
  readonly start: number;
  readonly end: number;
  private movedMembers: readonly MapEntry[] | undefined;
  private movedEntries: ReadonlyMap<string, MapEntry> | undefined;

  constructor(
    readonly origin: MapNode,
    readonly by: number,
  ) {
    this.flow = origin.flow;
    this.data = origin.data;
    this.start = origin.start + by;
    this.end = origin.end + by;
  }

  get members(): readonly MapEntry[] {
    this.movedMembers ??= this.origin.members.map((entry) => movedEntry(entry, this.by));
    return this.movedMembers;
  }

  get isAsWritten(): boolean {
    return this.origin.isAsWritten;
  }

  get entries(): ReadonlyMap<string, MapEntry> {
    this.movedEntries ??= entriesOf(this.members);
    return this.movedEntries;
  }
}

class MovedList implements ListNode {
  readonly kind = 'list';
  readonly flow: boolean;
  readonly data: DataList;
  readonly start: number;
  readonly end: number;
  private movedMembers: readonly Member[] | undefined;

  constructor(
    readonly origin: ListNode,
    readonly by: number,
  ) {
    this.flow = origin.flow;
    this.data = origin.data;
    this.start = origin.start + by;
    this.end = origin.end + by;
  }

  get members(): readonly Member[] {
    const { origin, by } = this;
    this.movedMembers ??= origin.members.map((item) => movedItem(item, by, moved(item.value, by)));
    return this.movedMembers;
  }
}
