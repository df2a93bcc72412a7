/** Asks Linux which user owns the other end of a connection on loopback. */
import { readFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { endianness } from 'node:os';

const TABLES = ['/proc/net/tcp', '/proc/net/tcp6'];
const ESTABLISHED = '01';
const LISTENING = '0A';

/** 127.0.0.1 as the tables write it, and as they write it for an IPv6 socket. */
const [IPV4, IPV6_PREFIX] =
  endianness() === 'LE' ? ['0100007F', '0000000000000000FFFF0000'] : ['7F000001', '00000000000000000000FFFF'];

type Ends = Pick<Socket, 'remoteAddress' | 'remotePort' | 'localPort'>;

export interface SocketRow {
  readonly local: string;
  readonly remote: string;
  readonly state: string;
  readonly user: number;
}

/** The machine's TCP sockets. There are none on a system without these tables. */
export async function readSockets(): Promise<SocketRow[]> {
  const tables = await Promise.all(TABLES.map((path) => readFile(path, 'utf8').catch(() => '')));
  return tables.flatMap(parseSockets);
}

export function parseSockets(table: string): SocketRow[] {
  return table.split('\n').map((line) => {
    const [, local = '', remote = '', state = '', , , , user] = line.trim().split(/\s+/);
    return {
      local: local.replace(IPV6_PREFIX, ''),
      remote: remote.replace(IPV6_PREFIX, ''),
      state,
      user: Number(user),
    };
  });
}

/** Undefined if it is not known. A socket that has been closed is listed as root's, so only an open one counts. */
export function peerUser(
  sockets: readonly SocketRow[],
  { remoteAddress, remotePort, localPort }: Ends,
): number | undefined {
  if (remoteAddress !== '127.0.0.1') return undefined;
  const [client, server] = [endpoint(remotePort), endpoint(localPort)];
  return sockets.find(
    ({ local, remote, state }) => local === client && remote === server && state === ESTABLISHED,
  )?.user;
}

/** Whether the socket tables can be trusted, which is tested by looking up the user of this process's own socket. */
export function listsOwnUser(sockets: readonly SocketRow[], port: number): boolean {
  return sockets.some(
    ({ local, state, user }) =>
      local === endpoint(port) && state === LISTENING && user === process.geteuid?.(),
  );
}

function endpoint(port = 0): string {
  return `${IPV4}:${port.toString(16).toUpperCase().padStart(4, '0')}`;
}
