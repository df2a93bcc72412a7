/** Writes the narrowest rules that let one end reach another. It is the traffic model run backwards. */
import { EditRefused } from '../../model';
import type { NetworkModel, Port, SecurityGroup } from '../../network';
import { groupAround, type Stack } from '../../stack';
import type { Refusal } from '../../syntax';
import {
  anywhere,
  ask,
  type Connection,
  coversPorts,
  type Device,
  directAttempts,
  type End,
  exposureText,
  flowText,
  type Gate,
  groupsOf,
  nearestFirst,
  type Party,
  type PortRange,
  pairsOf,
  portsText,
  type Question,
  type ReadQuestion,
  readQuestion,
  readRange,
  takesAllPorts,
  trafficChanges,
} from '../../traffic';
import { joined } from '../../words';
import { editStack, firstThatWorks, type Outcome, type StackDraft, type StackEdited } from '../stack-draft';
import { addOwnGroup } from './new-group';
import { type RuleRemote, writeRule } from './write-rule';

/** Each kind of server at either end may need a group and a rule. */
const MAX_STEPS = 60;

/** `text` is that of the stack's own template. If the traffic is allowed already, no file changes. */
export function allow(top: Stack, text: string, question: Question): StackEdited | Refusal {
  return editStack(top, text, (draft) => allowIn(draft, question));
}

export function allowIn(draft: StackDraft, question: Question): Outcome {
  const [before, added] = [draft.model, [] as string[]];
  let steps = 0;
  for (; takeStep(draft, questionIn(draft.model, question), added); steps++)
    if (steps === MAX_STEPS)
      throw new EditRefused('Rules alone do not let that through. Change the YAML by hand.');
  const asked = questionIn(draft.model, question);
  const wanted = `${portsText(asked.ports)} from ${question.from} to ${question.to}`;
  const groups = added.length > 0 ? `, and adds ${joined(added)}` : '';
  return {
    label: steps === 0 ? `${wanted} is allowed already` : `Allows ${wanted}${groups}`,
    sideEffects: sideEffectsOf(before, draft.model, asked),
  };
}

/** A question about the internet is content with any public address, but to allow the internet is to allow all. */
function questionIn(model: NetworkModel, question: Question): ReadQuestion {
  const read = readQuestion(model, question);
  if (typeof read === 'string') throw new EditRefused(read);
  const whole = (end: End): End =>
    end.kind === 'outside' && !end.span ? { ...end, label: anywhere(4), span: readRange(anywhere(4)) } : end;
  return { ...read, from: whole(read.from), to: whole(read.to) };
}

/** Removes one obstacle. Returns false if there is none left. */
function takeStep(draft: StackDraft, { from, to, ports }: ReadQuestion, added: string[]): boolean {
  for (const [sender, receiver] of pairsOf(draft.model, from, to)) {
    const { arriving, leaving } = connectionFor(draft.model, sender, receiver, ports);
    const gate = [arriving, leaving].find((each) => each && !isOpen(each, ports));
    if (!gate) continue;
    const [guarded, other, peer] = gate === arriving ? [to, from, sender] : [from, to, receiver];
    open(draft, gate, ports, { guarded, other, peer }, added);
    return true;
  }
  return false;
}

function isOpen({ permits }: Gate, ports: PortRange): boolean {
  return permits.some((permit) => permit.doubt === undefined && coversPorts(permit.ports, ports));
}

/** Returns the way that needs the least, among those that have a path. */
function connectionFor(model: NetworkModel, from: Party, to: Party, ports: PortRange): Connection {
  const connections = nearestFirst(directAttempts(model, from, to, ports))
    .map(({ connection }) => connection)
    .filter(takesAllPorts);
  const usable = connections.filter(({ path }) => path.every(({ verdict }) => verdict !== 'no'));
  const chosen = usable.find(({ path }) => path.every(({ verdict }) => verdict === 'yes')) ?? usable[0];
  if (chosen) return chosen;
  const obstacle =
    connections[0]?.path.find(({ verdict }) => verdict === 'no')?.text ?? 'They have no addresses that fit.';
  throw new EditRefused(`No rule can allow that. ${obstacle}`);
}

interface Ends {
  /** The end of the question that the gate belongs to, and the other one. */
  readonly guarded: End;
  readonly other: End;
  /** The party at the other end of this connection. */
  readonly peer: Party;
}

function open(
  draft: StackDraft,
  gate: Gate,
  ports: PortRange,
  { guarded, other, peer }: Ends,
  added: string[],
): void {
  const { model } = draft;
  const { device, address } = gate.guard;
  if (device.kind === 'load-balancer')
    throw new EditRefused(
      `${device.key} takes traffic by its listeners. Give it one for ${portsText(ports)} that admits the source.`,
    );
  const remote = remoteFor(draft, gate, other, peer, added);
  if (!remote) {
    if (peer.kind === 'server' && gate.peer.port) added.push(addOwnGroup(draft, peer, gate.peer.port));
    return;
  }
  const rule = { direction: gate.direction, version: address.version, ports, remote };
  const writeTo = (group: SecurityGroup) => (): void =>
    writeRule(draft, { ...rule, group: draft.resourceAt(group.source) });
  const created = groupsOf(model, address.port).filter(({ isOutside }) => !isOutside);
  const own = created.filter((group) => isOnlyFor(model, group, guarded));
  const fresh = created.filter((group) => isAmong(added, group));
  // A group that others share is widened only if the port can get no group of its own, and the side effects say so.
  firstThatWorks(
    ...own.map(writeTo),
    ...(fresh.length > 0
      ? fresh.map(writeTo)
      : [() => void added.push(addOwnGroup(draft, device, address.port))]),
    ...created.map(writeTo),
  );
}

/** Undefined if the peer first needs a group that names it and nothing else. */
function remoteFor(
  draft: StackDraft,
  { peer: address }: Gate,
  end: End,
  peer: Party,
  added: readonly string[],
): RuleRemote | undefined {
  const { model } = draft;
  if (peer.kind === 'outside')
    return {
      kind: 'range',
      cidr: peer.label.includes('/') ? peer.label : `${peer.label}/${address.version === 4 ? 32 : 128}`,
    };
  // Neutron refuses a security group on a port whose port security is off, and a balancer sends from no port of the stack.
  if (peer.kind === 'server' && address.port && !isUnguarded(address.port)) {
    const created = groupsOf(model, address.port).filter(({ isOutside }) => !isOutside);
    const candidates = [
      ...created.filter((group) => isOnlyFor(model, group, end)),
      ...created.filter((group) => isAmong(added, group)),
    ];
    const resource = candidates
      .map(({ source }) => draft.resourceAt(source))
      .find((each) => !groupAround(each));
    return resource && { kind: 'group', resource };
  }
  const [subnet, second] = address.subnets;
  if (!subnet || second || subnet.isOutside)
    throw new EditRefused(
      `${peer.key} can only be named by the range of its subnet, which is not known. Allow that range instead.`,
    );
  return { kind: 'subnet', resource: draft.resourceAt(subnet.source) };
}

/** Ports that are written in one place all get a group that is added there, and a second would be no narrower. */
function isAmong(added: readonly string[], { source }: SecurityGroup): boolean {
  return added.includes(source.resource.at(-1) ?? '');
}

function isUnguarded({ portSecurity }: Port): boolean {
  return portSecurity.state === 'known' && !portSecurity.value;
}

/** The members of a group are all written in one place, so a group that they share counts as each one's own. */
function isOnlyFor(model: NetworkModel, group: SecurityGroup, end: End): boolean {
  const wanted = new Set(devicesOf(end).map(({ typicalKey }) => typicalKey));
  return [...model.ports.values()].every(({ securityGroups, device }) => {
    if (!securityGroups.items.some(({ key }) => key === group.key)) return true;
    const server = device.state === 'known' ? model.servers.get(device.value ?? '') : undefined;
    return server !== undefined && wanted.has(server.typicalKey);
  });
}

function devicesOf(end: End): readonly Device[] {
  return end.kind === 'devices' ? end.devices : [];
}

function sideEffectsOf(before: NetworkModel, after: NetworkModel, asked: ReadQuestion): string[] {
  const { opened, exposed, hasFlows } = trafficChanges(before, after);
  const [senders, receivers] = [new Set(devicesOf(asked.from)), new Set(devicesOf(asked.to))];
  const flows = opened.filter(
    ({ from, to, ports }) =>
      !(
        coversPorts(asked.ports, ports) &&
        from.devices.every((each) => senders.has(each)) &&
        to.devices.every((each) => receivers.has(each))
      ),
  );
  const isAskedFor = (device: Device): boolean =>
    asked.from.kind === 'outside' &&
    [...after.servers.values()].every((each) => each.typicalKey !== device.typicalKey || receivers.has(each));
  const { verdict, steps } = ask(after, asked);
  const doubt = steps.find((step) => step.verdict !== 'yes')?.text;
  return [
    ...exposed
      .filter(({ device }) => !isAskedFor(device))
      .map((each) => `It also opens ${exposureText(each)}.`),
    ...flows.map((flow) => `It also allows ${flowText(flow)}.`),
    ...(hasFlows ? [] : ['The stack is too large to list what else this allows.']),
    ...(verdict === 'yes' ? [] : [`It is not sure to get through yet. ${doubt}`]),
  ];
}
