import { oncePer } from '../../../hot/model';
import { at, type Data, parse } from '../../../hot/syntax';
import { CLOUD_CALL_MS } from '../../../protocol';
import { type CloudServiceName, discoverEndpoint } from './endpoints';
import { CloudRequestError } from './errors';
import { linkIn, listAt, textAt } from './fields';
import { type ServiceResponse, sendRequest } from './http';
import type { Login } from './keystone';
import { bodyOf, errorFromResponse, isSuccess, jsonIn } from './responses';
import type { CloudSession } from './session';
import { type Timeouts, withRetries } from './timeouts';

interface Call {
  readonly service: CloudServiceName;
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** The path relative to the service's endpoint, with any query. */
  readonly path: string;
  readonly body?: unknown;
}

/** The endpoints that have been found. Each new login looks for them again. */
const discovered = oncePer((_: Login) => new Map<CloudServiceName, string>());

const MAX_REDIRECTS = 3;
const MAX_PAGES = 500;

/** Makes the cloud requests for one call from the page, and stops before the page's own timeout. */
export class CloudClient {
  private readonly deadline = Date.now() + CLOUD_CALL_MS;
  private current: Login | undefined;

  constructor(private readonly session: CloudSession) {}

  get timeouts(): Timeouts {
    return this.session.timeouts;
  }

  /** The project that the login is for, which the page shows. */
  async project(): Promise<Login['project']> {
    return (await this.login()).project;
  }

  async isAdministrator(): Promise<boolean> {
    return (await this.login()).roles.includes('admin');
  }

  /** Returns the whole JSON body, which must contain `field`. */
  read(service: CloudServiceName, path: string, field?: string): Promise<Data> {
    return withRetries(this.timeouts, async () => bodyOf(await this.get(service, path), field));
  }

  /** Returns the JSON as text, so that `1.0` is not turned into `1`. */
  readText(service: CloudServiceName, path: string, field?: string): Promise<string> {
    return withRetries(this.timeouts, async () => {
      const answer = await this.get(service, path);
      bodyOf(answer, field);
      return answer.text;
    });
  }

  /** As `read`, but keeps `1.0` and integers of any size, for answers that hold the values of a stack. */
  async readExactly(service: CloudServiceName, path: string, field?: string): Promise<Data> {
    const text = await this.readText(service, path, field);
    const parsed = parse(text);
    // The parser has lower limits of size than an answer has.
    return parsed.ok ? parsed.document.root.data : JSON.parse(text);
  }

  /**
   * Reads all pages of a list. Only the query of a next link is used, since behind a proxy its host is often wrong.
   */
  async readAll(service: CloudServiceName, path: string, field: string): Promise<Data[]> {
    let items: Data[] = [];
    const asked = new Set<string>();
    for (let page = path; !asked.has(page) && asked.size < MAX_PAGES; ) {
      asked.add(page);
      const body = await this.read(service, page, field);
      items = items.concat(listAt(body, field));
      const query = nextLink(body, field).split('?')[1];
      if (!query || listAt(body, field).length === 0) return items;
      page = `${path.split('?')[0]}?${query}`;
    }
    throw new CloudRequestError('garbled', `${service}'s list of ${field} does not come to an end.`);
  }

  /** Sends a validation or a preview to Heat. These change nothing, so they can be retried. */
  check(method: Call['method'], path: string, body: unknown, field?: string): Promise<Data> {
    return withRetries(this.timeouts, async () => bodyOf(await this.send(method, path, body), field));
  }

  /** Sends a request to Heat, and never repeats one that it may have acted on. */
  send(method: Call['method'], path: string, body?: unknown): Promise<ServiceResponse> {
    return this.call({ service: 'Heat', method, path, body }, this.timeouts.checkMs);
  }

  /** One login is used for the whole call, unless a service rejects its token. */
  private async login(): Promise<Login> {
    this.current ??= await this.session.login();
    return this.current;
  }

  private get(service: CloudServiceName, path: string): Promise<ServiceResponse> {
    return this.call({ service, method: 'GET', path }, this.timeouts.readMs);
  }

  private async call(call: Call, timeoutMs: number): Promise<ServiceResponse> {
    let login = await this.login();
    let answer = await this.follow(call, await this.endpointOf(call.service, login), login, timeoutMs);
    // A token is checked before anything is done, so even a change can be sent again.
    if (answer.status === 401) {
      this.session.discard(login);
      this.current = undefined;
      login = await this.login();
      answer = await this.follow(call, await this.endpointOf(call.service, login), login, timeoutMs);
    }
    if (!isSuccess(answer)) throw errorFromResponse(answer, [login.token, login.account.secret]);
    return answer;
  }

  private async endpointOf(service: CloudServiceName, login: Login): Promise<string> {
    const readRoot = async (root: string): Promise<Data | undefined> => {
      const answer = await this.follow(
        { service, method: 'GET', path: '/' },
        root,
        login,
        this.timeouts.readMs,
      );
      if (answer.status >= 500) throw errorFromResponse(answer, [login.token]);
      return jsonIn(answer);
    };
    const known = discovered(login);
    try {
      const endpoint = known.get(service) ?? (await discoverEndpoint(service, login, readRoot));
      known.set(service, endpoint);
      return endpoint;
    } catch (error) {
      // Whatever became of this request, the one that needed the endpoint was not made.
      throw error instanceof CloudRequestError
        ? new CloudRequestError(error.kind, error.message, 'unsent')
        : error;
    }
  }

  private async follow(
    { service, method, path, body }: Call,
    endpoint: string,
    login: Login,
    timeoutMs: number,
  ): Promise<ServiceResponse> {
    let url = new URL(endpoint + path);
    for (let redirects = 0; ; redirects++) {
      if (!url.href.startsWith(new URL(`${endpoint}/`).href))
        throw new CloudRequestError(
          'garbled',
          `${service} points to an address outside its endpoint in the catalog, which Hotplate does not call.`,
        );
      const left = this.deadline - Date.now();
      if (left <= 0)
        throw new CloudRequestError('timeout', `${service} is taking too long to answer.`, 'unsent');
      const headers = { 'X-Auth-Token': login.token };
      const { transport } = login.account;
      const answer = await sendRequest({
        service,
        method,
        url,
        headers,
        body,
        transport,
        timeoutMs: Math.min(timeoutMs, left),
      });
      const { location = '' } = answer.headers;
      // Status 300 is no redirect here. It is how some services list their versions.
      const isRedirect = answer.status > 300 && answer.status < 400 && URL.canParse(location, url.href);
      if (!isRedirect || method !== 'GET' || redirects === MAX_REDIRECTS) return answer;
      url = new URL(location, url);
    }
  }
}

/** Glance has `next`, Heat `links`, and the others the list's name, or its singular, with `_links`. */
function nextLink(body: Data, field: string): string {
  const keys = ['links', `${field}_links`, `${field.replace(/s$/, '')}_links`];
  const links = keys.flatMap((key) => listAt(body, key));
  return textAt(at(body, 'next')) || linkIn(links, 'next');
}
