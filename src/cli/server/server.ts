import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { inMegabytes, MB } from '../../hot/limits';
import { field } from '../../hot/unchecked';
import {
  API_PATH,
  type ErrorBody,
  MAY_ANSWER_LATER,
  REDEEM_CALL,
  RESULT_CALL,
  TICKET_PARAMETER,
  TOKEN_PARAMETER,
} from '../../protocol';
import { CONTENT_POLICY } from '../../protocol/site';
import { causeOf } from '../failure';
import { checkSite, checkToken, LOOPBACK } from './guard';
import { HttpError } from './http-error';
import { peerUser, readSockets } from './peer-user';
import type { Reply, StaticSite } from './site';
import { type CallOutcome, SlowCalls } from './slow-calls';
import { Tickets } from './tickets';

/** Calls by name. Each gets the request's JSON unchecked, and is reached only through the guard. */
export type ApiRoutes = Readonly<Record<string, (request: unknown) => Promise<unknown>>>;

export interface ServerOptions {
  /** The first free port is used. 0 means any port. */
  readonly ports: readonly number[];
  readonly site: StaticSite;
  readonly routes: ApiRoutes;
}

export interface RunningServer {
  /** The designer's URL, including the token. */
  readonly url: string;
  /** Makes a URL without the token, which works once and only for this user's own browser. */
  readonly ticketUrl: () => string;
  /** Lets requests that are under way finish, so that a save is never cut in two. */
  readonly close: () => Promise<void>;
}

const MAX_REQUEST_BYTES = 64 * MB;

/** For the one call that needs no token. */
const MAX_TICKET_BYTES = MB;

const SAFE_HEADERS = {
  'Content-Security-Policy': `${CONTENT_POLICY}; frame-ancestors 'none'`,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

export async function startServer({ ports, site, routes }: ServerOptions): Promise<RunningServer> {
  const token = randomBytes(24).toString('hex');
  const tickets = new Tickets();
  const slowCalls = new SlowCalls();

  const answer = async (request: IncomingMessage): Promise<Reply> => {
    checkSite(request);
    const [path = ''] = (request.url ?? '').split('?');
    if (!path.startsWith(API_PATH)) {
      checkMethod(request, 'GET', 'HEAD');
      return site(path);
    }
    const name = path.slice(API_PATH.length);
    if (name === REDEEM_CALL) {
      checkMethod(request, 'POST');
      const ticket = field(await readJson(request, MAX_TICKET_BYTES), 'ticket');
      tickets.redeem(ticket, peerUser(await readSockets(), request.socket));
      return json({ token });
    }
    checkToken(request, token);
    if (name === RESULT_CALL) {
      checkMethod(request, 'POST');
      return replyFor(await slowCalls.resume(String(field(await readJson(request), 'pending'))));
    }
    const route = Object.hasOwn(routes, name) ? routes[name] : undefined;
    if (!route) throw new HttpError(404, 'This version of hotplate open has no such call.');
    checkMethod(request, 'POST');
    const call = route(await readJson(request));
    return request.headers.prefer === MAY_ANSWER_LATER.prefer
      ? replyFor(await slowCalls.start(call))
      : json(await call);
  };

  const server = createServer((request, response) => {
    answer(request).then(
      (reply) => send(response, reply.status ?? 200, reply),
      (error: unknown) => {
        const { status, kind, message } =
          error instanceof HttpError ? error : new HttpError(500, causeOf(error));
        send(response, status, json({ message, ...(kind && { kind }) } satisfies ErrorBody));
      },
    );
  });
  const port = await listen(server, ports);
  return {
    url: `http://${LOOPBACK}:${port}/?${TOKEN_PARAMETER}=${token}`,
    ticketUrl: () => `http://${LOOPBACK}:${port}/?${TICKET_PARAMETER}=${tickets.issue()}`,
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
  if (!allowed.includes(method)) throw new HttpError(405, `This address takes ${allowed.join(' or ')}.`);
}

async function readJson(request: IncomingMessage, limit = MAX_REQUEST_BYTES): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  // All of it is read even past the limit, since a browser that is still sending misses the answer.
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= limit) chunks.push(chunk);
  }
  if (size > limit) throw new HttpError(413, `The request is over the limit of ${inMegabytes(limit)}.`);
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new HttpError(400, 'The request is not JSON.');
  }
}

function replyFor(outcome: CallOutcome): Reply {
  return 'result' in outcome ? json(outcome.result) : { ...json(outcome), status: 202 };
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
