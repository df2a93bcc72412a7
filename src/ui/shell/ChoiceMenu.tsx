import type { ReactNode } from 'react';
import { setState, useStore } from '../../store';
import { RoleIcon } from '../kit/icons';
import { MenuAt, MenuHeading, MenuItem, OptionLabel } from '../kit/Menu';

/** The menu that a dropped wire opens when there is more than one thing that it could mean. */
export function ChoiceMenu(): ReactNode {
  const choice = useStore((state) => state.shown.choice);
  if (!choice) return null;
  return (
    <MenuAt at={choice.at} label={choice.title} onClose={() => setState({ shown: { choice: undefined } })}>
      <MenuHeading>{choice.title}</MenuHeading>
      {choice.options.map(({ label, detail, role, run }) => (
        <MenuItem key={label} onSelect={run}>
          {role && <RoleIcon of={role} />}
          <OptionLabel label={label} detail={detail} />
        </MenuItem>
      ))}
    </MenuAt>
  );
}
