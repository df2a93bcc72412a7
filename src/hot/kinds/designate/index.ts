import { requiredWhen } from '../common/checks';
import type { Service } from '../common/kind';
import { RECORD_SET, ZONE } from './cards';
import { DESIGNATE_HELP } from './help';
import { DESIGNATE_RECIPES } from './recipes';
import { DESIGNATE_UPDATES } from './updates';

export const DESIGNATE: Service<'dns-zone' | 'record-set'> = {
  kinds: [ZONE, RECORD_SET],
  recipes: DESIGNATE_RECIPES,
  checks: {
    'OS::Designate::Zone': [
      requiredWhen('filled', 'email', 'type', 'PRIMARY'),
      requiredWhen('filled', 'primaries', 'type', 'SECONDARY'),
    ],
  },
  updates: DESIGNATE_UPDATES,
  help: DESIGNATE_HELP,
};
