import './member-list.css';
import { useReactFlow } from '@xyflow/react';
import { type KeyboardEvent, type ReactNode, type SyntheticEvent, useEffect, useMemo, useRef } from 'react';
import type { GraphNode } from '../../hot/graph';
import { memberViews } from '../../hot/preview';
import { memberMarkId, toggleMembers } from '../../store';
import { type GroupProps, MemberActions, MemberNotes, membersToShow, SizeControl } from '../kit/members';
import { useStack } from '../kit/reading';
import { StatusMark } from '../kit/StatusBadge';

/** More would hide too much of the drawing. The inspector lists the rest. */
const MOST_DRAWN = 10;
/** Keeps the list clear of the zoom buttons and the minimap. */
const BOTTOM_MARGIN = 64;

const keepFromCard = (event: SyntheticEvent): void => event.stopPropagation();

/** Lists a group's members beneath its card. The list lies over the drawing, so that no node has to move for it. */
export function MemberList({ node }: { readonly node: GraphNode }): ReactNode {
  const stack = useStack();
  const group = stack?.resource(node.name);
  if (group?.members) return <MemberPopover id={node.id} group={group} members={group.members} />;
  return group && <p className="member-popover">An environment maps its type to one that has no members.</p>;
}

function MemberPopover({ id, group, members }: GroupProps & { readonly id: string }): ReactNode {
  const popover = useRef<HTMLElement>(null);
  const flow = useReactFlow();
  const views = useMemo(() => memberViews(members, membersToShow(members, MOST_DRAWN)), [members]);

  useEffect(() => {
    const [own, canvas] = [popover.current, popover.current?.closest('.canvas')].map((each) =>
      each?.getBoundingClientRect(),
    );
    const hidden = own && canvas ? own.bottom - canvas.bottom + BOTTOM_MARGIN : 0;
    const { x, y, zoom } = flow.getViewport();
    // A card that only scrolls back into the page must not pull the view along.
    if (hidden > 0 && popover.current?.closest('.react-flow__node')?.contains(document.activeElement))
      void flow.setViewport({ x, y: y - hidden, zoom });
  }, [flow]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (['Enter', ' ', 'Escape'].includes(event.key)) event.stopPropagation();
    if (event.key !== 'Escape') return;
    popover.current?.closest<HTMLElement>('.react-flow__node')?.focus();
    toggleMembers(group.name);
  };

  return (
    <section
      ref={popover}
      className="member-popover nodrag nopan"
      aria-label={`Members of ${group.name}`}
      title=""
      onClick={keepFromCard}
      onDoubleClick={keepFromCard}
      onKeyDown={onKeyDown}
    >
      <SizeControl group={group} members={members} />
      <ul>
        {views.map((view) => (
          <li
            key={view.branch.name}
            data-member={view.branch.name}
            title={view.values.map(({ place, text }) => `${place}: ${text}`).join('\n')}
          >
            <span className="chip member-name truncated">{view.branch.name}</span>
            <span className="member-caption truncated">{view.caption}</span>
            <StatusMark of={[memberMarkId(id, view.branch.name)]} />
            <MemberActions group={group} member={view.branch} />
          </li>
        ))}
      </ul>
      <MemberNotes group={group} members={members} shown={views.length} />
    </section>
  );
}
