/** What the dialogs and panels about stacks share. */
import './parts.css';
import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Place } from '../../../hot/failures';
import { complain, getState, landOn, showOverlay, useCloud } from '../../../store';
import type { Setback } from '../../../store/cloud/launch-error';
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
