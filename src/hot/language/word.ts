import type { Document, Entry, Member, Node, Path, Step } from '../syntax';
import { type CollectionNode, isCollection, type ScalarNode } from '../syntax/nodes';

/** A key or a scalar value, and where it stands. */
export interface Word {
  readonly node: ScalarNode;
  /** For a key, the path of its value. */
  readonly path: Path;
  readonly isKey: boolean;
  readonly member: Member;
  readonly parent: CollectionNode;
}

/** The word that an offset is in or at either end of. None in a comment or in white space. */
export function wordAt({ root }: Document, offset: number): Word | undefined {
  const holds = ({ start, end }: Node): boolean => start <= offset && offset <= end && start < end;
  const path: Step[] = [];
  for (let parent = root; isCollection(parent); ) {
    const index = parent.members.findLastIndex(({ start }) => start <= offset);
    const member: (Member & Partial<Entry>) | undefined = parent.members[index];
    if (!member) break;
    const { key, name, value } = member;
    path.push(name ?? index);
    if (key?.kind === 'scalar' && holds(key)) return { node: key, path, isKey: true, member, parent };
    if (value.kind === 'scalar' && holds(value)) return { node: value, path, isKey: false, member, parent };
    parent = value;
  }
  return undefined;
}
