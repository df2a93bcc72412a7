/** What the services refuse once Heat asks them, as far as one resource's properties tell. */
import type { ValueMap } from '../evaluate';
import type { Path } from '../syntax';
import { CheckedProperties, type PropertyError, runChecks } from './common/checks';
import { SERVICES } from './services';

export { betterMonitorTypes, betterPoolProtocols, L7_POLICY } from './octavia/request-checks';

const CHECKS = {
  refused: new Map(SERVICES.flatMap(({ requestChecks = {} }) => Object.entries(requestChecks))),
  outdated: new Map(SERVICES.flatMap(({ outdatedChecks = {} }) => Object.entries(outdatedChecks))),
  admin: new Map(SERVICES.flatMap(({ adminChecks = {} }) => Object.entries(adminChecks))),
};

/** `outdated` is for what only newer clouds refuse, and `admin` for what an administrator may do. */
export function checkRequest(
  sort: keyof typeof CHECKS,
  type: string,
  values: ValueMap,
  quote: (text: string, steps: Path) => string,
): PropertyError[] {
  const checks = CHECKS[sort].get(type);
  return checks ? runChecks(checks, new CheckedProperties(values, () => false, quote)) : [];
}
