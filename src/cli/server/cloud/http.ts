/** Sends one HTTP request. This uses node:http because `fetch` cannot be given a certificate authority. */
import { once } from 'node:events';
import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { request as httpsRequest, type RequestOptions } from 'node:https';
import { checkServerIdentity, TLSSocket } from 'node:tls';
import { causeOf } from '../../failure';
import { CloudRequestError } from './errors';
import { agentFor, hostOf, proxyFor } from './proxy';
import type { Variables } from './settings';

/** How to connect to a cloud's services. */
export interface Transport {
  readonly tls: Pick<RequestOptions, 'rejectUnauthorized' | 'ca' | 'cert' | 'key'>;
  /** These choose the proxy. */
  readonly variables: Variables;
}

export interface ServiceRequest {
  /** The name of the service in messages. */
  readonly service: string;
  readonly method: string;
  readonly url: URL;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: unknown;
  readonly transport: Transport;
  readonly timeoutMs: number;
}

export interface ServiceResponse {
  readonly service: string;
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly text: string;
}

const MAX_ANSWER_BYTES = 64 * 2 ** 20;
const PROXY_WANTS_LOGIN = 407;

export async function sendRequest({
  service,
  method,
  url,
  headers,
  body,
  transport: { tls, variables },
  timeoutMs,
}: ServiceRequest): Promise<ServiceResponse> {
  const isSecure = url.protocol === 'https:';
  const signal = AbortSignal.timeout(timeoutMs);
  const proxy = proxyFor(url, variables);
  const where = `${service} at ${url.host}${proxy ? ` (through the proxy ${proxy.host})` : ''}`;
  let connection: unknown;
  let isSent = false;
  try {
    const request = (isSecure ? httpsRequest : httpRequest)(url, {
      ...tls,
      // In a proxy's tunnel to an IP address, Node would otherwise look for the proxy's name in the certificate.
      checkServerIdentity: (_, certificate) => checkServerIdentity(hostOf(url), certificate),
      method,
      signal,
      // Each request gets a new connection. If a reused one had gone stale, nobody could tell whether a change was
      // sent.
      agent: proxy ? agentFor(url, proxy, signal) : false,
      headers: {
        Accept: 'application/json',
        'User-Agent': 'hotplate',
        ...(body !== undefined && { 'Content-Type': 'application/json' }),
        ...headers,
      },
    });
    request.once('socket', (socket) => {
      connection = socket;
      // The agent for plain HTTP hands over a socket that is already connected to the proxy.
      isSent = !isSecure && !socket.connecting;
      socket.once(isSecure ? 'secureConnect' : 'connect', () => {
        isSent = true;
      });
    });
    // Once the answer has begun, its own stream reports what goes wrong.
    request.on('error', () => undefined);
    request.end(body === undefined ? undefined : JSON.stringify(body));
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    // An answer that comes before the secure connection is the proxy's own.
    if (proxy && (!isSent || response.statusCode === PROXY_WANTS_LOGIN)) {
      request.destroy();
      const message = `${where} cannot be reached: the proxy answered with status ${response.statusCode}.`;
      throw new CloudRequestError('unreachable', message, 'unsent');
    }
    return {
      service,
      status: response.statusCode ?? 0,
      headers: response.headers,
      text: await textOf(response, where),
    };
  } catch (error) {
    if (error instanceof CloudRequestError) throw error;
    const outcome = isSent ? 'unknown' : 'unsent';
    if (signal.aborted)
      throw new CloudRequestError(
        'timeout',
        `${where} did not answer within ${Math.ceil(timeoutMs / 1000)} s.`,
        outcome,
      );
    if (isSent) throw new CloudRequestError('unreachable', `${where} broke off the connection.`, outcome);
    throw connectionError(where, error, connection);
  }
}

async function textOf(response: IncomingMessage, where: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES)
      throw new CloudRequestError(
        'garbled',
        `${where} sent more than the limit of ${MAX_ANSWER_BYTES / 2 ** 20} MB.`,
        'unknown',
      );
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function connectionError(where: string, error: unknown, connection: unknown): CloudRequestError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (connection instanceof TLSSocket && connection.authorizationError) {
    const cause = code === 'ERR_TLS_CERT_ALTNAME_INVALID' ? 'it is for another host' : message.split(';')[0];
    const remedy = "Name its authority's file as cacert in clouds.yaml, or as OS_CACERT.";
    return new CloudRequestError(
      'certificate',
      `The certificate of ${where} is not trusted: ${cause}. ${remedy}`,
      'unsent',
    );
  }
  if (/^(EPROTO|ERR_SSL|ERR_OSSL)/.test(code)) {
    const remedy = 'Check that it speaks https, and the cert and key settings.';
    return new CloudRequestError(
      'certificate',
      `No secure connection could be made to ${where}. ${remedy}`,
      'unsent',
    );
  }
  const cause = causeOf(error instanceof AggregateError ? error.errors[0] : error);
  return new CloudRequestError('unreachable', `${where} cannot be reached: ${cause}.`, 'unsent');
}
