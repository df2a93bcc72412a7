import './form-dialog.css';
import { type ReactNode, useState } from 'react';
import type { Refusal } from '../../hot/syntax';
import { Button } from './Button';
import { Dialog } from './Dialog';

/** Makes the edit. The dialog closes unless that is refused. */
type Submit = () => Refusal | undefined;

interface FormDialogProps {
  readonly title: string;
  readonly submitLabel: string;
  readonly onSubmit: Submit;
  readonly onClose: () => void;
  readonly canSubmit?: boolean;
  /** Buttons that each make the edit in another way. */
  readonly shortcuts?: readonly {
    readonly label: string;
    readonly title: string;
    readonly onSubmit: Submit;
  }[];
  readonly children: ReactNode;
}

/** A few fields that lead to one edit. */
export function FormDialog({
  title,
  submitLabel,
  onSubmit,
  onClose,
  canSubmit = true,
  shortcuts,
  children,
}: FormDialogProps): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  const submit = (edit: Submit): void => {
    const refused = edit();
    if (refused) setRefusal(refused.reason);
    else onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="short-form"
        onSubmit={(event) => {
          event.preventDefault();
          submit(onSubmit);
        }}
      >
        {children}
        {shortcuts && (
          <div className="form-shortcuts">
            {shortcuts.map((each) => (
              <Button key={each.label} title={each.title} onClick={() => submit(each.onSubmit)}>
                {each.label}
              </Button>
            ))}
          </div>
        )}
        {refusal && (
          <p className="error-text" role="alert">
            {refusal}
          </p>
        )}
        <div className="dialog-actions">
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" type="submit" disabled={!canSubmit}>
            {submitLabel}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
