import type { ReactNode } from 'react';
import type { StackEvent } from '../../../protocol';
import { hasFailed } from '../../../store/cloud/timeline';
import { Paged } from '../../kit/Paged';
import { clockText, dateText } from './times';

interface EventLogProps {
  readonly events: readonly StackEvent[];
  /** The name that stands for the stack's own events. */
  readonly stack: string;
}

/** The newest first, in Heat's own words. */
export function EventLog({ events, stack }: EventLogProps): ReactNode {
  if (events.length === 0) return <p className="soft">Heat has logged none.</p>;
  return (
    <ul className="stack-events">
      <Paged items={events.toReversed()}>
        {(event) => (
          <li key={event.id}>
            <time className="soft" title={dateText(event.time)}>
              {clockText(event.time)}
            </time>
            <span>
              {event.resourcePath.join('/') || <strong>{stack}</strong>}{' '}
              <code className={hasFailed(event) ? 'error-text' : 'soft'}>{event.status}</code>
              {!/^(state changed|Stack \w+ (started|completed successfully))$/.test(event.reason) && (
                <span className="soft"> {event.reason}</span>
              )}
            </span>
          </li>
        )}
      </Paged>
    </ul>
  );
}
