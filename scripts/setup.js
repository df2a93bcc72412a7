// Installs what is missing, so that `npm start` and `npm test` work on a fresh clone.
// With --browser, that includes Chromium and Firefox.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { findChromium, findFirefox, onPath } from './browsers.js';

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) must('npm ci');
if (process.argv.includes('--browser')) {
  if (!findChromium() && !installWithApt('chromium')) must('npx playwright install chromium');
  if (!findFirefox() && !installWithApt('firefox-esr'))
    console.error('One test needs Firefox and will be skipped. Install Firefox, or set FIREFOX_PATH.');
}

function installWithApt(program) {
  if (!onPath('apt-get')) return false;
  const apt = process.getuid?.() === 0 ? 'apt-get' : 'sudo -n apt-get';
  return (
    run(`${apt} update -qq`) &&
    run(`${apt} install -y -qq --no-install-recommends ${program}`) &&
    onPath(program) !== undefined
  );
}

function changedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function run(command) {
  console.log(`> ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
}

function must(command) {
  if (run(command)) return;
  console.error(`Set-up stopped: "${command}" failed.`);
  process.exit(1);
}
