import { type ReactNode, useState } from 'react';
import type { Refusal } from '../../../hot/syntax';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';

interface FormDialogProps {
  readonly title: string;
  readonly submitLabel: string;
  /** Makes the edit. The dialog closes unless that is refused. */
  readonly onSubmit: () => Refusal | undefined;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A few fields that lead to one edit. */
export function FormDialog({ title, submitLabel, onSubmit, onClose, children }: FormDialogProps): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="short-form"
        onSubmit={(event) => {
          event.preventDefault();
          const refused = onSubmit();
          if (refused) setRefusal(refused.reason);
          else onClose();
        }}
      >
        {children}
        {refusal && (
          <p className="error-text" role="alert">
            {refusal}
          </p>
        )}
        <div className="dialog-actions">
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" type="submit">
            {submitLabel}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
