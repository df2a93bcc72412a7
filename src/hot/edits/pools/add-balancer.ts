/** Adds a load balancer in front of some servers. */
import {
  type BalancerOptions,
  balancerBlock,
  createResource,
  privateNetwork,
  typeFor,
  writeBalancer,
} from '../../kinds';
import { type Draft, EditRefused } from '../../model';
import { thingNamedBy } from '../../network';
import type { Stack } from '../../stack';
import type { Refusal } from '../../syntax';
import { addBlock } from '../add';
import { connect } from '../connect';
import { type Passage, passageOf } from '../pass-between-files';
import { editStack, type StackDraft, type StackEdited } from '../stack-draft';
import { expectPort, joinIn } from './join';
import { serversToJoin } from './offers';

export interface BalancerRequest extends BalancerOptions {
  /** What becomes the pool's members: the servers at a path, or new ones, or nothing. */
  readonly serves: { readonly path: string } | 'a new group' | 'two new servers' | 'nothing';
}

/** `text` is that of the stack's own template, in which the balancer is written. */
export function addBalancer(top: Stack, text: string, request: BalancerRequest): StackEdited | Refusal {
  return editStack(top, text, (draft) => {
    const { serves, port } = request;
    expectPort(port);
    let servers = typeof serves === 'object' ? serves.path : undefined;
    let pool = '';
    const subnet = servers === undefined ? undefined : subnetOf(draft, servers);
    const write = (each: Draft): void => {
      if (serves === 'two new servers') addBlock(balancerBlock(request))(each);
      else pool = writeBalancer(each, request, subnet?.value).name;
      if (serves === 'a new group') servers = addGroup(each);
    };
    draft.apply([...(subnet?.edits ?? []), { stack: draft.top, write }]);
    const added = [...draft.top.template.resources.values()].find(
      ({ name, type }) => type === typeFor('load-balancer') && !top.template.resources.has(name),
    )?.name;
    if (servers === undefined) return { label: 'Adds a load balancer', sideEffects: [], added };
    const { sideEffects } = joinIn(draft, { servers, pool, port }, serves === 'a new group');
    return { label: `Adds a load balancer for ${servers}`, sideEffects, added };
  });
}

/** Works out how the root can name the subnet that the servers are on. */
function subnetOf(draft: StackDraft, servers: string): Passage {
  const { model } = draft;
  const [server] = serversToJoin(model, servers, '');
  const [address] = model.ports.get(server?.ports.items[0] ?? '')?.fixedIps.items ?? [];
  const subnet = thingNamedBy(address?.subnet, model.subnets);
  if (!subnet || subnet.isOutside)
    throw new EditRefused(
      `${servers} is on no subnet of this stack. Serve nothing yet, set the balancer’s vip_subnet, and then wire the two.`,
    );
  const { stack, name } = draft.resourceAt(subnet.source);
  return passageOf(stack, { resource: name }, name, draft.top);
}

function addGroup(draft: Draft): string {
  const { name } = createResource(draft, typeFor('group'), 'web');
  // In the project's `default` group, the servers would be open to all its other members.
  const own = draft.add('resources', `${name}_security_group`, { type: typeFor('security-group') });
  for (const other of [privateNetwork(draft).name, own])
    connect({ resource: name }, { resource: other })(draft);
  return name;
}
