import { blockEnd, type Document, isCollection, memberAt, nodeAt, type Path } from '../syntax';
import type { Fix, FixRisk } from './rule';

/**
 * A fix that removes a member. `--fix` runs unattended, so a member that holds a comment is left for its author to
 * remove.
 */
export function removeFix(document: Document, path: Path, label: string, risk: FixRisk): Fix | undefined {
  return holdsComment(document, path) ? undefined : { label, changes: [{ op: 'remove', path }], risk };
}

/** Whether a comment stands in a member, beside it or indented beneath it. A `#` in quoted text may count too. */
export function holdsComment({ text, root }: Document, path: Path): boolean {
  const member = memberAt(root, path);
  const parent = nodeAt(root, path.slice(0, -1));
  if (!member || !parent) return false;
  const end = isCollection(parent) && parent.flow ? member.end : blockEnd(text, member);
  return /\s#/.test(text.slice(member.start, end));
}
