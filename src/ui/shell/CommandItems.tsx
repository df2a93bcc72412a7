import type { ReactNode } from 'react';
import { shortcutText } from '../kit/keys';
import { MenuItem } from '../kit/Menu';
import { applicable, type Command } from './commands';

/** Menu items for those of the commands that apply now. */
export function CommandItems({ commands }: { readonly commands: readonly Command[] }): ReactNode {
  return applicable(commands).map(({ label, icon: Icon, keys: [keys] = [], run }) => (
    <MenuItem key={label} onSelect={run}>
      <Icon />
      {label}
      {keys && <kbd className="keys">{shortcutText(keys)}</kbd>}
    </MenuItem>
  ));
}
