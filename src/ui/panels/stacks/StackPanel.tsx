import '../changes/changes.css';
import './stack-panel.css';
import { CloudUpload, Trash2, Unlink, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StackDetails } from '../../../protocol';
import { closeSidePanel, showOverlay, useCloud } from '../../../store';
import { forgetStack, type StackLink } from '../../../store/cloud/link';
import { summariseStatus } from '../../../store/cloud/progress';
import { fetchRunning, openRunning, takeAsSeen } from '../../../store/cloud/running';
import { isBusy } from '../../../store/cloud/timeline';
import { isUpdatedElsewhere, pollNow, useWatch } from '../../../store/cloud/watch';
import { Button, IconButton } from '../../kit/Button';
import { StatusBadge } from '../../kit/StatusBadge';
import { EventLog } from './EventLog';
import { Failures } from './Failures';
import { Outputs } from './Outputs';
import { Elapsed, useProgress } from './Progress';
import { Caution, LaunchErrorNote, Waiting } from './parts';
import { ResourceList } from './ResourceList';
import { dateText } from './times';
import { useAction } from './useRequest';

/** The stack that this work runs as: how far it is, what failed, and what it has made. */
export default function StackPanel(): ReactNode {
  const link = useCloud((cloud) => cloud.link);
  const { stack, timeline, resources, cloudError } = useWatch();
  if (!link) return null;
  return (
    <section className="changes stack-panel" aria-label={`Stack ${link.name}`}>
      <Heading link={link} />
      <div className="changes-body">
        <Column label="Resources">
          {cloudError && (
            <LaunchErrorNote
              launchError={{
                kind: cloudError.kind,
                message: `${cloudError.message}${stack ? ' This is what was last seen.' : ''} The watch goes on.`,
              }}
              retryLabel="Look now"
              onRetry={pollNow}
            />
          )}
          {!stack && !cloudError && <Waiting>Asking Heat…</Waiting>}
          {stack && isUpdatedElsewhere(link, stack) && <UpdatedElsewhere stack={stack} />}
          {stack && <Failures stack={stack} resources={resources} />}
          {stack && <ResourceList resources={resources} />}
        </Column>
        <Column label="Outputs">{stack && <Outputs stack={stack} />}</Column>
        <Column label="Events">{stack && <EventLog events={timeline.events} stack={link.name} />}</Column>
      </div>
    </section>
  );
}

function Column({ label, children }: { readonly label: string; readonly children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard has to reach that.
    <section aria-label={label} tabIndex={0}>
      <h3>{label}</h3>
      {children}
    </section>
  );
}

function Heading({ link }: { readonly link: StackLink }): ReactNode {
  const { stack, timeline } = useWatch();
  const isDeleted = useCloud((cloud) => cloud.isDeleted);
  const share = useProgress();
  // The stack's status and its events are read apart, so one may be a moment ahead.
  const span = stack && isBusy(stack) === (timeline.span?.ended === undefined) ? timeline.span : undefined;
  return (
    <div className="changes-heading">
      <h2 className="truncated">Stack {link.name}</h2>
      <div className="stack-standing">
        <span role="status" title={stack?.reason}>
          {stack && <StatusBadge {...summariseStatus(stack)} />}
        </span>
        {span && <Elapsed span={span} />}
        {share && share.total > 0 && (
          <>
            <progress aria-label="Progress" value={share.done} max={share.total} />
            <span className="soft truncated">
              {share.done} of {share.total} resources
            </span>
          </>
        )}
      </div>
      {!isDeleted && (
        <>
          <Button look="quiet" icon={CloudUpload} onClick={() => showOverlay({ kind: 'update-stack' })}>
            Update…
          </Button>
          <Button
            look="quiet"
            icon={Trash2}
            onClick={() => showOverlay({ kind: 'delete-stack', stack: link })}
          >
            Delete…
          </Button>
        </>
      )}
      <Button
        look="quiet"
        icon={Unlink}
        title="Stop watching. The stack stays as it is."
        onClick={forgetStack}
      >
        Unlink
      </Button>
      <IconButton icon={X} label="Close the stack’s status" onClick={() => closeSidePanel('stack')} />
    </div>
  );
}

function UpdatedElsewhere({ stack }: { readonly stack: StackDetails }): ReactNode {
  const [{ isBusy: isFetching, launchError }, run] = useAction();
  return (
    <>
      <Caution>
        <p>Someone else updated this stack on {dateText(stack.updated ?? stack.created)}.</p>
        <Button look="link" disabled={isFetching} onClick={() => run(() => takeAsSeen(stack))}>
          Compare with what it runs now
        </Button>
        <Button
          look="link"
          disabled={isFetching}
          onClick={() => run(() => fetchRunning(stack).then(openRunning))}
        >
          Open it as new work
        </Button>
      </Caution>
      {launchError && <LaunchErrorNote launchError={launchError} />}
    </>
  );
}
