import { memoryText } from '../../../hot/launch';
import { at, type Data } from '../../../hot/syntax';
import type { CloudFact, FactKind } from '../../../protocol';
import type { CloudClient } from './client';
import type { CloudServiceName } from './endpoints';
import { textAt } from './fields';

interface FactSource {
  readonly service: CloudServiceName;
  readonly path: string;
  readonly field: string;
  readonly fact: (item: Data) => CloudFact;
}

function named(item: Data, detail = ''): CloudFact {
  const id = textAt(item, 'id');
  return { name: textAt(item, 'name') || id, id, ...(detail && { detail }) };
}

function described(item: Data): CloudFact {
  return named(item, textAt(item, 'description'));
}

function flavor(item: Data): CloudFact {
  const [vcpus = 0, ramMb = 0, disk] = ['vcpus', 'ram', 'disk'].map((field) => Number(at(item, field)) || 0);
  const facts = [vcpus && `${vcpus} vCPU`, ramMb && `${memoryText(ramMb)} RAM`, disk && `${disk} GB disk`];
  return { ...named(item, facts.filter(Boolean).join(', ')), size: { vcpus, ramMb } };
}

export const FACT_SOURCES: Readonly<Record<FactKind, FactSource>> = {
  flavors: { service: 'Nova', path: '/flavors/detail', field: 'flavors', fact: flavor },
  images: {
    service: 'Glance',
    // Glance returns only 25 images a page by default.
    path: '/images?limit=200',
    field: 'images',
    fact: (item) => named(item, textAt(item, 'status').replace(/^active$/, '')),
  },
  keyPairs: {
    service: 'Nova',
    path: '/os-keypairs',
    field: 'keypairs',
    fact: (item) => ({ name: textAt(item, 'keypair', 'name') }),
  },
  networks: {
    service: 'Neutron',
    path: '/networks',
    field: 'networks',
    fact: (item) => named(item, at(item, 'router:external') ? 'external' : ''),
  },
  subnets: {
    service: 'Neutron',
    path: '/subnets',
    field: 'subnets',
    fact: (item) => named(item, textAt(item, 'cidr')),
  },
  securityGroups: {
    service: 'Neutron',
    // Without their rules, which are most of the answer.
    path: '/security-groups?fields=id&fields=name&fields=description&fields=project_id&fields=shared',
    field: 'security_groups',
    fact: described,
  },
  volumeTypes: { service: 'Cinder', path: '/types', field: 'volume_types', fact: described },
  zones: {
    service: 'Nova',
    path: '/os-availability-zone',
    field: 'availabilityZoneInfo',
    fact: (item) => ({
      name: textAt(item, 'zoneName'),
      ...(at(item, 'zoneState', 'available') === false && { detail: 'unavailable' }),
    }),
  },
  resourceTypes: {
    service: 'Heat',
    path: '/resource_types',
    field: 'resource_types',
    fact: (item) => ({ name: textAt(item) }),
  },
};

export async function listFacts(client: CloudClient, kind: FactKind): Promise<CloudFact[]> {
  const { service, path, field, fact } = FACT_SOURCES[kind];
  const offered = await usableByProject(client, await client.readAll(service, path, field));
  return offered.map(fact).filter(({ name }) => name !== '');
}

/** Neutron and Glance list every project's items to an administrator, so those of other projects are filtered out. */
export async function usableByProject(client: CloudClient, items: readonly Data[]): Promise<readonly Data[]> {
  if (!(await client.isAdministrator())) return items;
  const { id } = await client.project();
  const isUsable = (item: Data): boolean =>
    [id, ''].includes(textAt(item, 'project_id') || textAt(item, 'tenant_id') || textAt(item, 'owner')) ||
    at(item, 'shared') === true ||
    at(item, 'router:external') === true ||
    // A shared image does not say with whom, so it may be this project.
    ['public', 'community', 'shared'].includes(textAt(item, 'visibility'));
  const areSubnets = items.some((item) => textAt(item, 'network_id'));
  const networks = new Set(areSubnets ? (await listFacts(client, 'networks')).map(({ id }) => id) : []);
  return items.filter((item) => isUsable(item) || networks.has(textAt(item, 'network_id')));
}
