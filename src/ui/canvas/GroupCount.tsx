import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GraphNode } from '../../hot/graph';
import { isGroup } from '../../hot/kinds';
import { originOf } from '../../hot/topology';
import { getState, isExpanded, shownScope, showScope, toggleMembers, useStore } from '../../store';
import { ErrorBoundary, FailureStrip } from '../kit/ErrorBoundary';
import { MemberList } from './MemberList';

interface GroupCountProps {
  readonly count: string;
  /** What the card stands for the members or copies of. */
  readonly group: GraphNode | undefined;
}

/** The count on a stacked card. A group's opens the list of its members. */
export function GroupCount({ count, group }: GroupCountProps): ReactNode {
  const isOpen = useStore(
    (state) =>
      group !== undefined && isExpanded(state, group.name) && shownScope(state)?.id === originOf(group).scope,
  );
  const detail = group?.count?.detail;
  if (!group || !isGroup(group.type))
    return (
      <span className="node-count" title={detail}>
        ×{count}
      </span>
    );
  const { name } = group;
  return (
    <>
      <button
        type="button"
        className="node-count nodrag"
        aria-label={`×${count}: members of ${name}`}
        aria-expanded={isOpen}
        title={[isOpen ? 'Hide its members' : 'Show its members, or change the count', detail ?? []]
          .flat()
          .join('\n')}
        onClick={(event) => {
          event.stopPropagation();
          if (showScope(originOf(group).scope) && isExpanded(getState(), name) === isOpen)
            toggleMembers(name);
        }}
        onDoubleClick={(event) => event.stopPropagation()}
        onKeyDown={(event) => ['Enter', ' '].includes(event.key) && event.stopPropagation()}
      >
        ×{count}
        <ChevronDown />
      </button>
      {isOpen && (
        <ErrorBoundary subject="The list of members" fallback={FailureStrip}>
          <MemberList node={group} />
        </ErrorBoundary>
      )}
    </>
  );
}
