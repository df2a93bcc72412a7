import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

const CLIENT = resolve('tools/client-request.py');

/** Writes these files, given as text or bytes, to a temporary folder that is deleted when the test ends. */
export function folderWith(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hotplate-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries<string | Uint8Array>(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** The body of the request that the real client makes for these arguments of `openstack stack create`. */
export function clientRequest(folder, ...words) {
  return JSON.parse(execFileSync('/usr/bin/python3', [CLIENT, ...words], { cwd: folder, encoding: 'utf8' }));
}

/** The root's values that Heat ends up with when a real shell runs an `openstack stack create` line. */
export function valuesFromLine(folder, line) {
  const script = `openstack() { shift 2; /usr/bin/python3 "$CLIENT" --merge "$@"; }\n${line}`;
  const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, CLIENT } } as const;
  return JSON.parse(execFileSync('sh', ['-c', script], options));
}
