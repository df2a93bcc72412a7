import {
  CHANGES,
  countOf,
  gravestFirst,
  gravityOf,
  hazardsIn,
  type Impact,
  isErased,
  type ResourceImpact,
  reasonText,
  type TrafficImpact,
} from '../../../hot/impact';
import { openPorts } from '../../../hot/reach';
import type { ComparedVersion } from '../../diff/compare';
import { toJson } from '../../json';
import { hazardsOf, type ImpactReport, notesOn } from './summary';

/** The top level covers all comparisons, so that a script which reads only that misses nothing. */
export const jsonReport: ImpactReport = (result) => {
  const impacts = result.comparisons.map(({ impact }) => impact);
  const whole = fieldsOf({
    resources: impacts.flatMap(({ resources }) => resources),
    failures: [...new Set(impacts.flatMap(({ failures }) => failures))],
    assumptions: [...new Set(impacts.flatMap(({ assumptions }) => assumptions)), ...notesOn(result)],
  });
  const compared = result.comparisons.map((comparison) => ({
    old: launchOf(comparison.old),
    new: launchOf(comparison.new),
    hazards: hazardsIn({ ...comparison.impact, traffic: comparison.traffic }),
    ...fieldsOf(comparison.impact),
    traffic: trafficOf([comparison.traffic]),
  }));
  return `${toJson({ hazards: hazardsOf(result), ...whole, traffic: trafficOf(result.comparisons.map(({ traffic }) => traffic)), compared })}\n`;
};

function trafficOf(impacts: readonly TrafficImpact[]): object {
  const all = (list: 'opened' | 'unreachable' | 'rules' | 'notes'): string[] => [
    ...new Set(impacts.flatMap((each) => each[list])),
  ];
  const exposed = [
    ...new Map(impacts.flatMap((each) => each.exposed.map((entry) => [entry.text, entry]))).values(),
  ];
  return {
    exposed: exposed.map(({ path, ports, source, doubt }) => ({
      path,
      ...(ports && openPorts(ports)),
      source,
      reason: doubt,
    })),
    unreachable: all('unreachable'),
    opened: all('opened'),
    rules: [...all('rules'), ...all('notes')],
  };
}

function launchOf({ input, environments }: ComparedVersion): object {
  return { root: input?.name ?? null, environments };
}

function fieldsOf({ resources, failures, assumptions }: Omit<Impact, 'unseen'>): object {
  const counts = CHANGES.map((change) => [
    change,
    countOf(resources, (resource) => resource.change === change),
  ]);
  const summary = { ...Object.fromEntries(counts), erased: countOf(resources, isErased) };
  return { resources: byName(resources), summary, failures, assumptions };
}

/** Where comparisons have a name in common, the gravest entry stands for it. */
function byName(resources: readonly ResourceImpact[]): object {
  const gravest = new Map<string, ResourceImpact>();
  for (const resource of resources) {
    const other = gravest.get(resource.name);
    if (!other || gravityOf(resource) < gravityOf(other)) gravest.set(resource.name, resource);
  }
  return Object.fromEntries(
    gravestFirst([...gravest.values()]).map((resource) => [resource.name, entryOf(resource)]),
  );
}

function entryOf(resource: ResourceImpact): object {
  const { type, change, count, reasons, losses, notes, fails, mayDestroy, values, inside } = resource;
  return {
    change,
    reasons: [...reasons.map(reasonText), ...losses, ...notes],
    type,
    count: count > 1 ? count : undefined,
    losesData: countOf([resource], (each) => each.losses.length > 0) > 0,
    erased: isErased(resource),
    mayDestroy,
    fails,
    values,
    resources: inside.length > 0 ? byName(inside) : undefined,
  };
}
