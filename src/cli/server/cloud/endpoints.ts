/** Finds the URL of each service's API, from the settings, the catalog and the service's list of versions. */
import { at, type Data, isList } from '../../../hot/syntax';
import { CloudRequestError } from './errors';
import { linkIn, listAt, textAt } from './fields';
import type { Login } from './keystone';

interface ServiceApi {
  /** The service's possible names in a catalog, the best first. */
  readonly types: readonly string[];
  /** The step of the path that names the version in use. */
  readonly version: string;
  /** Its endpoints have no version as a rule, so the version is appended without asking. */
  readonly isUnversioned?: true;
  /** The project's ID follows the version. */
  readonly hasProject?: true;
}

const SERVICES = {
  Heat: { types: ['orchestration'], version: 'v1', hasProject: true },
  Nova: { types: ['compute'], version: 'v2' },
  Glance: { types: ['image'], version: 'v2', isUnversioned: true },
  Neutron: { types: ['network'], version: 'v2.0', isUnversioned: true },
  Cinder: { types: ['block-storage', 'volumev3', 'volumev2', 'volume'], version: 'v3', hasProject: true },
  Octavia: { types: ['load-balancer'], version: 'v2', isUnversioned: true },
} as const satisfies Record<string, ServiceApi>;

export type CloudServiceName = keyof typeof SERVICES;

export const SERVICE_TYPES: readonly string[] = Object.values(SERVICES).flatMap(({ types }) => types);

const VERSION = /\/v\d[\d.]*(?=\/|$)/;
const VERSION_AT_END = /\/v\d[\d.]*$/;

/** `readRoot` fetches the JSON at an endpoint that names no version. */
export async function discoverEndpoint(
  service: CloudServiceName,
  login: Login,
  readRoot: (endpoint: string) => Promise<Data | undefined>,
): Promise<string> {
  const api: ServiceApi = SERVICES[service];
  let url = listedEndpoint(service, login);
  if (!VERSION.test(new URL(url).pathname))
    url += api.isUnversioned ? `/${api.version}` : versionPathIn(await readRoot(url), api);
  return api.hasProject && VERSION_AT_END.test(url) ? `${url}/${encodeURIComponent(login.project.id)}` : url;
}

function listedEndpoint(service: CloudServiceName, { account, endpoints, project, region }: Login): string {
  const url = [account.endpointOverrides, endpoints]
    .flatMap((urls) => SERVICES[service].types.map((type) => urls.get(type)))
    .find(Boolean);
  if (url) return url.replaceAll('%(project_id)s', encodeURIComponent(project.id));
  const message = `The cloud's catalog has no ${service}${region ? ` in ${region}` : ''}.`;
  throw new CloudRequestError('missing', message, 'unsent');
}

/**
 * Returns the path of the newest fitting version, or nothing if the endpoint is the API itself. Only that step of a
 * link is used, since behind a proxy its host is often wrong.
 */
function versionPathIn(root: Data | undefined, { version }: ServiceApi): string {
  if (!isList(at(root, 'versions'))) return '';
  const paths = listAt(root, 'versions')
    .filter((each) => textAt(each, 'id').split('.')[0] === version)
    .flatMap((each) => VERSION_AT_END.exec(linkIn(listAt(each, 'links'), 'self').replace(/\/+$/, '')) ?? []);
  return paths.sort().at(-1) ?? `/${version}`;
}
