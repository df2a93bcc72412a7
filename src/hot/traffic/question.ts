/** Reads a question about traffic, as the command line and the page's form put it. */
import { ANY_MEMBER } from '../evaluate';
import { groupBy, oncePer } from '../model';
import type { Key, NetworkModel } from '../network';
import { INTERNET, type Outside } from './connections';
import { type Device, devicesIn } from './devices';
import { PORTS_SYNTAX, type PortRange, readPorts } from './ports';
import { readRange } from './remotes';
import { representativesOf, tiersIn } from './tiers';

/** One end of a question: something outside the stack, or all the servers and load balancers at a path. */
export type End =
  Outside | { readonly kind: 'devices'; readonly label: string; readonly devices: readonly Device[] };

export interface Question {
  readonly from: string;
  readonly to: string;
  /** Such as `tcp/443`. */
  readonly ports: string;
}

export interface ReadQuestion {
  readonly from: End;
  readonly to: End;
  readonly ports: PortRange;
}

const MAX_SUGGESTED = 12;

/** Returns what is wrong, as a sentence, if the question cannot be read. */
export function readQuestion(
  model: NetworkModel,
  question: Question,
  takes: 'one port' | 'a range' = 'a range',
): ReadQuestion | string {
  const [from, to, ports] = [
    endNamed(model, question.from),
    endNamed(model, question.to),
    readPorts(question.ports),
  ];
  if (!from || !to) {
    const paths = tiersIn(model).map(({ path }) => path);
    const listed = `${paths.slice(0, MAX_SUGGESTED).join(', ')}${paths.length > MAX_SUGGESTED ? ', …' : ''}`;
    const known = devicesIn(model).length > 0 ? `The stack has ${listed}.` : 'The stack has none.';
    const gap = model.gaps[0]?.text;
    return `${from ? question.to : question.from} is no server or load balancer, nor internet or a CIDR. ${known}${gap ? ` ${gap}` : ''}`;
  }
  if (!ports) return `${question.ports} is not a protocol and port. ${PORTS_SYNTAX}`;
  if (takes === 'one port' && ports.min !== ports.max) return 'Ask about one port at a time.';
  return pairsOf(model, from, to).length > 0
    ? { from, to, ports }
    : 'Name two different ends, at least one of which is in the stack.';
}

/** Reads `internet`, an address or range, or a path. The path of a group or nested template stands for what it holds. */
function endNamed(model: NetworkModel, name: string): End | undefined {
  const names = name.split('/');
  // Past the limit on listing, a group has only its typical member, which stands for any.
  const isAt = ({ key }: Device): boolean => {
    const own = key.split('/');
    return names.every(
      (step, depth) => step === own[depth] || (depth < own.length && [step, own[depth]].includes(ANY_MEMBER)),
    );
  };
  const devices = devicesIn(model).filter(isAt);
  if (devices.length > 0) return { kind: 'devices', label: name, devices };
  if (name === 'internet') return INTERNET;
  const span = readRange(name);
  return span && { kind: 'outside', label: name, span };
}

/** Past this many pairs, one of each set of like members is asked about. */
const MAX_PAIRS = 2500;

export type Party = Device | Outside;

/** Returns the pairs that a question is about. A server is paired with itself only if it stands for several. */
export function pairsOf(model: NetworkModel, from: End, to: End): [Party, Party][] {
  const sizeOf = (end: End): number => (end.kind === 'outside' ? 1 : end.devices.length);
  const isLarge = sizeOf(from) * sizeOf(to) > MAX_PAIRS;
  const partiesOf = (end: End): readonly Party[] => {
    if (end.kind === 'outside') return [end];
    return isLarge ? representativesOf(model, end.devices) : end.devices;
  };
  const isPair = (a: Party, b: Party): boolean =>
    a.kind === 'outside' ? b.kind !== 'outside' : a !== b || a.key.split('/').includes(ANY_MEMBER);
  return partiesOf(from).flatMap((a) =>
    partiesOf(to).flatMap((b): [Party, Party][] => (isPair(a, b) ? [[a, b]] : [])),
  );
}

/** For each start of a path, the typical paths of the devices beneath it. */
const devicesBeneath = oncePer((model: NetworkModel) => {
  const paths = [...new Set(devicesIn(model).map(({ typicalKey }) => typicalKey))];
  return groupBy(paths.flatMap(startsOf), (start) => start);
});

/** For `a/b/c`, these are `a`, `a/b` and `a/b/c`. */
function startsOf(path: string): string[] {
  const starts: string[] = [];
  for (let end = path.indexOf('/'); end !== -1; end = path.indexOf('/', end + 1))
    starts.push(path.slice(0, end));
  return [...starts, path];
}

/** Returns the shortest start of a path that names no other kind of device. Undefined if the key is no device's. */
export function shortPathOf(model: NetworkModel, key: Key, path: string): string | undefined {
  const device = model.servers.get(key) ?? model.loadBalancers.get(key);
  if (!device || device.isOutside) return undefined;
  return path === device.typicalKey
    ? (startsOf(path).find((start) => devicesBeneath(model).get(start)?.length === 1) ?? path)
    : path;
}
