import { type ReactNode, useState } from 'react';
import type { BalancerRequest } from '../../../hot/edits';
import { USUAL_BALANCER } from '../../../hot/kinds';
import type { Point } from '../../../layout';
import { addLoadBalancer, pathsWithServers } from '../../../store';
import { FormDialog } from '../../kit/FormDialog';

const USUAL_PORTS = { HTTP: 80, HTTPS: 443, TCP: 5432 } as const;
const PROTOCOLS = ['HTTP', 'HTTPS', 'TCP'] as const;
const EXTRAS = [
  ['hasFloatingIp', 'With a floating IP, so that the internet can reach it'],
  ['hasMonitor', 'With a health monitor'],
] as const;

interface BalancerDialogProps {
  /** Where on the canvas the block was dropped. */
  readonly at: Point;
  readonly onClose: () => void;
}

/** Asks what a new load balancer should serve. */
export default function BalancerDialog({ at, onClose }: BalancerDialogProps): ReactNode {
  const [choices] = useState<readonly (readonly [string, BalancerRequest['serves']])[]>(() => [
    ['A new group of servers', 'a new group'],
    ['Two new servers', 'two new servers'],
    ...pathsWithServers().map((path) => [path, { path }] as const),
    ['Nothing yet', 'nothing'],
  ]);
  const [request, setRequest] = useState<BalancerRequest>({
    serves: 'a new group',
    ...USUAL_BALANCER,
  });
  const change = (part: Partial<BalancerRequest>): void => setRequest({ ...request, ...part });
  return (
    <FormDialog
      title="Add a load balancer"
      submitLabel="Add"
      onSubmit={() => addLoadBalancer(request, at)}
      onClose={onClose}
    >
      <label>
        It serves
        <select
          className="input"
          data-focus-first
          onChange={({ target }) => change({ serves: choices[target.selectedIndex]?.[1] ?? 'nothing' })}
        >
          {choices.map(([label]) => (
            <option key={label}>{label}</option>
          ))}
        </select>
      </label>
      <label>
        Protocol
        <select
          className="input"
          onChange={({ target }) => {
            const protocol = PROTOCOLS[target.selectedIndex] ?? 'HTTP';
            change({ protocol, port: USUAL_PORTS[protocol] });
          }}
        >
          {PROTOCOLS.map((protocol) => (
            <option key={protocol}>{protocol}</option>
          ))}
        </select>
      </label>
      <label>
        Port
        <input
          className="input"
          inputMode="numeric"
          value={request.port || ''}
          onChange={({ target }) => change({ port: Number(target.value) })}
        />
      </label>
      {EXTRAS.map(([extra, label]) => (
        <label key={extra} className="check-label">
          <input
            type="checkbox"
            checked={request[extra]}
            onChange={({ target }) => change({ [extra]: target.checked })}
          />
          {label}
        </label>
      ))}
    </FormDialog>
  );
}
