import type { PointerEvent } from 'react';
import { allTypes, isRetired } from '../../../hot/catalog';
import { BLOCKS, kindOf, typeHelp } from '../../../hot/kinds';
import { add, type DragSource, startDrag } from '../../../store';
import { RoleIcon } from '../../kit/icons';
import type { SearchGroup, SearchItem } from '../../kit/SearchList';

type Addition = Exclude<DragSource, { kind: 'wire' }>;

/** Every block and every type that can be added. `onAdd` is called before one is. */
export function catalogGroups(
  onAdd: () => void,
  draggable: boolean,
): [blocks: SearchGroup, types: SearchGroup] {
  const gestures = (source: Addition): Pick<SearchItem, 'onSelect' | 'onPointerDown'> => ({
    onSelect() {
      onAdd();
      add(source);
    },
    ...(draggable && { onPointerDown: (event: PointerEvent) => dragFromPalette(source, event) }),
  });
  const blocks = BLOCKS.map((block) => ({
    id: block.id,
    label: block.label,
    detail: block.description,
    icon: <RoleIcon of={block.role} />,
    ...gestures({ kind: 'block', block }),
  }));
  const types = [...allTypes()]
    .filter(([type]) => !isRetired(type))
    .map(([type, { status }]) => ({ type, status, kind: kindOf(type) }))
    .map((entry) => ({
      ...entry,
      rank: entry.status
        ? 3
        : entry.kind.types.includes(entry.type)
          ? 0
          : entry.type.startsWith('OS::')
            ? 1
            : 2,
    }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ type, status, kind }) => ({
      id: type,
      label: type,
      detail: typeHelp(type),
      aliases: [type.replace(/^.*::/, ''), ...(kind.types[0] === type ? [kind.label] : [])],
      icon: <RoleIcon of={kind.role} />,
      note: status,
      ...gestures({ kind: 'type', type }),
    }));
  return [
    { heading: 'Add a block', items: blocks },
    { heading: 'Add a resource', items: types },
  ];
}

export function dragFromPalette(source: Addition, { button, clientX, clientY }: PointerEvent): void {
  if (button === 0) startDrag(source, { x: clientX, y: clientY });
}
