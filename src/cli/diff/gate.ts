/** What `--fail-on` stops. */
import { CHANGES, isAtRisk, isErased, type ResourceImpact, withContents } from '../../hot/impact';
import type { StackComparison } from './compare';

export const GATE_WORDS = [
  ...CHANGES.filter((change) => change !== 'unchanged'),
  'erased',
  'exposed',
] as const;
export type GateWord = (typeof GATE_WORDS)[number];

/** Returns a sentence for each change that the words forbid. A word that protects data also forbids a possible loss. */
export function forbiddenIn(
  { impact, traffic, uncompared }: StackComparison,
  words: readonly GateWord[],
): string[] {
  const guardsAllData = words.includes('replaced') || words.includes('deleted');
  const guardsData = guardsAllData || words.includes('erased');
  const objectionTo = (resource: ResourceImpact): string | undefined => {
    const { change, losses, mayDestroy } = resource;
    if (guardsData && isErased(resource)) return 'is erased';
    if (words.some((word) => word === change)) return `is ${change}`;
    if (guardsData && isAtRisk(resource)) return mayDestroy ? 'may be replaced or deleted' : 'may be erased';
    return guardsAllData && losses.length > 0 ? `is ${change}, which loses data` : undefined;
  };
  const resources = withContents(impact.resources).flatMap((resource) => {
    const objection = objectionTo(resource);
    return objection ? `${resource.resourcePath.join('/')} ${objection}.` : [];
  });
  const exposures = (words.includes('exposed') ? traffic.exposed : []).map(
    ({ text, doubt }) => `${doubt === undefined ? 'Newly' : 'Perhaps newly'} exposed: ${text}.`,
  );
  const files = guardsData || words.includes('exposed') || words.includes('unknown') ? uncompared : [];
  return [
    ...resources,
    ...exposures,
    ...files.map((file) => `${file} is missing, so a change to it would go unseen.`),
  ];
}
