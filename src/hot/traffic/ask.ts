import type { NetworkModel, Source } from '../network';
import { backendsIn } from './balancers';
import { type Attempt, attempt } from './connection';
import {
  connectionsBetween,
  connectionsFromOutside,
  connectionsToBackend,
  connectionsToOutside,
  INTERNET,
  type Outside,
  takesAllPorts,
} from './connections';
import { type Device, labelOf } from './devices';
import { commonPorts, type PortRange, portsText } from './ports';
import { type Party, pairsOf, type ReadQuestion } from './question';
import { allOf, best, oneOf, type Step, type Verdict } from './verdict';

export interface Answer {
  readonly verdict: Verdict;
  readonly steps: readonly Step[];
}

/** Gives yes if any of the ports gets through. */
export function ask(model: NetworkModel, { from, to, ports }: ReadQuestion): Answer {
  const answers = pairsOf(model, from, to).map(([a, b]) => ({ a, b, ...answerFor(model, a, b, ports) }));
  const verdict = oneOf(answers.map((each) => each.verdict));
  const [passing, blocked] = (['yes', 'no'] as const).map((wanted) =>
    answers.find((each) => each.verdict === wanted),
  );
  if (verdict !== 'unknown' || !blocked || !passing) {
    return { verdict, steps: answers.find((each) => each.verdict === verdict)?.steps ?? [] };
  }
  const nameOf = (party: Party): string => (party.kind === 'outside' ? party.label : party.key);
  const text = `It differs between them: ${nameOf(passing.a)} reaches ${nameOf(passing.b)}, but ${nameOf(blocked.a)} does not reach ${nameOf(blocked.b)}.`;
  return {
    verdict,
    steps: [{ verdict, text, source: sourceOfPair(blocked.a, blocked.b) }, ...blocked.steps],
  };
}

function sourceOfPair(a: Party, b: Party): Source {
  const device = [b, a].find((party) => party.kind !== 'outside');
  if (!device) throw new Error('A pair has at least one end in the stack');
  return device.source;
}

function answerFor(model: NetworkModel, from: Party, to: Party, ports: PortRange): Answer {
  const answers: Answer[] = [
    ...directAttempts(model, from, to, ports),
    ...indirectAnswers(model, from, to, ports),
  ];
  for (const party of [from, to]) {
    const more = party.kind === 'server' ? party.ports.more : undefined;
    if (!more || party.kind === 'outside') continue;
    const text = `Not all the ports of ${party.key} are known: ${more.text}.`;
    answers.push({ verdict: 'unknown', steps: [{ verdict: 'unknown', text, source: party.source }] });
  }
  const none: Step = {
    verdict: 'no',
    text: 'The two have no addresses of the same IP version.',
    source: sourceOfPair(from, to),
  };
  return best(nearestFirst(answers)) ?? { verdict: 'no', steps: [none] };
}

/** Of several ways that fail, the one with the fewest obstacles is the one to explain. */
export function nearestFirst<Tried extends Answer>(answers: readonly Tried[]): Tried[] {
  const obstacles = ({ steps }: Answer): number =>
    steps.reduce((sum, { verdict }) => sum + { yes: 0, unknown: 1, no: 3 }[verdict], 0);
  return answers.toSorted((a, b) => obstacles(a) - obstacles(b));
}

export function directAttempts(model: NetworkModel, from: Party, to: Party, ports: PortRange): Attempt[] {
  if (from.kind !== 'outside') {
    const connections =
      to.kind === 'outside' ? connectionsToOutside(model, from, to) : connectionsBetween(model, from, to);
    return connections.map((connection) => attempt(connection, ports));
  }
  if (to.kind === 'outside') return [];
  return connectionsFromOutside(model, from, to).map((connection) => {
    const { entrance } = connection;
    if (!entrance || takesAllPorts(connection)) return attempt(connection, ports);
    if (commonPorts(entrance.outer, ports)) return attempt(connection, entrance.inner);
    const text = `Only ${portsText(entrance.outer)} is forwarded to ${to.key}.`;
    return attempt({ ...connection, path: [{ verdict: 'no', text, source: entrance.source }] }, ports);
  });
}

/** The ways through a load balancer or the external network. They are given only if they may work. */
function indirectAnswers(model: NetworkModel, from: Party, to: Party, ports: PortRange): Answer[] {
  if (to.kind === 'outside' || from.kind === 'load-balancer') return [];
  const answers =
    from.kind === 'outside'
      ? throughBalancers(model, from, to, ports)
      : throughOutside(model, from, to, ports);
  return answers.filter(({ verdict }) => verdict !== 'no');
}

function inSequence(...parts: readonly (Answer | undefined)[]): Answer {
  return {
    verdict: allOf(parts.map((part) => part?.verdict ?? 'no')),
    steps: parts.flatMap((part) => part?.steps ?? []),
  };
}

function throughBalancers(model: NetworkModel, from: Outside, to: Device, ports: PortRange): Answer[] {
  return backendsIn(model)
    .filter(({ server }) => server === to)
    .flatMap((backend) =>
      directAttempts(model, from, backend.balancer, ports).flatMap((inbound) => {
        const listener = inbound.connection.arriving?.permitFor(ports)?.listener;
        if (!listener || !backend.listeners.includes(listener)) return [];
        const text = `${labelOf(backend.pool)} passes it on to ${to.key} at ${portsText(backend.ports)}.`;
        const passing: Answer = {
          verdict: 'yes',
          steps: [{ verdict: 'yes', text, source: backend.member.source }],
        };
        const onward = connectionsToBackend(model, backend).map((connection) =>
          attempt(connection, backend.ports),
        );
        return inSequence(inbound, passing, best(onward));
      }),
    );
}

/** A server may reach another's floating IP. It then comes from an address that the cloud chooses. */
function throughOutside(model: NetworkModel, from: Device, to: Device, ports: PortRange): Answer[] {
  const isOpenToAll = ({ connection }: Attempt): boolean =>
    connection.path.every(({ verdict }) => verdict === 'yes') &&
    connection.arriving?.permitFor(ports) !== undefined;
  const inbound = best(directAttempts(model, INTERNET, to, ports).filter(isOpenToAll));
  const remote = inbound?.connection.arriving?.permitFor(ports)?.rule?.remote;
  const range =
    remote?.kind === 'prefix' && remote.prefix.text.state === 'known' ? remote.prefix.text.value : '/0';
  if (!inbound || !range.endsWith('/0')) return [];
  const text =
    'There is no way between their own addresses. Whether it gets through from outside depends on the external network.';
  const detour: Answer = { verdict: 'unknown', steps: [{ verdict: 'unknown', text, source: to.source }] };
  return [inSequence(best(directAttempts(model, from, INTERNET, ports)), detour, inbound)];
}
