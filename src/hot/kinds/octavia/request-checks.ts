/** What Octavia refuses in a request that Heat has accepted, as far as one resource's properties tell. */
import { joined } from '../../words';
import { type Check, type Checks, refuse, within } from '../common/checks';
import { matching, shortTexts } from '../common/request-checks';

export const L7_POLICY = 'OS::Octavia::L7Policy';

const NAMED = shortTexts('Octavia', 'name', 'description');

const HTTP_OPTIONS = ['url_path', 'expected_codes', 'http_method'];

const httpOptionsNeedHttp: Check = (monitor) => {
  const given = HTTP_OPTIONS.filter((name) => monitor.has(name));
  if (given.length === 0 || monitor.is('type', 'HTTP', 'HTTPS', null)) return undefined;
  const [names, them] = [joined(given), given.length > 1 ? 'them' : 'it'];
  return monitor.error(
    `Octavia refuses ${names} on a ${monitor.quote('type')} monitor. Remove ${them}, or use type HTTP.`,
    given[0],
  );
};

const onHttpMonitor =
  (check: Check): Check =>
  (monitor) =>
    monitor.is('type', 'HTTP', 'HTTPS') && check(monitor);

const MONITOR: readonly Check[] = [
  httpOptionsNeedHttp,
  onHttpMonitor(
    matching(
      'url_path',
      /^\/(?!\/)\S*$/,
      'Octavia takes only a path here, which starts with / and has no spaces.',
    ),
  ),
  onHttpMonitor(
    matching(
      'expected_codes',
      /^(\d{3}(\s*,\s*\d{3})*|\d{3}-\d{3})$/,
      'Octavia refuses these codes. Give one code, a list such as 200,202, or one range such as 200-204.',
    ),
  ),
  refuse(
    'delay',
    'By default Octavia refuses a UDP-CONNECT monitor with a delay below 3. Raise it.',
    (monitor) => monitor.is('type', 'UDP-CONNECT') && monitor.number('delay') < 3,
  ),
];

const POOL: readonly Check[] = [
  refuse(
    'protocol',
    'Octavia refuses TERMINATED_HTTPS for a pool. Behind such a listener, use HTTP.',
    (pool) => pool.is('protocol', 'TERMINATED_HTTPS'),
  ),
  (pool) =>
    pool.is('protocol', 'UDP') &&
    pool.part('session_persistence').is('type', 'HTTP_COOKIE', 'APP_COOKIE') &&
    pool.part('session_persistence').error('Octavia refuses cookies in a UDP pool. Use SOURCE_IP.', 'type'),
  within(
    'session_persistence',
    refuse(
      'cookie_name',
      'Octavia takes cookie_name only with the type APP_COOKIE. Remove it, or change the type.',
      (persistence) => persistence.filled('cookie_name') && persistence.is('type', 'HTTP_COOKIE'),
    ),
    matching(
      'cookie_name',
      /^[^\s"(),/:-@[-\]{}]*$/,
      'Octavia refuses spaces and separators such as ; or = in a cookie’s name. Remove them.',
    ),
  ),
];

const LISTENER: readonly Check[] = [
  refuse(
    'protocol',
    'Octavia refuses PROXY for a listener. Use TCP here, and PROXY in its pool.',
    (listener) => listener.is('protocol', 'PROXY'),
  ),
  ...['default_tls_container_ref', 'sni_container_refs'].map((name) =>
    refuse(
      name,
      `Octavia takes ${name} only with the protocol TERMINATED_HTTPS. Remove it, or change the protocol.`,
      (listener) => listener.filled(name) && !listener.is('protocol', 'TERMINATED_HTTPS'),
    ),
  ),
];

export const OCTAVIA_REQUEST_CHECKS: Checks = {
  'OS::Octavia::LoadBalancer': NAMED,
  'OS::Octavia::Listener': [...NAMED, ...LISTENER],
  'OS::Octavia::Pool': [...NAMED, ...POOL],
  'OS::Octavia::HealthMonitor': MONITOR,
  'OS::Octavia::PoolMember': [
    refuse(
      'address',
      'By default Octavia refuses the metadata service as a member. Give a server’s address.',
      (member) => member.is('address', '169.254.169.254'),
    ),
  ],
  [L7_POLICY]: [
    matching(
      'redirect_url',
      /^https?:\/\/[^\s/]\S*$/i,
      'Octavia takes only a whole URL here. Start it with https://.',
    ),
  ],
  'OS::Octavia::L7Rule': [
    matching(
      'key',
      /^[\w!#$%&'*+,.^`|~-]*$/,
      'Octavia refuses spaces and separators such as : or = in a key. Remove them.',
    ),
    refuse(
      'value',
      'Octavia refuses a semicolon, a backslash or a double quote in a cookie’s value. Remove it, or compare by REGEX.',
      (rule) =>
        rule.is('type', 'COOKIE') && !rule.is('compare_type', 'REGEX') && /[;"\\]/.test(rule.text('value')),
    ),
    refuse(
      'value',
      'Octavia refuses this, since no regular expression starts with *, + or ?. Write .* for any text.',
      (rule) => rule.is('compare_type', 'REGEX') && /^[*+?]/.test(rule.text('value')),
    ),
    refuse(
      'compare_type',
      'Octavia compares a FILE_TYPE only by EQUAL_TO or REGEX. Use one of those.',
      (rule) => rule.is('type', 'FILE_TYPE') && !rule.is('compare_type', 'EQUAL_TO', 'REGEX'),
    ),
    refuse(
      'value',
      'Octavia refuses a value that is empty, or has spaces outside double quotes. Change it, or compare by REGEX.',
      (rule) =>
        !rule.is('compare_type', 'REGEX') && rule.has('value') && !/^(\S+|".*")$/.test(rule.text('value')),
    ),
  ],
};

/** The protocols that a pool may have behind a listener of each protocol. */
const POOL_PROTOCOLS: Readonly<Record<string, readonly string[]>> = {
  HTTP: ['HTTP', 'PROXY'],
  HTTPS: ['HTTPS', 'TCP', 'PROXY'],
  TCP: ['TCP', 'HTTP', 'HTTPS', 'PROXY'],
  TERMINATED_HTTPS: ['HTTP', 'PROXY'],
  UDP: ['UDP'],
};

/** Returns the protocols that Octavia would take instead, if it refuses this pool behind this listener. */
export function betterPoolProtocols(listener: string, pool: string): readonly string[] | undefined {
  const allowed = Object.hasOwn(POOL_PROTOCOLS, listener) ? POOL_PROTOCOLS[listener] : undefined;
  return allowed?.includes(pool) ? undefined : allowed;
}

/** Returns the types that Octavia would take instead, if it refuses this monitor on this pool. */
export function betterMonitorTypes(pool: string, monitor: string): readonly string[] | undefined {
  const allowed = pool === 'UDP' ? ['UDP-CONNECT', 'TCP', 'HTTP'] : ['TCP', 'HTTP', 'HTTPS', 'PING'];
  return allowed.includes(monitor) ? undefined : allowed;
}
