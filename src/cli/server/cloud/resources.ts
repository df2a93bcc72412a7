import { REMOTE_STACK } from '../../../hot/kinds';
import { MAX_STACK_DEPTH, type ResourcePath } from '../../../hot/stack';
import { at, children, type Data } from '../../../hot/syntax';
import type { StackRef, StackResource } from '../../../protocol';
import type { CloudClient } from './client';
import { tolerating } from './errors';
import { listAt, textAt } from './fields';
import { allResources, linkedStack, resourcePathsIn } from './nested-stack-paths';
import { ownStackWithId, pathOf } from './stacks';

/** Types are matched by the end of their name, so that an environment's own name for such a type counts too. */
const ADDRESSED = /::(Server|Port|FloatingIP|LoadBalancer)$/;
const DEPLOYMENT = /Deployment$/;
/** Concurrent requests are limited, since each makes Heat call another service. */
const MAX_CONCURRENT_REQUESTS = 4;

type Results = Partial<Pick<StackResource, 'addresses' | 'addressesByNetwork' | 'deployment'>>;

/** Lists the resources at all levels. `above` is the path of the resource that made this stack, if one did. */
export async function listResources(
  client: CloudClient,
  root: StackRef,
  above: ResourcePath = [],
): Promise<StackResource[]> {
  const own = await listTree(client, root, above);
  // Heat does not list what is in a remote stack. One in another region or project is left out here too.
  const remote = own.filter(
    ({ type, id, resourcePath }) =>
      type === REMOTE_STACK.type && id && resourcePath.length <= MAX_STACK_DEPTH,
  );
  const inside: StackResource[][] = [];
  for (const { id, resourcePath } of remote) {
    const listed = ownStackWithId(client, id).then(
      (stack) => stack && listResources(client, stack, resourcePath),
    );
    inside.push((await listed.catch(tolerating('missing', 'forbidden', 'invalid', 'server'))) ?? []);
  }
  return [...own, ...inside.flat()];
}

async function listTree(client: CloudClient, root: StackRef, above: ResourcePath): Promise<StackResource[]> {
  const all = await allResources(client, root);
  const resourcePaths = resourcePathsIn(all, root);
  const describe = async (resource: Data): Promise<StackResource[]> => {
    const stack = linkedStack(resource, 'stack') ?? root;
    const resourcePath = resourcePaths.get(stack.id);
    if (!resourcePath) return [];
    // One resource that cannot be looked into must not hide the others.
    const results = await resultsOf(client, stack, resource).catch(
      tolerating('missing', 'forbidden', 'invalid', 'server'),
    );
    return [
      {
        resourcePath: [...above, ...resourcePath, textAt(resource, 'resource_name')],
        type: textAt(resource, 'resource_type'),
        status: textAt(resource, 'resource_status'),
        reason: textAt(resource, 'resource_status_reason'),
        id: textAt(resource, 'physical_resource_id'),
        addresses: [],
        ...results,
      },
    ];
  };
  const described: StackResource[][] = [];
  const waiting = all.entries();
  const work = async (): Promise<void> => {
    for (const [index, resource] of waiting) described[index] = await describe(resource);
  };
  await Promise.all(Array.from({ length: MAX_CONCURRENT_REQUESTS }, work));
  return described.flat();
}

async function resultsOf(client: CloudClient, stack: StackRef, resource: Data): Promise<Results> {
  const id = textAt(resource, 'physical_resource_id');
  const type = textAt(resource, 'resource_type');
  if (
    !id ||
    linkedStack(resource, 'nested') ||
    /^(INIT|DELETE)|IN_PROGRESS$/.test(textAt(resource, 'resource_status'))
  )
    return {};
  if (DEPLOYMENT.test(type)) {
    const body = await client.read(
      'Heat',
      `/software_deployments/${encodeURIComponent(id)}`,
      'software_deployment',
    );
    return deploymentIn(at(body, 'software_deployment', 'output_values'));
  }
  if (!ADDRESSED.test(type)) return {};
  const path = `${pathOf(stack)}/resources/${encodeURIComponent(textAt(resource, 'resource_name'))}`;
  const attributes = at(await client.read('Heat', path, 'resource'), 'resource', 'attributes');
  const byNetwork = children(at(attributes, 'addresses')).map(([network, addresses]) => [
    network,
    listAt(addresses).flatMap((each) =>
      at(each, 'OS-EXT-IPS:type') === 'floating' ? [] : textAt(each, 'addr'),
    ),
  ]);
  return {
    addresses: addressesIn(attributes),
    ...(byNetwork.length > 0 && { addressesByNetwork: Object.fromEntries(byNetwork) }),
  };
}

function deploymentIn(values: Data | undefined): Results {
  if (children(values).length === 0) return {};
  const code = Number.parseInt(textAt(values, 'deploy_status_code'), 10);
  const [stdout, stderr] = [textAt(values, 'deploy_stdout'), textAt(values, 'deploy_stderr')];
  return { deployment: { stdout, stderr, exitCode: Number.isNaN(code) ? null : code } };
}

function addressesIn(attributes: Data | undefined): string[] {
  const ofServer = children(at(attributes, 'addresses')).flatMap(([, network]) => listAt(network));
  const addresses = [
    textAt(attributes, 'floating_ip_address'),
    textAt(attributes, 'vip_address'),
    ...ofServer.map((address) => textAt(address, 'addr')),
    ...listAt(attributes, 'fixed_ips').map((address) => textAt(address, 'ip_address')),
  ];
  return [...new Set(addresses.filter(Boolean))];
}
