import type { Service } from '../common/kind';
import { hasType, owned, point } from '../common/recipe';
import { SERVER } from './cards';
import { NOVA_CHECKS } from './checks';
import { SERVER_TEXTS } from './help';
import { NOVA_UPDATES } from './updates';

export const NOVA: Service<'server'> = {
  kinds: [SERVER],
  recipes: [
    {
      between: [['other'], ['server']],
      write(draft, placement, server) {
        if (!hasType(placement, 'OS::Nova::ServerGroup')) return undefined;
        point(draft, owned(server), ['scheduler_hints', 'group'], placement);
        return `Schedules ${server.name} by ${placement.name}`;
      },
    },
  ],
  checks: NOVA_CHECKS,
  updates: NOVA_UPDATES,
  help: SERVER_TEXTS,
};
