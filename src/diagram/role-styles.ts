import { ChevronRight, CircleQuestionMark, type IconNode } from 'lucide';
import { type Kind, kindFor } from '../hot/kinds';
import type { TopologyIcon } from '../hot/topology';

const ROW_STYLES = {
  members: { icon: ChevronRight, colour: 'neutral' },
  doubt: { icon: CircleQuestionMark, colour: 'neutral' },
} as const;

function styleOf(name: TopologyIcon): Pick<Kind, 'icon' | 'colour'> {
  return name === 'members' || name === 'doubt' ? ROW_STYLES[name] : kindFor(name);
}

export function iconOf(name: TopologyIcon): IconNode {
  return styleOf(name).icon;
}

export function familyOf(name: TopologyIcon): Kind['colour'] {
  return styleOf(name).colour;
}
