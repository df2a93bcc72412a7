/** What `hotplate reach` prints: what is open in a stack, and the answer to one question. */
import { knownValue, networkInCloud } from './network';
import { lineFinder, type SourceLine } from './source-lines';
import type { Stack } from './stack';
import {
  ask,
  type Exposure,
  exposuresIn,
  flowsIn,
  hasPorts,
  MAX_PAIRED_TIERS,
  type PortRange,
  type Question,
  readQuestion,
  type Verdict,
} from './traffic';

/** In Neutron's names. Null is any protocol or port. */
export interface OpenPorts {
  readonly protocol: string | null;
  readonly port_range_min: number | null;
  readonly port_range_max: number | null;
}

export interface ExposedEntry extends OpenPorts, SourceLine {
  readonly path: string;
  /** A CIDR. Null if it is not known. */
  readonly source: string | null;
}

export interface FlowEntry extends OpenPorts, Partial<SourceLine> {
  readonly from: string;
  readonly to: string;
  readonly verdict: 'yes' | 'unknown';
}

export interface ReachReport {
  readonly exposed: readonly ExposedEntry[];
  readonly possiblyExposed: readonly (ExposedEntry & { readonly reason: string })[];
  readonly flows: readonly FlowEntry[];
  /** A sentence for each part of the stack that the lists leave out. */
  readonly omissions: readonly string[];
}

/** `text` is that of the stack's template. */
export function reachReport(stack: Stack, text: string): ReachReport {
  const [model, lineOf] = [networkInCloud(stack), lineFinder(stack, text)];
  const entryOf = (exposure: Exposure): ExposedEntry => ({
    path: exposure.device.key,
    ...portsAsStored(exposure),
    source: exposure.source ?? null,
    ...lineOf(exposure.permit.source),
  });
  const flows = flowsIn(model);
  const tooMany = `The flows are not listed, since the stack has more than the limit of ${MAX_PAIRED_TIERS} different servers and load balancers. Ask about a pair.`;
  return {
    exposed: exposuresIn(model).flatMap((each) => (each.doubt === undefined ? entryOf(each) : [])),
    possiblyExposed: exposuresIn(model).flatMap((each) =>
      each.doubt === undefined ? [] : { ...entryOf(each), reason: each.doubt },
    ),
    flows: (flows ?? []).map(({ from, to, ports, isSure, permits: [permit] }) => ({
      from: from.path,
      to: to.path,
      ...openPorts(ports),
      verdict: isSure ? 'yes' : 'unknown',
      ...(permit && lineOf(permit.source)),
    })),
    omissions: [...model.gaps.map((gap) => gap.text), ...(flows ? [] : [tooMany])],
  };
}

export function openPorts({ protocol, min, max }: PortRange): OpenPorts {
  return { protocol, port_range_min: min, port_range_max: hasPorts(protocol) ? max : null };
}

/** A rule's protocol may be a number, and its ICMP code counts too, so the entry repeats them as Neutron has them. */
function portsAsStored({ ports, permit: { rule }, doubt }: Exposure): OpenPorts {
  const own = openPorts(ports);
  if (!rule || doubt !== undefined || knownValue(rule.protocol) === null) return own;
  const protocol = knownValue(rule.protocol) ?? null;
  return hasPorts(ports.protocol)
    ? { ...own, protocol }
    : { ...own, protocol, port_range_max: knownValue(rule.portMax) ?? null };
}

export interface ReachAnswer {
  readonly verdict: Verdict;
  readonly steps: readonly (SourceLine & { readonly verdict: Verdict; readonly text: string })[];
}

/** Returns a sentence if the question cannot be asked. */
export function reachAnswer(stack: Stack, text: string, question: Question): ReachAnswer | string {
  const model = networkInCloud(stack);
  const read = readQuestion(model, question, 'one port');
  if (typeof read === 'string') return read;
  const { verdict, steps } = ask(model, read);
  const lineOf = lineFinder(stack, text);
  return { verdict, steps: steps.map(({ source, ...step }) => ({ ...step, ...lineOf(source) })) };
}
