// Builds what goes into the package. npm runs this for `npm pack` and for an install from git, which need
// it, but also after each `npm ci` or `npm install` in a checkout, which should not wait for a build.
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { sep } from 'node:path';

const { INIT_CWD = '.', npm_command, npm_config_global } = process.env;
const isRunHere = `${realpathSync(INIT_CWD)}${sep}`.startsWith(`${realpathSync('.')}${sep}`);
const isSettingUp = isRunHere && ['ci', 'install'].includes(npm_command) && npm_config_global !== 'true';

if (!isSettingUp) {
  // The settings of the npm that runs this are inherited, and must not send the tools elsewhere.
  if (!existsSync('node_modules/vite'))
    must('npm ci --include=dev --no-global --no-dry-run --no-audit --prefix .');
  must('npm run build --no-global --prefix .');
}

function must(command) {
  // Standard output belongs to `npm pack`, whose callers may parse it.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
