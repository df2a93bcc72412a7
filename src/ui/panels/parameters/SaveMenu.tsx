import { FileSliders, Plus, Save } from 'lucide-react';
import type { ReactNode } from 'react';
import { folderOf } from '../../../hot/project';
import { listEnvironments, saveTrialValues, showOverlay, useStore } from '../../../store';
import { Button } from '../../kit/Button';
import { Menu, MenuHeading, MenuItem, MenuSeparator } from '../../kit/Menu';

/** Saves the root's values on trial into an environment of the user's choice. */
export function SaveMenu({ disabled }: { readonly disabled: boolean }): ReactNode {
  const known = useStore(listEnvironments);
  const applied = useStore(({ workspace }) => workspace.environments);
  const saveInNew = (): void =>
    showOverlay({
      kind: 'new-file',
      folder: folderOf(known[0] ?? ''),
      role: 'environment',
      afterwards: (path) => path !== undefined && saveTrialValues(path),
    });
  return (
    <Menu
      trigger={
        <Button icon={Save} disabled={disabled}>
          Save to environment
        </Button>
      }
    >
      <MenuHeading>Write the values on trial to</MenuHeading>
      {[...new Set([...applied, ...known])].map((path) => (
        <MenuItem key={path} onSelect={() => saveTrialValues(path)}>
          <FileSliders />
          <span className="truncated">{path}</span>
          {applied.includes(path) && <span className="keys">applies</span>}
        </MenuItem>
      ))}
      {known.length > 0 && <MenuSeparator />}
      <MenuItem onSelect={saveInNew}>
        <Plus />
        New environment…
      </MenuItem>
    </Menu>
  );
}
