/** Chooses the proxy for a request by the rules of Python's `requests`, which the `openstack` client uses. */
import type { Agent } from 'node:http';
import { HttpProxyAgent } from 'http-proxy-agent';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { contains, readAddress, readCidr } from '../../../hot/network';
import { CloudRequestError } from './errors';
import type { Variables } from './settings';

/** Undefined if the request goes straight to its host. */
export function proxyFor(url: URL, variables: Variables): URL | undefined {
  const variable = (name: string): string => variables[name] ?? variables[name.toUpperCase()] ?? '';
  const name = [`${url.protocol.replace(':', '')}_proxy`, 'all_proxy'].find(variable);
  if (!name || isExempt(url, variable('no_proxy'))) return undefined;
  const written = variable(name).includes('://') ? variable(name) : `http://${variable(name)}`;
  if (/^https?:/i.test(written) && URL.canParse(written)) return new URL(written);
  // The value is not quoted, since it may hold a password.
  const message = `${name.toUpperCase()} must be the URL of an http or https proxy.`;
  throw new CloudRequestError('configuration', message, 'unsent');
}

/** An entry of the list is the end of a host's name, with or without its port, or a range of addresses. */
function isExempt(url: URL, list: string): boolean {
  if (list === '*') return true;
  const [name, host] = [hostOf(url), url.host];
  const address = readAddress(name);
  return (list.toLowerCase().match(/[^,\s]+/g) ?? []).some((entry) => {
    const range = readCidr(entry);
    if (address) return range ? contains(range, address) : entry === name || entry === host;
    return [name, host].some((text) => `.${text}`.endsWith(entry));
  });
}

/** The host's name or address, without the brackets of IPv6. */
export function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, '');
}

export function agentFor(url: URL, proxy: URL, signal: AbortSignal): Agent {
  const ProxyAgent = url.protocol === 'https:' ? HttpsProxyAgent : HttpProxyAgent;
  return new ProxyAgent(proxy, { signal });
}
