import { spawn } from 'node:child_process';

const OPENERS: Partial<Record<NodeJS.Platform, readonly [string, ...string[]]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Shows a URL in the user's browser: the program in `BROWSER`, or else the system's own choice. */
export function showInBrowser(url: string, onFailure: () => void): void {
  const { BROWSER } = process.env;
  const [program, ...words] = BROWSER ? [BROWSER] : (OPENERS[process.platform] ?? ['xdg-open']);
  // Detached, or Ctrl+C would close a browser that this has started.
  spawn(program, [...words, url], { detached: true, stdio: 'ignore' })
    .on('error', onFailure)
    .on('exit', (status) => status === 0 || onFailure())
    .unref();
}
