import type { Template } from '../../model';
import type { WireEnd } from '../common/recipe';
import { isExternal, referrersOf } from '../common/topology';
import { networkPartOf } from '../network-parts';

/** The end as a network, if its type has no card but builds a network, or the template uses it as one. */
export function networkEnd(template: Template, end: WireEnd): WireEnd | undefined {
  if (end.role !== 'other' || !end.resource) return undefined;
  const isNetwork =
    networkPartOf(end.resource.type ?? '')?.isNetwork ||
    (['port', 'subnet', 'server'] as const).some(
      (role) => referrersOf(template, role, 'network', end.value).length > 0,
    );
  return isNetwork ? { ...end, role: 'network', external: isExternal(template, end.value) } : undefined;
}
