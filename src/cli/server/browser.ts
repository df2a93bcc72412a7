import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { release, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { listsOwnUser, readSockets } from './peer-user';
import type { RunningServer } from './server';

const OPENERS: Partial<Record<NodeJS.Platform, readonly [string, ...string[]]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Opens the designer with the program that `BROWSER` names, or else with the system's default browser. */
export async function showInBrowser(server: RunningServer, onFailure: () => void): Promise<void> {
  const { BROWSER } = process.env;
  const [program, ...words] = BROWSER ? [BROWSER] : (OPENERS[process.platform] ?? ['xdg-open']);
  const address = await addressWithoutToken(server);
  // Detached, or Ctrl+C would close a browser that this has started.
  spawn(program, [...words, address], { detached: true, stdio: 'ignore' })
    .on('error', onFailure)
    .on('exit', (status) => status === 0 || onFailure())
    .unref();
}

/**
 * Other users of the machine can read a command line, so the token is never on it. Linux gets a ticket, because a
 * browser in a snap or flatpak cannot read a temporary file. Under WSL the browser is no Linux process, and has no user.
 */
async function addressWithoutToken({ url, ticketUrl }: RunningServer): Promise<string> {
  const knowsUsers =
    !/microsoft/i.test(release()) && listsOwnUser(await readSockets(), Number(new URL(url).port));
  return knowsUsers ? ticketUrl() : writeRedirect(url);
}

/**
 * Writes a page that redirects to the URL, and returns its address. Only this user can read the page, and it is
 * deleted when the command ends.
 */
export function writeRedirect(url: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'hotplate-open-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const page = join(folder, 'open.html');
  writeFileSync(
    page,
    `<!doctype html><meta http-equiv="refresh" content="0; url=${url}"><title>Hotplate</title><a href="${url}">Open Hotplate</a>\n`,
    { mode: 0o600 },
  );
  return pathToFileURL(page).href;
}
