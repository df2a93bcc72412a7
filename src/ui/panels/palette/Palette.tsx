import './palette.css';
import { Search } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type ReactNode, useEffect, useState } from 'react';
import { type Role, typeFor, typeHelp } from '../../../hot/kinds';
import { add, subscribe } from '../../../store';
import { RoleIcon } from '../../kit/icons';
import { REPEATABLE } from '../../kit/repeated-input';
import { SearchList } from '../../kit/SearchList';
import { catalogGroups, dragFromPalette } from './catalog-items';

const AT_HAND: readonly (readonly [Role, string])[] = [
  ['server', 'Server'],
  ['network', 'Network'],
  ['port', 'Port'],
  ['floating-ip', 'Floating IP'],
  ['router', 'Router'],
  ['security-group', 'Security'],
  ['volume', 'Volume'],
  ['deployment', 'Deployment'],
  ['config', 'Config'],
  ['group', 'Group'],
];

export function Palette(): ReactNode {
  return (
    <section className="palette floating" aria-label="Palette" data-covers="left">
      {AT_HAND.map(([role, label]) => {
        const source = { kind: 'type', type: typeFor(role) } as const;
        return (
          <button
            key={role}
            {...REPEATABLE}
            type="button"
            title={`${source.type}\n${typeHelp(source.type)}\nDrag onto the canvas or a card, or click.`}
            onPointerDown={(event) => dragFromPalette(source, event)}
            onClick={() => add(source)}
          >
            <RoleIcon of={role} />
            {label}
          </button>
        );
      })}
      <AllTypes />
    </section>
  );
}

function AllTypes(): ReactNode {
  const [open, setOpen] = useState(false);
  // A row that has been dragged out and dropped has done its job.
  useEffect(
    () => subscribe((state, before) => state.session.history !== before.session.history && setOpen(false)),
    [],
  );
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger>
        <Search />
        All types
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="catalog floating"
          aria-label="All types"
          side="right"
          align="end"
          sideOffset={12}
          collisionPadding={56}
        >
          <SearchList label="Search blocks and types" groups={catalogGroups(() => setOpen(false), true)} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
