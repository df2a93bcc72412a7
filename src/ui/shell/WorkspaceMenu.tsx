import { ChevronDown, FileText, LayoutTemplate } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { WorkspaceSummary } from '../../storage';
import { listSavedWorkspaces, openStarter, reopen, STARTERS, useStore } from '../../store';
import { Button } from '../kit/Button';
import { Menu, MenuHeading, MenuItem, MenuSeparator, OptionLabel } from '../kit/Menu';
import { timeAgo } from '../kit/time-ago';
import { CommandItems } from './CommandItems';
import { DISK_COMMANDS, FILE_COMMANDS, PROJECT_COMMANDS } from './commands';

const RECENT_COUNT = 5;

export function WorkspaceMenu(): ReactNode {
  const name = useStore(({ workspace }) => workspace.name);
  const trigger = (
    <Button look="quiet" aria-label={`${name}: new and earlier work`} title="New and earlier work">
      <span className="truncated">{name}</span>
      <ChevronDown />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuHeading>New</MenuHeading>
      <CommandItems commands={[FILE_COMMANDS.new]} />
      {STARTERS.map((starter) => (
        <MenuItem key={starter.file} onSelect={() => void openStarter(starter)}>
          <LayoutTemplate />
          <OptionLabel label={starter.name} detail={starter.description} />
        </MenuItem>
      ))}
      <MenuSeparator />
      <CommandItems commands={[DISK_COMMANDS.back]} />
      <RecentWork />
      <CommandItems
        commands={[
          FILE_COMMANDS.earlierWork,
          FILE_COMMANDS.snapshots,
          FILE_COMMANDS.open,
          PROJECT_COMMANDS.openFolder,
        ]}
      />
    </Menu>
  );
}

function RecentWork(): ReactNode {
  const openId = useStore(({ workspace }) => workspace.id);
  const [saved, setSaved] = useState<readonly WorkspaceSummary[]>([]);
  // If storage cannot be read, the dialog of earlier work says why.
  useEffect(() => void listSavedWorkspaces().then(setSaved, () => setSaved([])), []);
  const recent = saved.filter(({ id, fault }) => id !== openId && !fault).slice(0, RECENT_COUNT);
  if (recent.length === 0) return null;
  return (
    <>
      <MenuHeading>Recent</MenuHeading>
      {recent.map((summary) => (
        <MenuItem key={summary.id} onSelect={() => void reopen(summary)}>
          <FileText />
          <span className="truncated">{summary.name}</span>
          <span className="keys">{timeAgo(summary.updated)}</span>
        </MenuItem>
      ))}
    </>
  );
}
