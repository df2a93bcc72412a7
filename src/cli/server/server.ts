import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { API_PATH, type Fault, TOKEN_PARAMETER } from '../../protocol';
import { CONTENT_POLICY } from '../../protocol/site';
import { causeOf } from '../failure';
import { checkSite, checkToken, LOOPBACK } from './guard';
import { Rejection } from './rejection';
import type { Reply, Site } from './site';

/** Calls by name. Each gets the request's JSON unchecked, and is reached only through the guard. */
export type Routes = Readonly<Record<string, (request: unknown) => Promise<unknown>>>;

export interface ServerOptions {
  /** The first that is free is taken; 0 stands for any. */
  readonly ports: readonly number[];
  readonly site: Site;
  readonly routes: Routes;
}

export interface Running {
  /** With the token. */
  readonly url: string;
  /** Lets requests that are under way finish, so that a save is never cut in two. */
  readonly close: () => Promise<void>;
}

const MAX_REQUEST_BYTES = 64 * 2 ** 20;

const SAFE_HEADERS = {
  'Content-Security-Policy': `${CONTENT_POLICY}; frame-ancestors 'none'`,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

export async function startServer({ ports, site, routes }: ServerOptions): Promise<Running> {
  const token = randomBytes(24).toString('hex');

  const answer = async (request: IncomingMessage): Promise<Reply> => {
    checkSite(request);
    const [path = ''] = (request.url ?? '').split('?');
    if (!path.startsWith(API_PATH)) {
      checkMethod(request, 'GET', 'HEAD');
      return site(path);
    }
    checkToken(request, token);
    const name = path.slice(API_PATH.length);
    const route = Object.hasOwn(routes, name) ? routes[name] : undefined;
    if (!route) throw new Rejection(404, 'This version of hotplate open has no such call.');
    checkMethod(request, 'POST');
    return json(await route(await readJson(request)));
  };

  const server = createServer((request, response) => {
    answer(request).then(
      (reply) => send(response, 200, reply),
      (error: unknown) => {
        const { status, kind, message } =
          error instanceof Rejection ? error : new Rejection(500, causeOf(error));
        send(response, status, json({ message, ...(kind && { kind }) } satisfies Fault));
      },
    );
  });
  const port = await listen(server, ports);
  return {
    url: `http://${LOOPBACK}:${port}/?${TOKEN_PARAMETER}=${token}`,
    close: async () => {
      // A connection that is busy now would otherwise be kept alive by the page's next call.
      const hangUp = setInterval(() => server.closeIdleConnections(), 20);
      await once(server.close(), 'close');
      clearInterval(hangUp);
    },
  };
}

async function listen(server: Server, [port, ...others]: readonly number[]): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (others.length === 0) throw error;
    return listen(server, others);
  }
}

function checkMethod({ method = '' }: IncomingMessage, ...allowed: string[]): void {
  if (!allowed.includes(method)) throw new Rejection(405, `This address takes ${allowed.join(' or ')}.`);
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  // All of it is read even past the limit, since a browser that is still sending misses the answer.
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
  }
  if (size > MAX_REQUEST_BYTES)
    throw new Rejection(413, `The request is over the limit of ${MAX_REQUEST_BYTES / 2 ** 20} MB.`);
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new Rejection(400, 'The request is not JSON.');
  }
}

function json(value: unknown): Reply {
  return { type: 'application/json', body: JSON.stringify(value) };
}

function send(response: ServerResponse, status: number, { type, body, isImmutable }: Reply): void {
  response
    .writeHead(status, {
      ...SAFE_HEADERS,
      'Cache-Control': isImmutable ? 'max-age=31536000, immutable' : 'no-store',
      'Content-Length': Buffer.byteLength(body),
      'Content-Type': type,
    })
    .end(body);
}
