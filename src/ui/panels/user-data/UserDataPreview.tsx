import './user-data.css';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { resourceName } from '../../../hot/graph';
import { placeName } from '../../../hot/model';
import { hasUserData, memberNames, type Span, userDataOf } from '../../../hot/preview';
import { goToPath, previewUserData, useStore } from '../../../store';
import { IconButton } from '../../kit/Button';
import { useStack } from '../../kit/reading';

/** As many as Heat allows in a stack. */
const MOST_MEMBERS = 1000;

const MARK_WORDS = { substituted: 'From', unknown: 'Not known yet. From', hidden: 'Hidden. From' } as const;

/** The user data that a server will get. It follows the selection from server to server. */
export function UserDataPreview({ resource }: { readonly resource: string }): ReactNode {
  const stack = useStack();
  const selected = useStore(({ selection }) => resourceName(selection.nodes[0] ?? ''));
  const isServerSelected =
    stack !== undefined && selected !== undefined && hasUserData(stack.template, selected);
  useEffect(() => {
    if (isServerSelected) previewUserData(selected);
  }, [isServerSelected, selected]);

  const [wanted, setWanted] = useState('');
  const evaluator = stack && hasUserData(stack.template, resource) ? stack.evaluator : undefined;
  const members = evaluator && memberNames(evaluator, resource, MOST_MEMBERS);
  const member = members?.includes(wanted) ? wanted : members?.[0];
  const data = evaluator && userDataOf(evaluator, resource, member);

  return (
    <section className="user-data" aria-label="User data">
      <div className="user-data-heading">
        <h2 className="truncated">User data of {resource}</h2>
        {members && (
          <select
            className="input"
            aria-label="Member"
            value={member}
            onChange={({ target }) => setWanted(target.value)}
          >
            {members.map((name) => (
              <option key={name} value={name}>
                Member {name}
              </option>
            ))}
          </select>
        )}
        <IconButton icon={X} label="Close user data" onClick={() => previewUserData(undefined)} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus. */}
      <div className="user-data-parts" tabIndex={0}>
        <p className="soft">
          {!data
            ? 'Select a server, or a group of servers.'
            : data.parts.length > 0
              ? data.note
              : `${resource} has no user_data.`}
        </p>
        {data?.parts.map(({ title, path, spans }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: one config may be two parts, and none has state.
          <div key={index}>
            <h3>
              <button type="button" title="Go to its text" onClick={() => goToPath(path)}>
                {title}
              </button>
            </h3>
            <pre>{spans.map(spanView)}</pre>
          </div>
        ))}
      </div>
    </section>
  );
}

function spanView({ text, mark, path }: Span, index: number): ReactNode {
  if (!mark || !path) return text;
  return (
    // biome-ignore lint/a11y/useValidAnchor: a button could not wrap from line to line with the text around it.
    <a
      key={index}
      href="#source"
      data-mark={mark}
      title={`${MARK_WORDS[mark]} ${placeName(path)}`}
      onClick={(event) => {
        event.preventDefault();
        goToPath(path);
      }}
    >
      {text}
    </a>
  );
}
