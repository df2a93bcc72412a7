import type { Document, MapEntry, Member, Node, Path, PathSegment } from '../syntax';
import { type CollectionNode, isCollection, type ScalarNode } from '../syntax/nodes';

/** A key or a scalar value, with its position in the document's tree. */
export interface Word {
  readonly node: ScalarNode;
  /** For a key, this is the path of the key's value. */
  readonly path: Path;
  readonly isKey: boolean;
  readonly member: Member;
  readonly parent: CollectionNode;
}

/** Returns the word that contains or touches an offset, or undefined in a comment or in white space. */
export function wordAt({ root }: Document, offset: number): Word | undefined {
  const holds = ({ start, end }: Node): boolean => start <= offset && offset <= end && start < end;
  const path: PathSegment[] = [];
  for (let parent = root; isCollection(parent); ) {
    const index = parent.members.findLastIndex(({ start }) => start <= offset);
    const member: (Member & Partial<MapEntry>) | undefined = parent.members[index];
    if (!member) break;
    const { key, name, value } = member;
    path.push(name ?? index);
    if (key?.kind === 'scalar' && holds(key)) return { node: key, path, isKey: true, member, parent };
    if (value.kind === 'scalar' && holds(value)) return { node: value, path, isKey: false, member, parent };
    parent = value;
  }
  return undefined;
}
