/** Fetches the cloud's flavors, images and other lists, for pickers, completion and warnings. */

import { deepEqual } from 'fast-equals';
import { type CloudFacts, type CloudList, withoutResources } from '../../hot/evaluate';
import type { CloudFact, FactKind } from '../../protocol';
import { callServer } from '../../storage';
import { services } from '../services';
import { getState, setState } from '../state';
import { type CloudError, isOutage, toCloudError } from './cloud-error';
import { allOf, type LiveResource } from './progress';
import { useCloud } from './state';
import { useWatch } from './watch';

/**
 * For each list, the custom constraint that refers to it and the noun for one item. They are fetched in this
 * order.
 */
const LISTS = {
  flavors: ['nova.flavor', 'flavor'],
  images: ['glance.image', 'image'],
  networks: ['neutron.network', 'network'],
  keyPairs: ['nova.keypair', 'key pair'],
  subnets: ['neutron.subnet', 'subnet'],
  securityGroups: ['neutron.security_group', 'security group'],
  volumeTypes: ['cinder.vtype', 'volume type'],
  zones: ['nova.availability_zone', 'availability zone'],
} as const satisfies Record<Exclude<FactKind, 'resourceTypes'>, readonly [string, string]>;

const KINDS = [...Object.keys(LISTS), 'resourceTypes'] as FactKind[];

/** A cloud may limit how many requests one user has under way. */
const AT_ONCE = 2;
/** Older facts are fetched again when the tab gets the focus, since the user may have left to create a network. */
const FRESH_MS = 60_000;

export function keepFacts(): void {
  useCloud.subscribe(({ identity, cloudError }, before) => {
    if (identity !== before.identity || (before.cloudError && !cloudError)) void refreshFacts();
  });
  // The stack may have made or deleted networks and groups, and its own are told apart by their IDs.
  useWatch.subscribe(({ resources }, before) => {
    if (!deepEqual(idsOf(resources), idsOf(before.resources))) void refreshFactsAgain();
  });
  addEventListener(
    'focus',
    () => Date.now() - (services().cloud.factsAskedAt ?? 0) > FRESH_MS && void refreshFacts(),
  );
}

export function refreshFacts(): Promise<void> {
  const { cloud } = services();
  cloud.factsRequest ??= askForAll().finally(() => {
    cloud.factsRequest = undefined;
  });
  return cloud.factsRequest;
}

/** A request that is under way may have read the cloud before the change, so another follows it. */
async function refreshFactsAgain(): Promise<void> {
  await services().cloud.factsRequest;
  await refreshFacts();
}

function idsOf(resources: readonly LiveResource[]): string[] {
  return allOf(resources).flatMap(({ id }) => id || []);
}

async function askForAll(): Promise<void> {
  const name = useCloud.getState().identity?.cloud;
  if (name === undefined) return;
  services().cloud.factsAskedAt = Date.now();
  const waiting = KINDS.values();
  const work = async (): Promise<void> => {
    for (const kind of waiting) {
      const answer = await callServer('cloud/facts', { kind }).then(({ facts }) => facts, toCloudError);
      const known = getState().cloud ?? { name, lists: {} };
      const cloud = 'message' in answer ? withGap(known, kind, answer) : withFacts(known, kind, answer);
      // Setting new facts makes the worker analyse the whole template again.
      if (!deepEqual(cloud, known)) setState({ cloud });
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  await askForNetworking();
}

/** Without an answer, what the stack only names stays unknown. During an outage, the last answer is kept. */
async function askForNetworking(): Promise<void> {
  const answer = await callServer('cloud/networking', {}).catch(toCloudError);
  const known = getState().cloud;
  if (!known || ('message' in answer && isOutage(answer))) return;
  const networking =
    'message' in answer ? undefined : withoutResources(answer, idsOf(useWatch.getState().resources));
  if (!deepEqual(networking, known.networking)) setState({ cloud: { ...known, networking } });
}

function withFacts(cloud: CloudFacts, kind: FactKind, facts: readonly CloudFact[]): CloudFacts {
  if (kind === 'resourceTypes') return { ...cloud, types: facts.map(({ name }) => name) };
  const items = facts
    .map((fact) => ({ ...fact, id: fact.id ?? fact.name }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return withList(cloud, kind, { items });
}

/** Records that a list could not be fetched. During an outage, the list from before it is kept. */
function withGap(cloud: CloudFacts, kind: FactKind, cloudError: CloudError): CloudFacts {
  if (kind === 'resourceTypes') return cloud;
  const known = cloud.lists[LISTS[kind][0]];
  return known && !known.gap && isOutage(cloudError)
    ? cloud
    : withList(cloud, kind, { items: [], gap: cloudError.message });
}

function withList(cloud: CloudFacts, kind: keyof typeof LISTS, list: Omit<CloudList, 'noun'>): CloudFacts {
  const [constraint, noun] = LISTS[kind];
  return { ...cloud, lists: { ...cloud.lists, [constraint]: { noun, ...list } } };
}
