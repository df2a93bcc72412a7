import { plainChip } from '../facts';
import type { Kind } from '../kind';
import { serverDefinition } from './server';

export const GROUP: Kind = {
  role: 'group',
  label: 'Group',
  types: ['OS::Heat::ResourceGroup'],
  shape: 'card',
  tier: 'host',
  name: 'servers',
  member: 'resource_def',
  starter: (draft) => ({ count: 2, resource_def: serverDefinition(draft) }),
  count: (facts) => facts.size('count', 1),
};

export const SCALING_GROUP: Kind = {
  role: 'scaling-group',
  label: 'Scaling group',
  types: ['OS::Heat::AutoScalingGroup'],
  shape: 'card',
  tier: 'host',
  name: 'scaling_group',
  member: 'resource',
  starter: (draft) => ({ min_size: 1, max_size: 3, resource: serverDefinition(draft) }),
  count: (facts) =>
    facts.size(facts.written('desired_capacity') === undefined ? 'min_size' : 'desired_capacity', 0),
  chips: (facts) => [plainChip(`${facts.size('min_size', 0).text} to ${facts.size('max_size', 0).text}`)],
};
