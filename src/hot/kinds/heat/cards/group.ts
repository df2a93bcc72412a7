import { Box, Copy, Scaling } from 'lucide';
import { isList } from '../../../syntax';
import { plainChip } from '../../common/card-properties';
import type { Kind } from '../../common/kind';
import { serverDefinition } from '../../nova/cards';

export const GROUP: Kind<'group'> = {
  role: 'group',
  label: 'Group',
  types: ['OS::Heat::ResourceGroup'],
  shape: 'card',
  icon: Copy,
  colour: 'compute',
  category: 'hosts',
  layoutRow: 'host',
  name: 'servers',
  member: 'resource_def',
  starter: (draft) => ({ count: 2, resource_def: serverDefinition(draft) }),
  count: (properties) => properties.size('count', 1),
};

export const SCALING_GROUP: Kind<'scaling-group'> = {
  role: 'scaling-group',
  label: 'Scaling group',
  types: ['OS::Heat::AutoScalingGroup'],
  shape: 'card',
  icon: Scaling,
  colour: 'compute',
  category: 'hosts',
  layoutRow: 'host',
  name: 'scaling_group',
  member: 'resource',
  starter: (draft) => ({ min_size: 1, max_size: 3, resource: serverDefinition(draft) }),
  count(properties) {
    // Heat takes a desired_capacity of 0 as none at all.
    const desired = properties.size('desired_capacity', 0);
    return desired.text === '0' ? properties.size('min_size', 0) : desired;
  },
  chips: (properties) => [
    plainChip(`${properties.size('min_size', 0).text} to ${properties.size('max_size', 0).text}`),
  ],
};

/** A chain is wired like a type without a card, and so has no role of its own. */
export const CHAIN: Kind<'other'> = {
  role: 'other',
  label: 'Resource chain',
  types: ['OS::Heat::ResourceChain'],
  shape: 'card',
  icon: Box,
  colour: 'neutral',
  count(properties) {
    const links = properties.value('resources');
    return isList(links) ? plainChip(String(links.length)) : { text: '?', tone: 'unknown' };
  },
};
