/** What the canvas and the inspector both show of a group. */
import './members.css';
import { LogIn, Minus, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { losesChosenMembers } from '../../hot/edits';
import { fileOf, innermost, type Members, type ResourceInstance } from '../../hot/stack';
import { counted, formatNumber } from '../../hot/words';
import { goInside, removeFromGroup, setGroupSize, stepGroupSize } from '../../store';
import { IconButton } from './Button';
import { REPEATABLE } from './repeated-input';

export interface GroupProps {
  readonly group: ResourceInstance;
  readonly members: Members;
}

const MOST_REMOVED = 8;

/** The count, to be stepped or typed. A group that is sized by a list or map only says its count. */
export function SizeControl({ group: { name }, members: { count, sizing } }: GroupProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  if (!sizing)
    return (
      <span className="soft">{count === undefined ? 'Count not known yet' : counted(count, 'member')}</span>
    );

  const finish = (): void => {
    setTyped(undefined);
    if (typed?.trim() && Number(typed) !== count) setGroupSize(name, Number(typed));
  };
  const { least, most } = sizing;
  return (
    <span className="group-size">
      <IconButton
        {...REPEATABLE}
        icon={Minus}
        label={`One member fewer in ${name}`}
        onClick={() => stepGroupSize(name, -1)}
      />
      <input
        className="input"
        inputMode="numeric"
        aria-label={`Size of ${name}`}
        placeholder="?"
        value={typed ?? count ?? ''}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={finish}
        onKeyDown={({ key }) => {
          if (key === 'Enter') finish();
          if (key === 'Escape') setTyped(undefined);
        }}
      />
      <IconButton
        {...REPEATABLE}
        icon={Plus}
        label={`One member more in ${name}`}
        onClick={() => stepGroupSize(name, 1)}
      />
      {most !== undefined && (
        <span className="soft">
          {least} to {most}
        </span>
      )}
    </span>
  );
}

export function MemberActions({
  group,
  member,
}: {
  readonly group: ResourceInstance;
  readonly member: ResourceInstance;
}): ReactNode {
  const { name } = member;
  return (
    <>
      {fileOf(innermost(member)) !== undefined && (
        <IconButton
          icon={LogIn}
          label={`Go inside member ${name}`}
          onClick={() => goInside(group.name, name)}
        />
      )}
      {losesChosenMembers(group) && (
        <IconButton
          icon={Trash2}
          label={`Remove member ${name}`}
          onClick={() => removeFromGroup(group.name, name)}
        />
      )}
    </>
  );
}

/** Says how many members are not listed, and why. */
export function MemberNotes({ group, members, shown }: GroupProps & { readonly shown: number }): ReactNode {
  const { count, naming, removed } = members;
  const notes = [
    count === 0 && 'It has no members.',
    count === undefined &&
      (shown > 0
        ? 'The count is not known yet. These would be the first.'
        : 'Its members are not known yet.'),
    count !== undefined &&
      count > shown &&
      (shown > 0 ? `${formatNumber(count - shown)} more not shown.` : 'Its members are not known yet.'),
    removed.length > 0 && removedText(removed),
    naming === 'random' && shown > 0 && 'They are numbered here; Heat makes up their names.',
    group.isCreated === false && 'Not created: its condition is false.',
  ].filter(Boolean);
  return notes.length > 0 && <p className="soft member-notes">{notes.join(' ')}</p>;
}

function removedText(names: readonly string[]): string {
  const listed = names.slice(0, MOST_REMOVED).join(', ') + (names.length > MOST_REMOVED ? ', …' : '');
  return names.length === 1 ? `Member ${listed} is removed.` : `Members ${listed} are removed.`;
}

/** If the count is unknown, two members are shown as examples. */
export function membersToShow({ count }: Members, most: number): number {
  return count === undefined ? 2 : most;
}
