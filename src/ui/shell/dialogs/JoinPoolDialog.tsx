import { type ReactNode, useState } from 'react';
import type { PoolOffer } from '../../../hot/edits';
import { putInPool } from '../../../store';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';

interface JoinPoolDialogProps {
  readonly servers: string;
  readonly offer: PoolOffer;
  readonly onClose: () => void;
}

/** Asks for the port on which new members of a pool listen. */
export default function JoinPoolDialog({ servers, offer, onClose }: JoinPoolDialogProps): ReactNode {
  const [port, setPort] = useState(String(offer.port ?? ''));
  const [refusal, setRefusal] = useState<string>();
  return (
    <Dialog title={`Put ${servers} in ${offer.pool}`} onClose={onClose}>
      <form
        className="short-form"
        onSubmit={(event) => {
          event.preventDefault();
          const refused = putInPool({ servers, pool: offer.pool, port: Number(port) });
          if (refused) setRefusal(refused.reason);
          else onClose();
        }}
      >
        <label>
          The port that the servers listen on
          <input
            className="input"
            inputMode="numeric"
            data-focus-first
            value={port}
            onChange={({ target }) => setPort(target.value)}
          />
        </label>
        <p className="soft">Each server becomes a member, and the port is opened to the load balancer.</p>
        {refusal && (
          <p className="error-text" role="alert">
            {refusal}
          </p>
        )}
        <div className="dialog-actions">
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" type="submit">
            Add members
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
