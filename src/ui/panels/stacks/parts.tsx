/** What the dialogs and panels about stacks share. */
import './parts.css';
import { LoaderCircle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Place } from '../../../hot/failures';
import { complain, getState, landOn, showOverlay, useCloud } from '../../../store';
import type { Setback } from '../../../store/cloud/setback';
import { Button } from '../../kit/Button';
import { SeverityIcon } from '../../kit/icons';

interface SetbackNoteProps {
  readonly setback: Omit<Setback, 'kind'>;
  readonly onRetry?: (() => void) | undefined;
  readonly retryLabel?: string;
}

export function SetbackNote({
  setback: { message, place },
  onRetry,
  retryLabel = 'Try again',
}: SetbackNoteProps): ReactNode {
  const goThere = (there: Place): void => {
    const isInDialog = getState().overlay !== undefined;
    showOverlay(undefined);
    landOn(there);
    if (isInDialog) complain(message);
  };
  return (
    <div className="stack-note" role="alert" data-severity="error">
      <SeverityIcon severity="error" />
      <div>
        <p>{message}</p>
        {place && (
          <Button look="link" onClick={() => goThere(place)}>
            <span className="truncated">
              {place.file}, line {place.line}
            </span>
          </Button>
        )}
        {onRetry && !place && (
          <Button look="link" onClick={() => onRetry()}>
            {retryLabel}
          </Button>
        )}
      </div>
    </div>
  );
}

export function Caution({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div className="stack-note" role="status" data-severity="warning">
      <SeverityIcon severity="warning" />
      <div>{children}</div>
    </div>
  );
}

export function Waiting({ children }: { readonly children: string }): ReactNode {
  return (
    <p className="stack-waiting soft" role="status">
      <LoaderCircle /> {children}
    </p>
  );
}

/** Reads as "project demo on staging". */
export function Whereabouts(): ReactNode {
  const identity = useCloud((cloud) => cloud.identity);
  return (
    <>
      project <strong>{identity?.project}</strong> on <strong>{identity?.cloud}</strong>
    </>
  );
}

/** How many rows are listed at first, and added at a time. */
const PAGE = 100;

interface PagedProps<Item> {
  readonly items: readonly Item[];
  readonly children: (item: Item) => ReactNode;
}

/** The rows of a list that may have a thousand. */
export function Paged<Item>({ items, children: rowFor }: PagedProps<Item>): ReactNode {
  const [most, setMost] = useState(PAGE);
  return (
    <>
      {items.slice(0, most).map((item) => rowFor(item))}
      {items.length > most && (
        <li>
          <Button look="link" onClick={() => setMost(most + PAGE)}>
            Show more of the other {items.length - most}
          </Button>
        </li>
      )}
    </>
  );
}
