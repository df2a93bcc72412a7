import { Minus, Plus, Rows3, Sigma } from 'lucide-react';
import type { GraphNode } from '../../../hot/graph';
import { isGroup } from '../../../hot/kinds';
import { findNode, getState, type State, stepGroupSize, toggleMembers, toggleTotals } from '../../../store';
import type { Command } from './command';

export const GROUP_COMMANDS = {
  members: {
    label: 'Show or hide its members',
    icon: Rows3,
    keys: ['M'],
    applies: (state) => selectedGroup(state) !== undefined,
    run: () => withGroup(toggleMembers),
  },
  grow: {
    label: 'One member more',
    icon: Plus,
    keys: [']'],
    applies: hasCount,
    run: () => withGroup((name) => stepGroupSize(name, 1)),
  },
  shrink: {
    label: 'One member fewer',
    icon: Minus,
    keys: ['['],
    applies: hasCount,
    run: () => withGroup((name) => stepGroupSize(name, -1)),
  },
} as const satisfies Record<string, Command>;

export const TOTALS_COMMAND = {
  label: 'Show or hide the totals',
  icon: Sigma,
  run: toggleTotals,
} as const satisfies Command;

function selectedGroup(state: State): GraphNode | undefined {
  const { nodes } = state.shown.selection;
  const node = nodes.length === 1 ? findNode(nodes[0], state) : undefined;
  return isGroup(node?.type) ? node : undefined;
}

function hasCount(state: State): boolean {
  const role = selectedGroup(state)?.role;
  return role === 'group' || role === 'scaling-group';
}

function withGroup(act: (name: string) => void): void {
  const group = selectedGroup(getState());
  if (group) act(group.name);
}
