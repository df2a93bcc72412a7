import { entryOf, itemsOf } from '../../evaluate';
import { knownValue, type NetworkModel, type Port, type Source, sourceOf, thingNamedBy } from '../../network';
import type { RuleContext } from '../context';
import { labelOf } from '../queries/built';
import { launchRule } from '../queries/launch-rule';

export const portSecurity = launchRule(
  { id: 'port-security', summary: 'A port without port security has security groups or address pairs.' },
  function* (context, model) {
    for (const port of model.ports.values()) {
      if (knownValue(port.portSecurity) !== false) continue;
      const [groups, pair] = [groupsSource(context, model, port), port.addressPairs.items[0]];
      const cause = whyOff(model, port);
      const advice = 'Remove them, or turn port security on.';
      if (groups)
        yield { source: groups, message: `${cause}, so Neutron refuses security groups. ${advice}` };
      if (pair)
        yield { source: pair.source, message: `${cause}, so Neutron refuses address pairs. ${advice}` };
    }
  },
);

function whyOff(model: NetworkModel, port: Port): string {
  const network = thingNamedBy(port.network, model.networks);
  return network && knownValue(network.portSecurity) === false
    ? `Port security is off on ${labelOf(network)}, and so for ${labelOf(port)}`
    : `Port security is off for ${labelOf(port)}`;
}

function groupsSource({ top }: RuleContext, model: NetworkModel, port: Port): Source | undefined {
  const owner = top.find(port.source.resource);
  if (!owner || itemsOf(owner.values.security_groups).length === 0) return undefined;
  // Nova takes a list of just `default` as no list. Heat passes it on for a port, and for an entry with a subnet.
  const entry = itemsOf(owner.values.networks)[Number(/\d+$/.exec(port.key)?.[0])];
  const isMadeByHeat = model.resources.has(port.key) || entryOf(entry, 'subnet') !== undefined;
  return isMadeByHeat || port.securityGroups.items.length > 0
    ? sourceOf(owner, ['security_groups'])
    : undefined;
}
