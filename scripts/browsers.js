import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The build without a user interface comes first, because it starts each test sooner. */
const CHROMIUM_NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** Returns the path of an installed Chromium. Without one, Playwright looks for its own download. */
export const findChromium = () => findBrowser('CHROMIUM_PATH', CHROMIUM_NAMES);

/** Returns the path of an installed Firefox, if there is one. */
export const findFirefox = () => findBrowser('FIREFOX_PATH', ['firefox-esr', 'firefox']);

function findBrowser(variable, programs) {
  const setting = process.env[variable];
  if (!setting) return programs.map(onPath).find(Boolean);
  if (!canRun(setting)) throw new Error(`${variable} is ${setting}, which is not a program.`);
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
