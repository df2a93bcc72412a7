import type { CloudFacts } from '../hot/evaluate';
import { CommandError, UNUSABLE } from './failure';
import { CloudRequestError } from './server/cloud/errors';
import { cloudRoutes } from './server/cloud/routes';
import { cloudSource, defaultSettingsLocations } from './server/cloud/settings';

/** Reads the networks, routers and security groups of a cloud in clouds.yaml. */
export async function networkingFactsOf(name: string): Promise<CloudFacts> {
  const routes = cloudRoutes(cloudSource(name, defaultSettingsLocations()));
  try {
    return { name, lists: {}, networking: await routes['cloud/networking']({}) };
  } catch (error) {
    throw error instanceof CloudRequestError
      ? new CommandError(`hotplate: ${error.message}`, UNUSABLE)
      : error;
  }
}
