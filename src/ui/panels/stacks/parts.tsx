/** What the dialogs and panels about stacks share. */
import './parts.css';
import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FailureLocation } from '../../../hot/failures';
import { getState, goToFailure, notifyError, showOverlay, useCloud } from '../../../store';
import { logInAgainIfRefused } from '../../../store/cloud/connection';
import type { LaunchError } from '../../../store/cloud/launch-error';
import { Button } from '../../kit/Button';
import { SeverityIcon } from '../../kit/icons';

interface LaunchErrorNoteProps {
  readonly launchError: LaunchError;
  readonly onRetry?: (() => void) | undefined;
  readonly retryLabel?: string;
}

export function LaunchErrorNote({
  launchError,
  onRetry,
  retryLabel = 'Try again',
}: LaunchErrorNoteProps): ReactNode {
  const { message, place } = launchError;
  const goThere = (there: FailureLocation): void => {
    const isInDialog = getState().overlay !== undefined;
    showOverlay(undefined);
    goToFailure(there);
    if (isInDialog) notifyError(message);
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
          <Button look="link" onClick={() => void logInAgainIfRefused(launchError).then(() => onRetry())}>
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
export function CloudAndProject(): ReactNode {
  const identity = useCloud((cloud) => cloud.identity);
  return (
    <>
      project <strong>{identity?.project}</strong> on <strong>{identity?.cloud}</strong>
    </>
  );
}
