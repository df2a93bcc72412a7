import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GraphNode } from '../../hot/graph';
import { isGroup } from '../../hot/kinds';
import { isExpanded, toggleMembers, useStore } from '../../store';
import { ErrorBoundary, FailureStrip } from '../kit/ErrorBoundary';
import { MemberList } from './MemberList';

/** The count on a stacked card. A group's opens the list of its members. */
export function GroupCount({ node }: { readonly node: GraphNode }): ReactNode {
  const { name, count, type } = node;
  const isOpen = useStore((state) => isExpanded(state, name));
  if (!count) return null;
  if (!isGroup(type))
    return (
      <span className="node-count" title={count.detail}>
        ×{count.text}
      </span>
    );
  return (
    <>
      <button
        type="button"
        className="node-count nodrag"
        aria-label={`×${count.text}: members of ${name}`}
        aria-expanded={isOpen}
        title={[isOpen ? 'Hide its members' : 'Show its members, or change the count', count.detail ?? []]
          .flat()
          .join('\n')}
        onClick={(event) => {
          event.stopPropagation();
          toggleMembers(name);
        }}
        onDoubleClick={(event) => event.stopPropagation()}
        onKeyDown={(event) => ['Enter', ' '].includes(event.key) && event.stopPropagation()}
      >
        ×{count.text}
        <ChevronDown />
      </button>
      {isOpen && (
        <ErrorBoundary subject="The list of members" fallback={FailureStrip}>
          <MemberList name={name} />
        </ErrorBoundary>
      )}
    </>
  );
}
