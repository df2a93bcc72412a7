import type { ReactNode } from 'react';
import { counted } from '../../../hot/words';
import { checkStack } from '../../../store/cloud/create';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { PlannedList } from './PlannedList';
import { CloudAndProject, LaunchErrorNote, Waiting } from './parts';
import { QuotaNote } from './QuotaNote';
import { useRequest } from './useRequest';

/** What the real Heat says of the work on show. Nothing is created. */
export function CheckDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [{ value: check, launchError }, askAgain] = useRequest(checkStack);
  return (
    <Dialog title="Validate and preview" onClose={onClose}>
      {!check && !launchError && <Waiting>Asking Heat…</Waiting>}
      {launchError && (
        <LaunchErrorNote
          launchError={launchError}
          onRetry={launchError.kind === 'invalid' ? undefined : askAgain}
        />
      )}
      {check && (
        <>
          <p role="status">
            Heat accepts this, and would create {counted(check.resources.length, 'resource')} in{' '}
            <CloudAndProject />.
          </p>
          <QuotaNote quota={check.quota} />
          <PlannedList resources={check.resources} />
        </>
      )}
      <div className="dialog-actions">
        <Button data-focus-first onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
