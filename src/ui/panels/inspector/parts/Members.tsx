import './members.css';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { type MemberView, memberViews } from '../../../../hot/preview';
import type { ResourceInstance } from '../../../../hot/stack';
import { Button } from '../../../kit/Button';
import {
  type GroupProps,
  MemberActions,
  MemberNotes,
  membersToShow,
  SizeControl,
} from '../../../kit/members';
import { useStack } from '../../../kit/reading';
import { Section } from './Section';

const FIRST_PAGE = 5;
const PAGE = 50;

/** Lists a group's members, each with the values that it gets. It renders nothing for any other resource. */
export function Members({ name }: { readonly name: string }): ReactNode {
  const stack = useStack();
  const group = stack?.resource(name);
  return group?.members && <MemberList key={name} group={group} members={group.members} />;
}

function MemberList({ group, members }: GroupProps): ReactNode {
  const [most, setMost] = useState(FIRST_PAGE);
  const views = useMemo(() => memberViews(members, membersToShow(members, most)), [members, most]);
  return (
    <Section title="Members" action={<SizeControl group={group} members={members} />}>
      <ul className="members">
        {views.map((view) => (
          <Member key={view.branch.name} group={group} view={view} />
        ))}
      </ul>
      <MemberNotes group={group} members={members} shown={views.length} />
      {views.length === most && (members.count ?? 0) > most && (
        <Button look="link" onClick={() => setMost(most + PAGE)}>
          Show more members
        </Button>
      )}
    </Section>
  );
}

function Member({ group, view }: { readonly group: ResourceInstance; readonly view: MemberView }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { branch, caption, values, omitted } = view;
  return (
    <li>
      <div className="link">
        <button type="button" aria-expanded={isOpen} title={caption} onClick={() => setOpen(!isOpen)}>
          <ChevronRight />
          <span className="chip member-name truncated">{branch.name}</span>{' '}
          <span className="truncated">{caption}</span>
        </button>
        <MemberActions group={group} member={branch} />
      </div>
      {isOpen && (
        <dl>
          <div>
            <dt>type</dt>
            <dd>{branch.type ?? 'not known yet'}</dd>
          </div>
          {values.map(({ place, text, varies }) => (
            <div key={place} data-varies={varies}>
              <dt>{place}</dt>
              <dd title={text}>{text}</dd>
            </div>
          ))}
          {omitted > 0 && (
            <div>
              <dt>and</dt>
              <dd>{omitted} more</dd>
            </div>
          )}
        </dl>
      )}
    </li>
  );
}
