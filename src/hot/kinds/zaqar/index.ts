import { refuse } from '../common/checks';
import type { Service } from '../common/kind';
import { losesOnDelete } from '../common/updates';

export const ZAQAR: Service = {
  checks: {
    'OS::Zaqar::Subscription': [
      refuse(
        'subscriber',
        'subscriber must begin with http:, https:, mailto:, trust+http: or trust+https:.',
        (subscription) => !/^((trust\+)?https?|mailto)(:|$)/.test(subscription.text('subscriber')),
      ),
    ],
  },
  updates: { 'OS::Zaqar::Queue': losesOnDelete('Its messages are') },
};
