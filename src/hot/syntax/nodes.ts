import type { Data, DataList, DataMap, Path, PathSegment, Scalar } from './data';
import type { Range } from './lines';

export type ScalarStyle = 'plain' | 'single' | 'double' | 'literal' | 'folded';

/** A node's range covers its value alone: no anchor, tag, comment or final newline. */
interface BaseNode extends Range {
  readonly anchor?: string | undefined;
}

export interface ScalarNode extends BaseNode {
  readonly kind: 'scalar';
  readonly style: ScalarStyle;
  readonly data: Scalar;
}

export interface AliasNode extends BaseNode {
  readonly kind: 'alias';
  readonly name: string;
  readonly target: Node;
  readonly data: Data;
}

export interface ListNode extends BaseNode {
  readonly kind: 'list';
  readonly flow: boolean;
  readonly members: readonly Member[];
  readonly data: DataList;
}

export interface MapNode extends BaseNode {
  readonly kind: 'map';
  readonly flow: boolean;
  /** The entries as written, with duplicates and `<<`. */
  readonly members: readonly MapEntry[];
  /** The entries that count: the last of each name, and those that `<<` brings in. */
  readonly entries: ReadonlyMap<string, MapEntry>;
  /** Whether `entries` equals `members`: no key is repeated, and nothing is merged in. */
  readonly isAsWritten: boolean;
  readonly data: DataMap;
}

export type CollectionNode = ListNode | MapNode;
export type Node = ScalarNode | AliasNode | CollectionNode;

/** A list item from its dash, or a map entry from its key, to the end of the value. */
export interface Member extends Range {
  /** Just after the dash or colon; undefined in flow collections that have none. */
  readonly lead: number | undefined;
  readonly value: Node;
}

export interface MapEntry extends Member {
  readonly name: string;
  readonly key: Node;
}

export interface Document {
  readonly text: string;
  readonly root: Node;
  readonly isJson: boolean;
  /** An upper bound on the share of the parser's limits that the text uses. Above 1, only a whole parse can tell. */
  readonly limitUsage?: number;
  /** An upper bound on the number of characters in the text that may open an entry. */
  readonly marks?: number;
}

export function isCollection(node: Node): node is CollectionNode {
  return node.kind === 'map' || node.kind === 'list';
}

export function isBlockScalar(node: Node): node is ScalarNode {
  return node.kind === 'scalar' && (node.style === 'literal' || node.style === 'folded');
}

export function throughAlias(node: Node): Node {
  return node.kind === 'alias' ? node.target : node;
}

/** Searching this many members is faster than indexing them. */
const FEW_MEMBERS = 12;

export function memberOf(node: Node, step: PathSegment): Member | undefined {
  const owner = throughAlias(node);
  if (owner.kind === 'map') {
    const isQuicklySearched = owner.isAsWritten && owner.members.length <= FEW_MEMBERS;
    const key = String(step);
    return isQuicklySearched ? owner.members.find(({ name }) => name === key) : owner.entries.get(key);
  }
  return owner.kind === 'list' && typeof step === 'number' ? owner.members[step] : undefined;
}

/** The entry or item at a path, reading through aliases and merges. */
export function memberAt(root: Node, path: Path): Member | undefined {
  let member: Member | undefined;
  for (const step of path) {
    member = memberOf(member?.value ?? root, step);
    if (!member) return undefined;
  }
  return member;
}

export function nodeAt(root: Node, path: Path): Node | undefined {
  return path.length === 0 ? root : memberAt(root, path)?.value;
}

/** Every node as written, parents first. Aliases are not followed. */
export function visit(node: Node, visitor: (node: Node) => void): void {
  visitor(node);
  if (isCollection(node)) for (const member of node.members) visit(member.value, visitor);
}
