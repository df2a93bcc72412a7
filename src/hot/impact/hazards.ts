/** The parts of an update that a reviewer must not miss, taken out of the list of all changes. */
import { groupBy } from '../model';
import { abridged } from '../words';
import { HAZARD_KINDS, type Hazard, type HazardKind, hazardsAt, type Impact, withContents } from './impact';

const HEADINGS: Readonly<Record<HazardKind, string>> = {
  fails: 'The update would fail',
  'loses-data': 'Loses data',
  exposed: 'Newly exposed',
  reboots: 'Reboots',
  'may-lose-data': 'May lose data',
  'may-be-exposed': 'Perhaps newly exposed',
  'may-fail': 'May fail',
};

/** The gravest first. */
export function hazardsIn({ resources, failures, traffic }: Impact): Hazard[] {
  const hazards: Hazard[] = [
    ...failures.map((text) => ({ kind: 'fails' as const, text })),
    ...withContents(resources).flatMap(hazardsAt),
    ...(traffic?.exposed ?? []).map(
      ({ text, doubt }): Hazard =>
        doubt === undefined
          ? { kind: 'exposed', text }
          : { kind: 'may-be-exposed', text: `${text} (${doubt})` },
    ),
  ];
  return HAZARD_KINDS.flatMap((kind) => hazards.filter((hazard) => hazard.kind === kind));
}

export interface HazardSection {
  readonly kind: HazardKind;
  readonly heading: string;
  readonly lines: readonly string[];
}

/** Returns a section for each kind that occurs. Resources with the same fate share a line. */
export function hazardSections(hazards: readonly Hazard[]): HazardSection[] {
  return HAZARD_KINDS.flatMap((kind) => {
    const alike = groupBy(
      hazards.filter((hazard) => hazard.kind === kind),
      // Only the members of a group are joined, so that no other resource is ever left to "3 more".
      ({ path, text }) => JSON.stringify([path?.replace(/(?<=\/)\d+(?=\/|$)/g, '*'), text]),
    );
    const lines = Array.from(alike.values(), (some) => {
      const paths = abridged(some.flatMap(({ path }) => path ?? []));
      return [paths, some[0]?.text].filter(Boolean).join(': ');
    });
    return lines.length > 0 ? { kind, heading: HEADINGS[kind], lines } : [];
  });
}
