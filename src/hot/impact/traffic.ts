/** What an update does to traffic, as sentences and plain data. */
import { networkOf } from '../network';
import type { Stack } from '../stack';
import {
  type Exposure,
  exposuresIn,
  exposureText,
  flowText,
  type PortRange,
  trafficChanges,
} from '../traffic';

export interface NewExposure {
  /** Such as "bastion on tcp 22 from anywhere". */
  readonly text: string;
  readonly path: string;
  /** These two are undefined if they are hidden or not known. */
  readonly ports: PortRange | undefined;
  readonly source: string | undefined;
  /** Why it may not be exposed after all. Undefined if it is sure. */
  readonly doubt: string | undefined;
}

export interface TrafficImpact {
  readonly exposed: readonly NewExposure[];
  /** Flows inside the stack that are new. */
  readonly opened: readonly string[];
  /** From the internet, or inside the stack. */
  readonly unreachable: readonly string[];
  /** The rules that security groups gain and lose. */
  readonly rules: readonly string[];
  /** What could not be compared. */
  readonly notes: readonly string[];
}

export function trafficImpactOf(before: Stack, after: Stack): TrafficImpact {
  const changes = trafficChanges(networkOf(before), networkOf(after));
  const exposed = changes.exposed.map(entryOf);
  const hasChanges = changes.rules.length + exposed.length > 0;
  return {
    exposed: [
      ...exposed,
      ...exposedByHiddenValues(before, after).filter(
        ({ path }) => !exposed.some((each) => each.path === path),
      ),
    ],
    opened: changes.opened.map(flowText),
    unreachable: [...changes.noLongerExposed.map(exposureText), ...changes.closed.map(flowText)],
    rules: changes.rules.map(
      ({ change, group, rule }) => `${group} ${change === 'added' ? 'gains' : 'loses'} ${rule}`,
    ),
    notes:
      !changes.hasFlows && hasChanges
        ? ['The stack is too large for the flows inside it to be compared.']
        : [],
  };
}

function entryOf(exposure: Exposure): NewExposure {
  const { device, ports, source, doubt } = exposure;
  return { text: exposureText(exposure), path: device.typicalKey, ports, source, doubt };
}

/** A hidden range looks the same on both sides, so the real values are compared too, and only the server is named. */
function exposedByHiddenValues(before: Stack, after: Stack): NewExposure[] {
  if (exposuresIn(networkOf(after)).every(({ doubt }) => doubt === undefined)) return [];
  const [old, now] = [networkOf(before, { showHidden: true }), networkOf(after, { showHidden: true })];
  const paths = new Set(trafficChanges(old, now).exposed.map(({ device }) => device.typicalKey));
  return Array.from(paths, (path) => ({
    text: `${path}, by a hidden value`,
    path,
    ports: undefined,
    source: undefined,
    doubt: undefined,
  }));
}

/** Returns each list that has entries, under its heading. What is newly exposed is among the hazards instead. */
export function trafficSections({
  unreachable,
  opened,
  rules,
  notes,
}: TrafficImpact): [heading: string, lines: readonly string[]][] {
  const sections: [string, readonly string[]][] = [
    ['No longer reachable', unreachable],
    ['Newly allowed inside the stack', opened],
    ['Security rules', [...rules, ...notes]],
  ];
  return sections.filter(([, lines]) => lines.length > 0);
}
