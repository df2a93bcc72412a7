import type { ReactNode } from 'react';
import type { Point } from '../../layout';
import { MenuAt } from '../kit/Menu';
import { CommandItems } from './CommandItems';
import { applicable, EDIT_COMMANDS, SELECTION_COMMANDS, VIEW_COMMANDS } from './commands';

const FOR_CANVAS = [
  EDIT_COMMANDS.add,
  EDIT_COMMANDS.paste,
  EDIT_COMMANDS.selectAll,
  VIEW_COMMANDS.template,
  VIEW_COMMANDS.collapseAll,
  VIEW_COMMANDS.showAll,
  VIEW_COMMANDS.fit,
  VIEW_COMMANDS.tidy,
];

export function ContextMenu({
  at,
  onClose,
}: {
  readonly at: Point;
  readonly onClose: () => void;
}): ReactNode {
  const forSelection = applicable(Object.values(SELECTION_COMMANDS));
  return (
    <MenuAt at={at} label="Actions" onClose={onClose}>
      <CommandItems commands={forSelection.length > 0 ? forSelection : FOR_CANVAS} />
    </MenuAt>
  );
}
