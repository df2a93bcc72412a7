import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const hasOpenssl = spawnSync('openssl', ['version']).status === 0;

/** Returns `key` and `cert` for a server on this address, and the `path` of the certificate until the test ends. */
export function selfSignedCertificate(address = '127.0.0.1') {
  const folder = mkdtempSync(join(tmpdir(), 'hotplate-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const words = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out cert.pem -subj /CN=fake -addext subjectAltName=IP:${address}`;
  spawnSync('openssl', words.split(' '), { cwd: folder });
  const path = join(folder, 'cert.pem');
  return { key: readFileSync(join(folder, 'key.pem')), cert: readFileSync(path), path };
}
