import type { Claim } from '../kinds';
import { knownValue } from './fields';
import type { Key, NetworkModel } from './model';

/** Whether something in the stack already has a thing for itself, as a server has its port. */
export function isClaimed(model: NetworkModel, key: Key, claim: Claim): boolean {
  const port = model.ports.get(key);
  switch (claim) {
    case 'device':
      return Boolean(knownValue(port?.device));
    case 'floating-ip':
      return Boolean(port?.floatingIps.items.length);
    case 'binding':
      return Boolean(knownValue(model.floatingIps.get(key)?.port));
    case 'attachment':
      return Boolean(model.volumes.get(key)?.attachments.items.length);
    case 'router':
      return [...model.routers.values()].some(({ interfaces }) =>
        interfaces.items.some(({ subnet, port }) => port === undefined && knownValue(subnet) === key),
      );
  }
}
