import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Point } from '../../layout';
import { useStore } from '../../store';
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
  // A card of another file brings that file on show, and what applies to it is known only once that is analysed.
  const forSelection = useStore(useShallow((state) => applicable(Object.values(SELECTION_COMMANDS), state)));
  return (
    <MenuAt at={at} label="Actions" onClose={onClose}>
      <CommandItems commands={forSelection.length > 0 ? forSelection : FOR_CANVAS} />
    </MenuAt>
  );
}
