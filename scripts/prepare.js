// Builds what goes into the package. npm runs this for `npm pack` and for an install from git, which need
// it, but also after each `npm ci` or `npm install` in a checkout, which should not wait for a build.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join, sep } from 'node:path';

const { INIT_CWD = '.', npm_command, npm_config_global, npm_config_global_prefix } = process.env;
const here = realpathSync('.');
const isGlobal = npm_config_global === 'true';
const isRunHere = `${realpathSync(INIT_CWD)}${sep}`.startsWith(`${here}${sep}`);
// For a git URL, npm makes a temporary clone in its cache, runs `npm install` there, and then packs the clone.
const isTemporaryClone = here.includes(`${sep}_cacache${sep}tmp${sep}`);
const isSettingUp = isRunHere && ['ci', 'install'].includes(npm_command) && (isTemporaryClone || !isGlobal);

if (!isSettingUp) {
  // The settings of the npm that runs this are inherited, and must not send the build tools elsewhere.
  if (!existsSync('node_modules/vite'))
    must('npm ci --include=dev --no-global --no-dry-run --no-audit --prefix .');
  must('npm run build --no-global --prefix .');
  if (isGlobal && isTemporaryClone) replaceLinkToClone();
}

/**
 * Works around https://github.com/npm/cli/issues/6984. The `npm install` in the clone inherits `--global`, and so
 * links the clone to where the package belongs. npm would unpack through that link and then delete the clone.
 */
function replaceLinkToClone() {
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const installed = join(npm_config_global_prefix, modules, 'hotplate');
  if (!existsSync(installed) || realpathSync(installed) !== here) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

function must(command) {
  // Standard output belongs to `npm pack`, whose callers may parse it.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
