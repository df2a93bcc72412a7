import { Link, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { StackSummary } from '../../../protocol';
import { showOverlay, useCloud } from '../../../store';
import { listStacks } from '../../../store/cloud/connection';
import { summariseStatus } from '../../../store/cloud/progress';
import { fetchRunning, linkRunning, openRunning, type RunningStack } from '../../../store/cloud/running';
import { isBusy } from '../../../store/cloud/timeline';
import { Button, IconButton } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { OptionLabel } from '../../kit/Menu';
import { Paged } from '../../kit/Paged';
import { SearchBox } from '../../kit/SearchBox';
import { StatusBadge } from '../../kit/StatusBadge';
import { timeAgo } from '../../kit/time-ago';
import { CloudAndProject, LaunchErrorNote, Waiting } from './parts';
import { useAction, useRequest } from './useRequest';

/** With more stacks than this, the list gets a search box. */
const FEW = 8;
/** Milliseconds until a list with a stack under way is read again. */
const PAUSE = 3000;

/** The project's stacks, to open, link to the work on show, or delete. */
export function StackList({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [{ value: stacks, launchError }, askAgain] = useRequest(listStacks);
  const [query, setQuery] = useState('');
  const [taking, run] = useAction();
  const body = useRef<HTMLUListElement>(null);
  useEffect(() => {
    if (!stacks?.some(isBusy)) return;
    const timer = setTimeout(() => askAgain('keep'), PAUSE);
    return () => clearTimeout(timer);
  }, [stacks, askAgain]);

  const take = (stack: StackSummary, use: (running: RunningStack) => void): void =>
    run(async () => {
      const running = await fetchRunning(stack);
      // The user has closed the list, and may be typing again.
      if (!body.current) return;
      onClose();
      use(running);
    });
  const wanted = query.trim().toLowerCase();
  const shown = stacks?.filter(({ name }) => name.toLowerCase().includes(wanted)) ?? [];

  return (
    <Dialog title="Stacks" wide onClose={onClose}>
      <p className="soft">
        In <CloudAndProject />. A stack opens as new work; your present work and the files on disk stay as
        they are.
      </p>
      {stacks && (stacks.length > FEW || query !== '') && (
        <SearchBox label="Find a stack" value={query} onChange={setQuery} />
      )}
      {!stacks && !launchError && <Waiting>Asking Heat…</Waiting>}
      {taking.isBusy && <Waiting>Fetching the stack’s files…</Waiting>}
      {launchError && <LaunchErrorNote launchError={launchError} onRetry={askAgain} />}
      {taking.launchError && <LaunchErrorNote launchError={taking.launchError} />}
      {stacks && shown.length === 0 && (
        <p>{stacks.length === 0 ? 'This project has no stacks yet.' : `No stack matches “${query}”.`}</p>
      )}
      <ul ref={body} className="work-list stack-list" aria-label="Stacks">
        <Paged items={shown}>
          {(stack) => (
            <StackRow
              key={stack.id}
              stack={stack}
              isDisabled={taking.isBusy}
              onTake={(use) => take(stack, use)}
            />
          )}
        </Paged>
      </ul>
    </Dialog>
  );
}

interface StackRowProps {
  readonly stack: StackSummary;
  readonly isDisabled: boolean;
  readonly onTake: (use: (running: RunningStack) => void) => void;
}

function StackRow({ stack, isDisabled, onTake }: StackRowProps): ReactNode {
  const { name, id, created, updated, reason } = stack;
  const isLinked = useCloud(({ link }) => link?.id === id);
  const age = `${updated ? 'Updated' : 'Created'} ${timeAgo(Date.parse(updated ?? created))}`;
  return (
    <li aria-label={name}>
      <OptionLabel label={name} detail={isLinked ? `${age} · linked to this work` : age} />
      <span title={reason}>
        <StatusBadge {...summariseStatus(stack)} />
      </span>
      <Button aria-label={`Open ${name}`} disabled={isDisabled} onClick={() => onTake(openRunning)}>
        Open
      </Button>
      <Button
        icon={Link}
        aria-label={`Link ${name} to this work`}
        title={`Watch ${name} on this work’s canvas, and update it from these files`}
        disabled={isDisabled || isLinked}
        onClick={() => onTake(linkRunning)}
      >
        Link
      </Button>
      <IconButton
        icon={Trash2}
        label={`Delete ${name}`}
        disabled={isDisabled}
        onClick={() => showOverlay({ kind: 'delete-stack', stack })}
      />
    </li>
  );
}
