import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Runs the built `hotplate open`. It gets no variable but those given, so that it never finds the user's own cloud. */
export async function startOpen(words, variables = {}) {
  const env = { PATH: process.env.PATH, ...variables };
  const server = spawn(
    'dist/cli/hotplate.js',
    ['open', ...(variables.BROWSER ? [] : ['--no-browser']), ...words],
    { env },
  );
  const exited = once(server, 'exit');
  let printed = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (chunk) => {
      printed += chunk;
    });
  const [url] = await once(createInterface(server.stdout), 'line');
  const stop = async () => {
    server.kill();
    await exited;
  };
  return { url, stop, log: () => printed };
}
