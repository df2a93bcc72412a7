/** The server behind `hotplate open`: the built site, and sets of routes behind one guard. */
import { fileURLToPath } from 'node:url';
import { CommandError, causeOf, UNUSABLE } from '../failure';
import { print, warn } from '../output';
import { showInBrowser } from './browser';
import { cloudRoutes } from './cloud/routes';
import { cloudSource, defaultSettingsLocations } from './cloud/settings';
import { folderRoutes } from './folder/routes';
import { targetAt } from './folder/target';
import { startServer } from './server';
import { siteIn } from './site';

export interface OpenOptions {
  readonly port?: number;
  readonly browser: boolean;
  readonly osCloud?: string;
}

/** A browser stores unsaved work by port, so a later run should get the same one if it can. */
const USUAL_PORTS = Array.from({ length: 10 }, (_, index) => 4328 + index);

export async function serve(path: string, site: URL, { port, browser, osCloud }: OpenOptions): Promise<void> {
  const target = await targetAt(path);
  const cloud = cloudSource(osCloud, defaultSettingsLocations());
  const server = await startServer({
    ports: port === undefined ? [...USUAL_PORTS, 0] : [port],
    site: await siteIn(fileURLToPath(site)).catch(fail('the designer is not built (npm run build)')),
    routes: { ...folderRoutes(target), ...cloudRoutes(cloud) },
  }).catch(fail(`cannot listen on port ${port ?? USUAL_PORTS[0]}`));

  // Only once, so that a second Ctrl+C ends it without waiting.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
  print(`${server.url}\n`);
  warn(`Hotplate has ${target.label} open at this URL. Stop it with Ctrl+C.`);
  const giveUp = (): void => warn('No browser could be started. Open the URL in one yourself.');
  if (browser) await showInBrowser(server, giveUp).catch(giveUp);
}

function fail(what: string): (error: unknown) => never {
  return (error) => {
    throw new CommandError(`hotplate: ${what}: ${causeOf(error)}`, UNUSABLE);
  };
}
