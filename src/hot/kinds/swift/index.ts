import type { Service } from '../common/kind';
import { holding } from '../common/updates';

export const SWIFT: Service = {
  updates: { 'OS::Swift::Container': holding('With PurgeOnDelete, all its objects are') },
};
