import type { Service } from '../common/kind';
import { losesOnDelete } from '../common/updates';

export const SWIFT: Service = {
  updates: { 'OS::Swift::Container': losesOnDelete('With PurgeOnDelete, all its objects are') },
};
