/** Makes servers members of a load balancer's pool, and lets the balancer reach them. */
import { evaluatorOf } from '../../evaluate';
import { attachmentAddress, changedResources, kindOf, portAddress, snakeCase } from '../../kinds';
import { type Draft, EditRefused } from '../../model';
import { knownValue, type NetworkModel, type Port, type Server } from '../../network';
import type { ResourceInstance, Stack } from '../../stack';
import { at, children, type DataMap, isMap, type Refusal } from '../../syntax';
import { balancedPorts, portsText } from '../../traffic';
import { connect } from '../connect';
import { passageOf } from '../pass-between-files';
import { editStack, type Outcome, type StackDraft, type StackEdited } from '../stack-draft';
import { allowIn } from '../traffic/allow';
import { giveMemberTemplate } from './member-template';
import { serversToJoin } from './offers';

export interface JoinRequest {
  /** The path of a server, or of a group or nested template that holds servers. */
  readonly servers: string;
  /** The path of the pool. */
  readonly pool: string;
  readonly port: number;
}

/** `text` is that of the stack's own template. */
export function joinPool(top: Stack, text: string, request: JoinRequest): StackEdited | Refusal {
  return editStack(top, text, (draft) => joinIn(draft, request));
}

/** `areNew` says that the servers are added by the same edit, so that no update could replace them. */
export function joinIn(draft: StackDraft, request: JoinRequest, areNew = false): Outcome {
  const { servers, pool, port } = request;
  expectPort(port);
  const waiting = (): Server[] => serversToJoin(draft.model, servers, pool);
  if (waiting().length === 0) throw new EditRefused(`${servers} has no server that ${pool} lacks.`);

  const files = waiting().flatMap(({ source }) => {
    const server = draft.resourceAt(source);
    return server.isMember ? giveMemberTemplate(draft, server) : [];
  });
  const notes = waiting().flatMap((server) => addMember(draft, server, request));
  const replaces = areNew ? '' : ', and an update of a running stack replaces those servers';
  return {
    label: `Puts ${servers} in ${pool} on port ${port}`,
    sideEffects: [
      ...files.map((file) => `${file} is new${replaces}.`),
      ...notes,
      ...openPort(draft, request),
    ],
  };
}

export function expectPort(port: number): void {
  if (!Number.isInteger(port) || port < 1 || port > 65535)
    throw new EditRefused('The port must be a whole number from 1 to 65535.');
}

/** Within one template the plain wire makes the member. Returns its label if it did more, such as adding a port. */
function wireToPool(
  draft: StackDraft,
  holder: ResourceInstance,
  pool: ResourceInstance,
  port: number,
): string[] {
  const notes: string[] = [];
  const write = (each: Draft): void => {
    const before = each.template;
    const label = connect({ resource: holder.name }, { resource: pool.name })(each);
    const changed = changedResources(before, each.template);
    const member = changed.find(({ type }) => kindOf(type).role === 'pool-member');
    if (!member) throw new EditRefused(`${holder.name} cannot be wired to ${pool.name}.`);
    // The wire may have named the port by the listener's parameter, which is worth keeping.
    if (Number(evaluatorOf(each.template).value(each.property(member, 'protocol_port'))) !== port)
      each.setProperty(member, 'protocol_port', port);
    if (changed.length > 1) notes.push(`${label}.`);
  };
  draft.apply([{ stack: holder.stack, write }]);
  return notes;
}

/** Returns sentences on what else that took. */
function addMember(draft: StackDraft, server: Server, { pool, port }: JoinRequest): string[] {
  const { source } = draft.model.pools.get(pool) ?? {};
  if (!source) throw new EditRefused(`There is no pool at ${pool}.`);
  const [holder, target] = [draft.resourceAt(server.source), draft.resourceAt(source)];
  if (holder.stack === target.stack && !isInRemoteStack(holder)) {
    const notes = draft.attempt(() => wireToPool(draft, holder, target, port));
    // The wire knows only what is written, and the model also what is computed.
    if (!(notes instanceof EditRefused)) return notes;
  }
  const passage = passageOf(target.stack, { resource: target.name }, target.name, holder.stack);
  const condition = at(holder.stack.template.data, 'resources', holder.name, 'condition');
  const body = {
    type: `${target.builtinType}Member`,
    ...(condition !== undefined && { condition }),
    properties: { pool: passage.value, protocol_port: port, ...addressOf(draft, server, pool) },
  };
  const name = snakeCase(`${holder.name}_member`);
  draft.apply([
    ...passage.edits,
    { stack: holder.stack, write: (each) => void each.add('resources', name, body) },
  ]);
  return [];
}

/** Prefers the port that is on the balancer's own network. */
function portToServe(model: NetworkModel, server: Server, pool: string): Port | undefined {
  const balancer = model.loadBalancers.get(knownValue(model.pools.get(pool)?.loadBalancer) ?? '');
  const network = knownValue(model.ports.get(balancer?.port ?? '')?.network);
  const ports = server.ports.items.flatMap((key) => model.ports.get(key) ?? []);
  return ports.find((each) => network !== undefined && knownValue(each.network) === network) ?? ports[0];
}

/** Heat validates such a stack without the IDs that it is passed, and refuses a `get_attr` whose path needs one. */
function isInRemoteStack({ stack }: ResourceInstance): boolean {
  return stack.caller?.nestedTemplate?.isRemote === true;
}

function addressOf(draft: StackDraft, server: Server, pool: string): DataMap {
  const holder = draft.resourceAt(server.source);
  const port = portToServe(draft.model, server, pool);
  if (!port) throw new EditRefused(`${server.key} is on no network. Wire it to one first.`);
  const { template } = holder.stack;
  const entry = at(
    template.data,
    ...holder.writtenPath('properties'),
    'networks',
    server.ports.items.indexOf(port.key),
  );
  // A port may also be plugged in by an interface attachment, which the server does not name.
  const own = port.isOutside ? undefined : draft.resourceAt(port.source);
  const written =
    own && own !== holder && own.stack === holder.stack ? template.resources.get(own.name) : undefined;
  const found = written ? portAddress(template, written) : attachmentAddress(template, holder, entry ?? null);
  const isReadable =
    !isInRemoteStack(holder) || !children(at(found?.address, 'get_attr')).some(([, step]) => isMap(step));
  const onlyAddress =
    server.ports.items.length === 1 ? { get_attr: [holder.name, 'first_address'] } : undefined;
  const address = isReadable ? found?.address : onlyAddress;
  if (!found || address === undefined)
    throw new EditRefused(
      `The address of ${server.key} cannot be named here. Give it a port in its own file.`,
    );
  return { address, ...(found.subnet !== undefined && { subnet: found.subnet }) };
}

/** Returns sentences on what else that did, or on why it could not be done. The members stay in either case. */
function openPort(draft: StackDraft, { servers, pool, port }: JoinRequest): readonly string[] {
  const { loadBalancer, protocol } = draft.model.pools.get(pool) ?? {};
  const [from, ports] = [knownValue(loadBalancer), portsText(balancedPorts(knownValue(protocol), port))];
  if (from === undefined) return [`${pool} has no load balancer yet, so no port was opened.`];
  const opened = draft.attempt(() => allowIn(draft, { from, to: servers, ports }));
  return opened instanceof EditRefused
    ? [`The port was not opened. ${opened.message}`]
    : [`${opened.label}.`, ...opened.sideEffects];
}
