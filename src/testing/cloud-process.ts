import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Whether Debian's Python has these modules. They are not imported, since that takes seconds. */
export function hasPythonModules(...names) {
  const script = 'import sys, importlib.util as u; sys.exit(not all(map(u.find_spec, sys.argv[1:])))';
  return spawnSync('/usr/bin/python3', ['-c', script, ...names]).status === 0;
}

/**
 * Runs a tool that serves a cloud on loopback, and waits until it is ready. The result has the fields of its READY
 * line (`auth_url`, `heat_url`, `username`, `password`, `project_name`, `domain_name`, `region`, `clouds_yaml`),
 * `logIn` and `stop`.
 */
export async function startCloudProcess(tool, flags) {
  const child = spawn(tool, flags, { stdio: ['ignore', 'pipe', 'pipe'] });
  const closed = once(child, 'close');
  const end = () => child.kill();
  process.once('exit', end);
  let errors = '';
  child.stderr.on('data', (chunk) => {
    errors += chunk;
  });

  for await (const line of createInterface({ input: child.stdout })) {
    if (!line.startsWith('READY ')) continue;
    const cloud = JSON.parse(line.slice('READY '.length));
    const stop = async () => {
      process.off('exit', end);
      end();
      await closed;
    };
    return { ...cloud, logIn: () => logIn(cloud), stop };
  }
  await closed;
  throw new Error(`${tool} did not start:\n${errors}`);
}

/**
 * Returns a function that calls the cloud: `call('GET', '/stacks')` gives `{status, body}`. A path is Heat's, and
 * another service takes a whole URL.
 */
async function logIn({ auth_url, heat_url, username, password, project_name, domain_name }) {
  const domain = { name: domain_name };
  const auth = {
    identity: { methods: ['password'], password: { user: { name: username, password, domain } } },
    scope: { project: { name: project_name, domain } },
  };
  const answer = await send('POST', `${auth_url}/auth/tokens`, {}, { auth });
  if (!answer.ok) throw new Error(`Keystone refused the login: ${await answer.text()}`);
  const headers = { 'X-Auth-Token': answer.headers.get('X-Subject-Token') };
  return async (method, path, body = undefined) => {
    const response = await send(method, path.startsWith('/') ? heat_url + path : path, headers, body);
    const isJson = response.headers.get('Content-Type')?.includes('json');
    const text = await response.text();
    return { status: response.status, body: isJson && text ? JSON.parse(text) : text };
  };
}

function send(method, url, headers, body) {
  return fetch(url, {
    method,
    headers: { 'Content-Type': 'application/json', Accept: 'application/json', ...headers },
    body: body && JSON.stringify(body),
  });
}
