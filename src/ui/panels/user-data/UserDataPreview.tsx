import './user-data.css';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { resourceName } from '../../../hot/graph';
import { mayHoldServers, memberNames, serversOf } from '../../../hot/preview';
import { previewUserData, useStore } from '../../../store';
import { IconButton } from '../../kit/Button';
import { useStack } from '../../kit/reading';
import { ServerData } from './ServerData';

/** As many as Heat allows in a stack. */
const MOST_MEMBERS = 1000;

/** The user data that a server will get. It follows the selection from server to server. */
export function UserDataPreview({ resource }: { readonly resource: string }): ReactNode {
  const stack = useStack();
  const selected = useStore(({ shown }) => resourceName(shown.selection.nodes[0] ?? ''));
  const isServerSelected = stack !== undefined && selected !== undefined && mayHoldServers(stack, selected);
  useEffect(() => {
    if (isServerSelected) previewUserData(selected);
  }, [isServerSelected, selected]);

  const [wanted, setWanted] = useState('');
  const holder = stack && mayHoldServers(stack, resource) ? stack : undefined;
  const members = holder && memberNames(holder, resource, MOST_MEMBERS);
  const member = members?.includes(wanted) ? wanted : members?.[0];
  const servers = holder && serversOf(holder, resource, member);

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
        {!servers && <p className="soft">Select a server, or a group of servers.</p>}
        {servers?.length === 0 && (
          <p className="soft">
            No server was found in {resource}. Open its nested template together with this file.
          </p>
        )}
        {servers?.map((server, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: one file may be nested twice, and none has state.
          <ServerData key={index} {...server} />
        ))}
      </div>
    </section>
  );
}
