import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasHeat, WARM_ORACLE } from './oracle';

/** The global set-up of both test runners: one Heat for `runOracle`, since loading it takes seconds. */
export default async function startWarmOracle() {
  // Vitest calls this for each of its projects.
  if (!hasHeat || process.env.HOTPLATE_ORACLE_SOCKET) return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'hotplate-oracle-'));
  const address = join(folder, 'socket');
  const server = spawn('/usr/bin/python3', [WARM_ORACLE, 'serve', address], {
    // The first line of heat-oracle sets the same seed, so that the order of Python's sets is repeatable.
    env: { ...process.env, PYTHONHASHSEED: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await once(server.stdout, 'readable');
  process.env.HOTPLATE_ORACLE_SOCKET = address;
  return () => {
    server.kill();
    rmSync(folder, { recursive: true });
  };
}
