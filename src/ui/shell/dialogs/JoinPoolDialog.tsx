import { type ReactNode, useState } from 'react';
import type { PoolOffer } from '../../../hot/edits';
import { putInPool } from '../../../store';
import { FormDialog } from '../../kit/FormDialog';

interface JoinPoolDialogProps {
  readonly servers: string;
  readonly offer: PoolOffer;
  readonly onClose: () => void;
}

/** Asks for the port on which new members of a pool listen. */
export default function JoinPoolDialog({ servers, offer, onClose }: JoinPoolDialogProps): ReactNode {
  const [port, setPort] = useState(String(offer.port ?? ''));
  return (
    <FormDialog
      title={`Put ${servers} in ${offer.pool}`}
      submitLabel="Add members"
      onSubmit={() => putInPool({ servers, pool: offer.pool, port: Number(port) })}
      onClose={onClose}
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
    </FormDialog>
  );
}
