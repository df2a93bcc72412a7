import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';

/**
 * Starts an HTTP proxy that leads only to ports of 127.0.0.1, and stops when the test ends. `asked` has the method and
 * target of each request. With `login`, such as `ann:secret`, it refuses any request that lacks it.
 */
export async function startProxy(login = undefined) {
  const asked = [];
  const isLetIn = ({ method, url, headers }) => {
    asked.push(`${method} ${url}`);
    return !login || headers['proxy-authorization'] === `Basic ${btoa(login)}`;
  };
  const server = createServer((incoming, response) => {
    if (!isLetIn(incoming)) return response.writeHead(407).end();
    const { port, pathname, search } = new URL(incoming.url);
    const { method, headers } = incoming;
    const options = { host: '127.0.0.1', port, path: pathname + search, method, headers, agent: false };
    const onward = request(options, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward.on('error', () => response.destroy()));
  });
  server.on('connect', (incoming, socket) => {
    socket.on('error', () => {});
    if (!isLetIn(incoming)) return socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(socket, connect(Number(incoming.url.split(':').at(-1)), '127.0.0.1'), socket, () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { host: `127.0.0.1:${server.address().port}`, asked };
}
