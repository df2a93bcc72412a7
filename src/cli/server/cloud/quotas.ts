/** Reads the project's quotas, and how much of each is in use. */
import type { QuotaKind, Quotas } from '../../../hot/launch';
import { at, type Data } from '../../../hot/syntax';
import type { CloudClient } from './client';
import { CloudRequestError } from './errors';

/** The fields of each limit and its use, in the answers of Nova and Cinder. */
const ABSOLUTE_LIMITS = {
  Nova: {
    servers: ['maxTotalInstances', 'totalInstancesUsed'],
    vcpus: ['maxTotalCores', 'totalCoresUsed'],
    ramMb: ['maxTotalRAMSize', 'totalRAMUsed'],
  },
  Cinder: {
    volumes: ['maxTotalVolumes', 'totalVolumesUsed'],
    gigabytes: ['maxTotalVolumeGigabytes', 'totalGigabytesUsed'],
  },
} as const satisfies Record<string, Partial<Record<QuotaKind, readonly [string, string]>>>;

const NEUTRON_QUOTAS = {
  ports: 'port',
  floatingIps: 'floatingip',
  networks: 'network',
  subnets: 'subnet',
  routers: 'router',
  securityGroups: 'security_group',
  securityRules: 'security_group_rule',
} as const satisfies Partial<Record<QuotaKind, string>>;

type QuotaEntry = readonly [string, Quotas[QuotaKind]];

export async function readQuotas(client: CloudClient): Promise<Quotas> {
  const project = encodeURIComponent((await client.project()).id);
  const reads = [
    absoluteLimits(client, 'Nova'),
    absoluteLimits(client, 'Cinder'),
    neutronQuotas(client, project),
    octaviaQuota(client, project),
  ];
  const entries = await Promise.all(
    reads.map((read) =>
      read.catch((error: unknown) => (error instanceof CloudRequestError ? [] : Promise.reject(error))),
    ),
  );
  return Object.fromEntries(entries.flat().filter(([, quota]) => quota !== undefined));
}

function quotaFrom(limit: Data | undefined, used: Data | undefined): Quotas[QuotaKind] {
  if (typeof limit !== 'number') return undefined;
  if (limit < 0) return null;
  return typeof used === 'number' ? { limit, used } : undefined;
}

async function absoluteLimits(
  client: CloudClient,
  service: keyof typeof ABSOLUTE_LIMITS,
): Promise<QuotaEntry[]> {
  const limits = at(await client.read(service, '/limits', 'limits'), 'limits', 'absolute');
  const fields: Record<string, readonly [string, string]> = ABSOLUTE_LIMITS[service];
  return Object.entries(fields).map(([kind, [limit, used]]) => [
    kind,
    quotaFrom(at(limits, limit), at(limits, used)),
  ]);
}

async function neutronQuotas(client: CloudClient, project: string): Promise<QuotaEntry[]> {
  const quotas = at(await client.read('Neutron', `/quotas/${project}/details`, 'quota'), 'quota');
  return Object.entries(NEUTRON_QUOTAS).map(([kind, field]) => [
    kind,
    quotaFrom(at(quotas, field, 'limit'), at(quotas, field, 'used')),
  ]);
}

/** Octavia does not say how much is in use, so the load balancers are counted if there is a limit. */
async function octaviaQuota(client: CloudClient, project: string): Promise<QuotaEntry[]> {
  const limit = at(
    await client.read('Octavia', `/lbaas/quotas/${project}`, 'quota'),
    'quota',
    'load_balancer',
  );
  const path = `/lbaas/loadbalancers?project_id=${project}&fields=id`;
  const existing =
    typeof limit === 'number' && limit >= 0 ? await client.readAll('Octavia', path, 'loadbalancers') : [];
  return [['loadBalancers', quotaFrom(limit, existing.length)]];
}
