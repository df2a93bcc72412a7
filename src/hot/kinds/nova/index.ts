import type { Service } from '../common/kind';
import { hasType, resourceAt, setTarget } from '../common/recipe';
import { SERVER } from './cards';
import { NOVA_CHECKS } from './checks';
import { SERVER_HELP } from './help';
import { NOVA_NETWORK } from './network-parts';
import { NOVA_OUTDATED_CHECKS, NOVA_REQUEST_CHECKS } from './request-checks';
import { NOVA_UPDATES } from './updates';

export const NOVA: Service<'server'> = {
  kinds: [SERVER],
  recipes: [
    {
      between: [['other'], ['server']],
      write(draft, placement, server) {
        if (!hasType(placement, 'OS::Nova::ServerGroup')) return undefined;
        setTarget(draft, resourceAt(server), ['scheduler_hints', 'group'], placement);
        return `Schedules ${server.name} by ${placement.name}`;
      },
    },
  ],
  checks: NOVA_CHECKS,
  updates: NOVA_UPDATES,
  help: SERVER_HELP,
  network: NOVA_NETWORK,
  requestChecks: NOVA_REQUEST_CHECKS,
  outdatedChecks: NOVA_OUTDATED_CHECKS,
};
