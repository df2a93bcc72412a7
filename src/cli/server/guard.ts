import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { HttpError } from './http-error';

export const LOOPBACK = '127.0.0.1';

/**
 * Rejects requests from other sites. DNS rebinding fails the Host check, and any other site fails the Origin check.
 */
export function checkSite({ headers: { host, origin }, socket }: IncomingMessage): void {
  const own = [LOOPBACK, 'localhost']
    .map((name) => new URL(`http://${name}:${socket.localPort}`))
    .find((url) => url.host === host?.toLowerCase());
  if (!own)
    throw new HttpError(403, `This server answers only to ${LOOPBACK} and localhost, on its own port.`);
  if (origin !== undefined && origin !== own.origin)
    throw new HttpError(403, 'This server answers only its own page.');
}

/** Keeps the machine's other users and programs out. */
export function checkToken({ headers }: IncomingMessage, token: string): void {
  if (!timingSafeEqual(digest(headers.authorization ?? ''), digest(`Bearer ${token}`)))
    throw new HttpError(401, 'The token is missing or out of date. Use the URL that hotplate open printed.');
}

/** The comparison needs equal lengths. */
function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
