/** Keystone, Nova, Glance, Neutron, Cinder and Heat on one loopback port, as their API references describe them. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { cloudRoutes } from '../cli/server/cloud/routes';

export const PASSWORD = 'opal-lantern';
export const CREDENTIAL_SECRET = 'amber-quill';

const ENDPOINTS = {
  orchestration: '/heat/v1/p1',
  compute: '/compute/v2.1',
  image: '/image',
  network: '/network/',
  volumev3: '/volume/v3/p1',
};

/** A service behind a proxy puts its own unreachable address in its links. */
const INNER_HOST = 'http://controller.invalid:8774';
const PAGE_SIZE = 2;

/** For each list's path, the field that holds the items and the field that links to the next page. */
const LISTS = {
  '/compute/v2.1/flavors/detail': ['flavors', 'flavors_links'],
  '/compute/v2.1/os-keypairs': ['keypairs', 'keypairs_links'],
  '/compute/v2.1/os-availability-zone': ['availabilityZoneInfo'],
  '/image/v2/images': ['images', 'next'],
  '/network/v2.0/networks': ['networks', 'networks_links'],
  '/network/v2.0/subnets': ['subnets', 'subnets_links'],
  '/network/v2.0/security-groups': ['security_groups', 'security_groups_links'],
  '/network/v2.0/routers': ['routers', 'routers_links'],
  '/network/v2.0/ports': ['ports', 'ports_links'],
  '/volume/v3/p1/types': ['volume_types', 'volume_type_links'],
  '/heat/v1/p1/resource_types': ['resource_types'],
  '/heat/v1/p1/stacks': ['stacks', 'links'],
};

/** The versions that each service lists at its root, as their IDs, paths and statuses. */
const VERSIONS = {
  '/identity': [['v3.14', 'v3', 'stable']],
  '/compute': [
    ['v2.0', 'v2', 'SUPPORTED'],
    ['v2.1', 'v2.1', 'CURRENT'],
  ],
  '/heat': [['v1.0', 'v1', 'CURRENT']],
  '/volume': [['v3.0', 'v3', 'CURRENT']],
};

/** Ways for a request to go wrong. Each gets the response, and a function that does what was asked. */
export const failureModes = {
  status:
    (status, body: unknown = {}, headers = {}) =>
    (response) =>
      response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body)),
  silence: () => {},
  hangUp: (response) => response.destroy(),
  lostAnswer: (response, act) => {
    act();
    response.destroy();
  },
};

export class FakeCloud {
  url = '';
  /** The items of each list, by its field. */
  lists = { stacks: [] };
  /** Any other answers to GET, by the end of their path. */
  documents = {};
  services = { ...ENDPOINTS };
  /** How long a token is valid, in seconds. */
  tokenLife = 3600;
  roles = ['member'];
  tokens = new Set();
  requests = [];
  /** There are no pauses between retries. A test may shorten the timeouts too. */
  timeouts = { readMs: 60_000, checkMs: 60_000, pausesMs: [0, 0, 0] };
  #server;
  #plannedFailures = [];
  #serial = 0;

  /** Starts a cloud that stops when the test ends. `tls` has `key` and `cert`. */
  static async start(tls = undefined) {
    const cloud = new FakeCloud();
    const handle = (request, response) => cloud.#handle(request, response);
    cloud.#server = tls ? createSecureServer(tls, handle) : createServer(handle);
    await once(cloud.#server.listen(0, '127.0.0.1'), 'listening');
    cloud.url = `${tls ? 'https' : 'http'}://127.0.0.1:${cloud.#server.address().port}`;
    onTestFinished(() => cloud.stop());
    return cloud;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** The routes of a `hotplate open` that uses this cloud. `settings` override those of a password login. */
  relay(settings = {}, variables = {}) {
    const usual = {
      auth_url: `${this.url}/identity`,
      username: 'u',
      password: PASSWORD,
      project_name: 'shop',
    };
    const read = () => new Map(Object.entries({ ...usual, ...settings }).filter(([, value]) => value));
    const source = async () => ({ name: 'lab', settings: read(), variables, notes: [] });
    const routes = cloudRoutes(source, this.timeouts);
    return (name, request = {}) => routes[name](request);
  }

  /** Makes the next requests fail whose line, such as "GET /heat/v1/p1/stacks", matches the pattern. */
  failRequests(pattern, failureMode, times = Number.POSITIVE_INFINITY) {
    this.#plannedFailures.push({ pattern, failureMode, times });
  }

  asked(pattern) {
    return this.requests.filter(({ line }) => pattern.test(line));
  }

  issueToken() {
    const token = `token-${++this.#serial}`;
    this.tokens.add(token);
    return token;
  }

  addStack(name, more = {}) {
    const stack = {
      id: `id-${++this.#serial}`,
      stack_name: name,
      stack_status: 'CREATE_COMPLETE',
      creation_time: '2024-05-01T10:00:00',
      updated_time: null,
      ...more,
    };
    this.lists.stacks.push(stack);
    return { name, id: stack.id };
  }

  async #handle(incoming, response) {
    const { method, url, headers } = incoming;
    const sent = await text(incoming);
    const request = {
      line: `${method} ${url}`,
      method,
      headers,
      url: new URL(url, this.url),
      body: sent && JSON.parse(sent),
    };
    this.requests.push(request);
    const act = () => this.#answer(request);
    const failing = this.#plannedFailures.find(
      ({ pattern, times }) => times > 0 && pattern.test(request.line),
    );
    if (!failing) return failureModes.status(...act())(response);
    failing.times--;
    failing.failureMode(response, act);
  }

  #answer(request) {
    const { method, url, headers } = request;
    if (url.pathname === '/identity/v3/auth/tokens') return this.#logIn(request);
    const versions = VERSIONS[url.pathname.replace(/\/$/, '')];
    if (versions) return [300, { versions: versions.map((each) => this.#version(url, each)) }];
    if (!this.tokens.has(headers['x-auth-token'])) return [401];
    if (method !== 'GET') return this.#change(request);
    if (LISTS[url.pathname]) return [200, this.#page(url)];
    const [, document] = Object.entries(this.documents).find(([end]) => url.pathname.endsWith(end)) ?? [];
    if (document) return [200, typeof document === 'function' ? document(url.searchParams) : document];
    const stack = this.#stackAt(url);
    return stack ? [200, { stack }] : [404];
  }

  #version({ href }, [id, path, status]) {
    return { id, status, links: [{ rel: 'self', href: `${href.replace(/\/$/, '')}/${path}/` }] };
  }

  #logIn({ method, headers, body }) {
    const { password, application_credential: credential, token } = body?.auth?.identity ?? {};
    const isRight =
      password?.user.password === PASSWORD ||
      (credential?.secret === CREDENTIAL_SECRET && !body.auth.scope) ||
      this.tokens.has(token?.id ?? headers['x-subject-token']);
    if (!isRight) return [401, { error: { code: 401, message: 'Not authenticated.' } }];
    const catalog = Object.entries(this.services).map(([type, path]) => ({
      type,
      endpoints: [
        { interface: 'internal', region_id: 'north', url: `${this.url}/internal${path}` },
        { interface: 'public', region_id: 'north', url: this.url + path },
        { interface: 'public', region_id: 'south', url: `${this.url}/south${path}` },
      ],
    }));
    const expires_at = new Date(Date.now() + this.tokenLife * 1000).toISOString();
    const granted = {
      token: {
        expires_at,
        catalog,
        roles: this.roles.map((name) => ({ name })),
        methods: ['password'],
        user: { id: 'u1', name: 'u' },
        project: { id: 'p1', name: 'shop' },
      },
    };
    return method === 'GET' ? [200, granted] : [201, granted, { 'X-Subject-Token': this.issueToken() }];
  }

  #page({ pathname, searchParams }) {
    const [field, links] = LISTS[pathname];
    const name = searchParams.get('name');
    const all = (this.lists[field] ?? []).filter((item) => !name || item.stack_name === name);
    if (!links) return { [field]: all };
    const markerOf = (item) => item.id ?? item.keypair.name;
    const start = all.findIndex((item) => markerOf(item) === searchParams.get('marker')) + 1;
    const items = all.slice(start, start + PAGE_SIZE);
    if (items.length < PAGE_SIZE) return { [field]: items };
    const query = `?limit=${PAGE_SIZE}&marker=${markerOf(items.at(-1))}`;
    const next =
      links === 'next' ? `/v2/images${query}` : [{ rel: 'next', href: INNER_HOST + pathname + query }];
    return { [field]: items, [links]: next };
  }

  #stackAt({ pathname }) {
    return this.lists.stacks.find(({ id }) => pathname.endsWith(`/${id}`));
  }

  #change({ method, url, body }) {
    if (url.pathname.endsWith('/validate')) return [200, { Parameters: {} }];
    if (url.pathname.endsWith('/preview')) return [200, this.documents['/preview']];
    if (method === 'POST')
      return [201, { stack: this.addStack(body.stack_name, { stack_status: 'CREATE_IN_PROGRESS' }) }];
    const stack = this.#stackAt(url);
    if (!stack) return [404];
    if (method === 'DELETE') stack.stack_status = 'DELETE_IN_PROGRESS';
    else Object.assign(stack, { stack_status: 'UPDATE_IN_PROGRESS', updated_time: '2024-05-02T10:00:00' });
    return [method === 'DELETE' ? 204 : 202, ''];
  }
}

/** Returns the kind and message of the error that a call rejects with, and throws if the call succeeds. */
export async function faultOf(call) {
  const { kind, message } = await call.then(
    (reply) => Promise.reject(new Error(`It answered ${JSON.stringify(reply)}`)),
    (error) => error,
  );
  return { kind, message };
}
