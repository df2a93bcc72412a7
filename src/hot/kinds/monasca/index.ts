import { onlyWhen } from '../common/checks';
import type { Service } from '../common/kind';

const ADDRESSES = new Map([
  ['webhook', { form: /^(https?:\/\/[^/?#].*)?$/i, name: 'an http or https URL' }],
  ['email', { form: /^(\S+@\S+)?$/, name: 'an email address' }],
]);

export const MONASCA: Service = {
  checks: {
    'OS::Monasca::Notification': [
      onlyWhen('has', 'period', 'type', 'webhook'),
      (notification) => {
        const address = ADDRESSES.get(notification.text('type'));
        const isWrong = address?.form.test(notification.text('address')) === false;
        return isWrong && notification.error(`address must be ${address?.name}.`, 'address');
      },
    ],
  },
};
