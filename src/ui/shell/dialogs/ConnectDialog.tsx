import { type ReactNode, useMemo } from 'react';
import { allNodes } from '../../../hot/graph';
import { pathOfNode } from '../../../hot/topology';
import {
  applyPlan,
  creationsFor,
  type DraggedWire,
  describePlan,
  dropPlansFor,
  getState,
  notifyError,
} from '../../../store';
import { Dialog } from '../../kit/Dialog';
import { RoleIcon } from '../../kit/icons';
import { type SearchGroup, type SearchItem, SearchList } from '../../kit/SearchList';

/** Drawing a wire without a pointer: every node that it could go to, with what would be written. */
export function ConnectDialog({
  wire,
  onClose,
}: {
  readonly wire: DraggedWire;
  readonly onClose: () => void;
}): ReactNode {
  const groups = useMemo(() => targetGroups(wire, onClose), [wire, onClose]);
  const title = `${wire.replaces === undefined ? 'Connect' : 'Reconnect'} ${wire.from.name} to…`;
  return (
    <Dialog title={title} bare onClose={onClose}>
      <SearchList label={title} groups={groups} />
    </Dialog>
  );
}

function targetGroups(wire: DraggedWire, onClose: () => void): SearchGroup[] {
  const closeThen = (run: () => void) => (): void => {
    onClose();
    run();
  };
  const graph = getState().shown.drawing?.graph;
  const wired: SearchItem[] = [];
  const ordered: SearchItem[] = [];
  const refused: SearchItem[] = [];
  for (const node of graph ? allNodes(graph) : []) {
    if (node.id === wire.from.id) continue;
    const row = { id: node.id, label: pathOfNode(node), icon: <RoleIcon of={node.role} /> };
    const { plans, reason = '' } = dropPlansFor(wire, node);
    if (plans.length === 0)
      refused.push({ ...row, detail: reason, onSelect: closeThen(() => notifyError(reason)) });
    for (const plan of plans) {
      const item = {
        ...row,
        id: `${node.id} ${plan.label}`,
        detail: describePlan(plan),
        onSelect: closeThen(() => applyPlan(plan)),
      };
      (plan.onlyOrders ? ordered : wired).push(item);
    }
  }
  const creations = (wire.replaces === undefined ? creationsFor(wire.from, undefined) : []).map(
    ({ label, detail, role, run }) => ({
      id: label,
      label: `New ${label.replace(/^./, (first) => first.toLowerCase())}`,
      detail,
      icon: role && <RoleIcon of={role} />,
      onSelect: closeThen(run),
    }),
  );
  return [
    { heading: 'Connect', items: wired, limit: 50 },
    { heading: 'Add and connect', items: creations },
    { heading: 'Only set the order', items: ordered, limit: 50 },
    { heading: 'Not possible', items: refused, limit: 50 },
  ];
}
