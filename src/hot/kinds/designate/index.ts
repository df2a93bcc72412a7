import { requiredWhen } from '../common/checks';
import type { Service } from '../common/kind';
import { holding } from '../common/updates';

export const DESIGNATE: Service = {
  checks: {
    'OS::Designate::Zone': [
      requiredWhen('filled', 'email', 'type', 'PRIMARY'),
      requiredWhen('filled', 'primaries', 'type', 'SECONDARY'),
    ],
  },
  updates: { 'OS::Designate::Zone': holding('All its records are') },
};
