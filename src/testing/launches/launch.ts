// Asks both Hotplate and a real cloud whether a project will launch.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { check } from '../../hot/check';
import { templateOf } from '../compose';
import { ROOT } from './projects';

/** What openstack-server has, for the parameters that starters and gestures write. */
const VALUES = {
  image: 'cirros',
  flavor: 'm1.tiny',
  key_name: 'demo',
  public_net: 'public',
  admin_range: '203.0.113.0/24',
  admin_cidr: '203.0.113.0/24',
  network_id: 'private',
  subnet_id: 'private-subnet',
};

const parametersOf = ({ files }) =>
  Object.fromEntries(Object.entries(VALUES).filter(([name]) => templateOf(files[ROOT]).parameters.has(name)));

/** Whether it asks for something that the cloud does not have, such as an existing server. */
export const lacksValues = ({ files }) =>
  [...templateOf(files[ROOT]).parameters].some(
    ([name, definition]) => !(name in VALUES) && definition.default === undefined,
  );

/** The cloud's user is no administrator, so the hint about that counts too. */
export function warningsAbout(project) {
  const launch = { path: ROOT, parameters: parametersOf(project), readFile: (path) => project.files[path] };
  return check(project.files[ROOT], launch).filter(
    ({ severity, rule }) => severity !== 'hint' || rule === 'needs-admin',
  );
}

/** Creates and deletes the stack, and returns the report of `tools/stack-oracle`. */
export async function launched(cloud, project) {
  const folder = mkdtempSync(join(tmpdir(), 'hotplate-'));
  try {
    for (const [path, text] of Object.entries(project.files)) writeFileSync(join(folder, path), text);
    const values = Object.entries(parametersOf(project)).flatMap((pair) => ['-P', pair.join('=')]);
    const flags = [
      '--clouds',
      cloud.clouds_yaml,
      '--no-signals',
      '--timeout',
      '120',
      '--stub',
      'OS::Aodh::*',
      ...values,
    ];
    const { stdout } = await promisify(execFile)(resolve('tools/stack-oracle'), [...flags, ROOT], {
      cwd: folder,
      maxBuffer: 2 ** 26,
    });
    return JSON.parse(stdout);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
