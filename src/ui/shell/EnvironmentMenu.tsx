import { Check, ChevronDown, Layers, ListOrdered, Table2 } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { counted } from '../../hot/words';
import { listEnvironments, showOverlay, toggleEnvironment, useStore } from '../../store';
import { Button } from '../kit/Button';
import { Menu, MenuItem, MenuSeparator } from '../kit/Menu';

/** The menu lists this many beside those that apply. The dialog can search the rest. */
const MOST_LISTED = 12;

/** Shows which environments apply, and switches them on and off. It renders nothing if the files have none. */
export function EnvironmentMenu(): ReactNode {
  const applied = useStore(({ workspace }) => workspace.environments);
  const known = useStore(listEnvironments);
  if (known.length === 0) return null;
  const [first = 'No environment', second] = applied;
  const others = known.filter((path) => !applied.includes(path));
  // The order does not follow the ticks, so that no item moves from under the pointer.
  const listed = [...applied, ...others.slice(0, MOST_LISTED)].sort();
  return (
    <Menu
      trigger={
        <Button icon={Layers} data-environments title={applied.join('\n')}>
          <span className="unseen">Environment: </span>
          <span className="roomy truncated">{second ? counted(applied.length, 'environment') : first}</span>
          <ChevronDown />
        </Button>
      }
    >
      {listed.map((path) => (
        <DropdownMenu.CheckboxItem
          key={path}
          className="option"
          checked={applied.includes(path)}
          onCheckedChange={() => toggleEnvironment(path)}
          onSelect={(event) => event.preventDefault()}
        >
          <Check visibility={applied.includes(path) ? undefined : 'hidden'} />
          <span className="truncated">{path}</span>
          {second && applied.includes(path) && <span className="keys">{applied.indexOf(path) + 1}</span>}
        </DropdownMenu.CheckboxItem>
      ))}
      <MenuSeparator />
      <MenuItem onSelect={() => showOverlay({ kind: 'grid' })}>
        <Table2 />
        Parameters by environment…
      </MenuItem>
      <MenuItem onSelect={() => showOverlay({ kind: 'environments' })}>
        <ListOrdered />
        Find, order or add environments…
      </MenuItem>
    </Menu>
  );
}
