import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The build without a user interface comes first, since it starts each test sooner. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** The browser that the tests use. Undefined leaves it to Playwright, which looks for its own download. */
export function findChromium() {
  const setting = process.env.CHROMIUM_PATH;
  if (!setting) return NAMES.map(onPath).find(Boolean);
  if (!canRun(setting)) throw new Error(`CHROMIUM_PATH is ${setting}, which is not a program.`);
  return setting;
}

export function onPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(canRun);
}

function canRun(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
