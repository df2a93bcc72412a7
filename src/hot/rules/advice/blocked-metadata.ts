import { groupBy } from '../../model';
import { knownValue, type NetworkModel, type SecurityRule, type Server } from '../../network';
import { Gate, groupsOf, interfacesOf, onePort, type Peer, readRange } from '../../traffic';
import type { RuleContext } from '../context';
import { findingAt, namesOf, networkIn } from '../queries/whole-stack';
import type { Rule } from '../rule';

const ADDRESS = '169.254.169.254';
const METADATA: Peer = { label: ADDRESS, version: 4, spans: [readRange(ADDRESS) ?? []].flat(), subnets: [] };

export const blockedMetadata: Rule = {
  id: 'blocked-metadata',
  summary: 'Egress rules cut a server off from the metadata service.',
  *check(context) {
    const model = networkIn(context);
    if (![...model.securityGroups.values()].some(({ rules }) => rules.items.some(isWrittenEgress))) return;
    const blocked = [...model.servers.values()].flatMap((server) => {
      const rule = egressRuleOf(model, server);
      return rule && isCutOff(model, server) && lacksConfigDrive(context, server)
        ? { server, source: rule.source }
        : [];
    });
    for (const [first, ...others] of groupBy(blocked, ({ source }) =>
      JSON.stringify([source.file, source.path]),
    ).values()) {
      if (!first) continue;
      const servers = namesOf([first, ...others].map(({ server }) => server));
      const message = `An egress rule takes away the default of letting everything out, and no rule lets TCP 80 out to the metadata service. So cloud-init on ${servers} gets no keys and no user data. Add an egress rule for TCP 80 to ${ADDRESS}/32, or set config_drive to true.`;
      yield* findingAt(context, blockedMetadata, first.source, { severity: 'warning', message });
    }
  },
};

/** Returns the first egress rule that is written for any of a server's ports. */
function egressRuleOf(model: NetworkModel, server: Server): SecurityRule | undefined {
  const groups = interfacesOf(model, server).flatMap(({ port }) => groupsOf(model, port));
  return groups.flatMap(({ rules }) => rules.items).find(isWrittenEgress);
}

function isWrittenEgress({ isDefault, direction }: SecurityRule): boolean {
  return !isDefault && knownValue(direction) === 'egress';
}

function isCutOff(model: NetworkModel, device: Server): boolean {
  const addresses = interfacesOf(model, device).filter(({ version }) => version === 4);
  const gates = addresses.map((address) => new Gate(model, { device, address }, 'egress', METADATA));
  return !device.ports.more && gates.length > 0 && gates.every((gate) => !gate.permitFor(onePort('tcp', 80)));
}

function lacksConfigDrive({ top }: RuleContext, { source }: Server): boolean {
  const value = top.find(source.resource)?.values.config_drive;
  return value === undefined || value === null || value === false;
}
