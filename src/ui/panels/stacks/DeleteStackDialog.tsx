import { type FormEvent, type ReactNode, useState } from 'react';
import type { StackRef } from '../../../protocol';
import { deleteStack } from '../../../store/cloud/delete';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { CloudAndProject, LaunchErrorNote } from './parts';
import { useAction } from './useRequest';

interface DeleteStackDialogProps {
  readonly stack: StackRef;
  readonly onClose: () => void;
}

export function DeleteStackDialog({ stack, onClose }: DeleteStackDialogProps): ReactNode {
  const [typed, setTyped] = useState('');
  const [{ isBusy, launchError }, run] = useAction();
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    run(() => deleteStack(stack).then(onClose));
  };
  return (
    <Dialog title={`Delete the stack ${stack.name}?`} onClose={() => isBusy || onClose()}>
      <form className="delete-stack" onSubmit={submit}>
        <p>
          This deletes <strong>{stack.name}</strong> from <CloudAndProject />, with its resources and their
          data. It cannot be undone. Your files stay.
        </p>
        <label>
          Type the stack’s name
          <input
            className="input"
            autoComplete="off"
            spellCheck={false}
            data-focus-first
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        {launchError && <LaunchErrorNote launchError={launchError} />}
        <div className="dialog-actions">
          <Button disabled={isBusy} onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" look="primary" disabled={isBusy || typed.trim() !== stack.name}>
            {isBusy ? 'Deleting…' : 'Delete stack'}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
