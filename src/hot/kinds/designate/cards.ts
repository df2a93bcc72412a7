import { BookMarked, Signpost } from 'lucide';
import type { Kind } from '../common/kind';
import { requiredParameter } from '../common/placeholders';

const ZONE_TYPE = 'OS::Designate::Zone';
const RECORD_SET_TYPE = 'OS::Designate::RecordSet';

export const ZONE: Kind<'dns-zone'> = {
  role: 'dns-zone',
  label: 'DNS zone',
  types: [ZONE_TYPE],
  shape: 'card',
  icon: BookMarked,
  colour: 'external',
  name: 'zone',
  // The schema leaves email optional, but Heat refuses a primary zone without one.
  starter: (draft, name) => ({
    name: requiredParameter(draft, name, ZONE_TYPE, 'name'),
    email: requiredParameter(draft, name, ZONE_TYPE, 'email'),
  }),
  chips: (properties) => [properties.valueChip('type'), properties.valueChip('ttl', ' s')],
};

export const RECORD_SET: Kind<'record-set'> = {
  role: 'record-set',
  label: 'Record set',
  types: [RECORD_SET_TYPE],
  shape: 'card',
  icon: Signpost,
  colour: 'external',
  name: 'record_set',
  slots: [{ path: ['zone'], holds: 'dns-zone', serves: true }],
  // Without a name Heat would publish the records under one that it makes up.
  starter: (draft, name) => ({ name: requiredParameter(draft, name, RECORD_SET_TYPE, 'name'), type: 'A' }),
  chips: (properties) => [
    properties.valueChip('type'),
    properties.tally('records', 'record'),
    properties.valueChip('ttl', ' s'),
  ],
};
