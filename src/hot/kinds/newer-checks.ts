/** How the checks of today's Heat differ from those of the catalog's release. */
import type { ValueMap } from '../evaluate';
import {
  atLeastOne,
  type Check,
  CheckedProperties,
  onlyWhen,
  type PropertyError,
  runChecks,
} from './common/checks';

interface NewerCheck {
  readonly check: Check;
  /** False if only Heat's development branch has the check. */
  readonly isReleased: boolean;
}

const NEWER_CHECKS: ReadonlyMap<string | undefined, NewerCheck> = new Map([
  [
    'OS::Neutron::ProviderNet',
    {
      check: (network) =>
        network.is('network_type', 'geneve') &&
        onlyWhen('filled', 'physical_network', 'network_type', 'flat', 'vlan')(network),
      isReleased: true,
    },
  ],
  [
    'OS::Octavia::Listener',
    {
      // Every release refuses a listener that has no default_pool either.
      check: (listener) => listener.has('default_pool') && atLeastOne('has', 'loadbalancer')(listener),
      isReleased: true,
    },
  ],
  [
    'OS::Neutron::SecurityGroup',
    {
      check: (group) =>
        group
          .items('rules')
          .find((rule) => /[A-Z]/.test(rule.text('protocol')))
          ?.error('Write the protocols of this group in lower case.', 'protocol'),
      isReleased: false,
    },
  ],
]);

/** Returns what a later Heat refuses in properties that the catalog's release accepts. */
export function newerObjections(
  type: string | undefined,
  values: ValueMap,
): (PropertyError & Pick<NewerCheck, 'isReleased'>)[] {
  const newer = NEWER_CHECKS.get(type);
  if (!newer) return [];
  // These checks ask for no sibling and quote no value.
  const properties = new CheckedProperties(
    values,
    () => false,
    () => '',
  );
  return runChecks([newer.check], properties).map((error) => ({ ...error, isReleased: newer.isReleased }));
}

const TUNNELS: readonly unknown[] = ['vxlan', 'gre', 'geneve'];

/** Whether a later Heat no longer makes an objection of the catalog's release. */
export function isObjectionDropped(
  type: string | undefined,
  values: ValueMap,
  { path }: PropertyError,
): boolean {
  return (
    type === 'OS::Neutron::ProviderNet' &&
    path[0] === 'segmentation_id' &&
    TUNNELS.includes(values.network_type)
  );
}
