import { ChevronDown, FileUp, Flag, FolderUp, GitBranch, GitCommitHorizontal } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { takeBaselineNow } from '../../../store';
import { askRevisions, compareWithRevision } from '../../../store/changes/revisions';
import { Button } from '../../kit/Button';
import { Menu, MenuHeading, MenuItem, MenuSeparator, OptionLabel } from '../../kit/Menu';
import { pickBaseline } from './pick-baseline';

export function BaselineMenu({ label }: { readonly label: string }): ReactNode {
  const trigger = (
    <Button look="quiet" title="Choose what to compare with">
      <span className="truncated">Compared with {label}</span>
      <ChevronDown />
    </Button>
  );
  return (
    <Menu trigger={trigger} side="top">
      <MenuItem onSelect={takeBaselineNow}>
        <Flag />
        <OptionLabel label="Count changes from now" detail="For when the stack has been updated" />
      </MenuItem>
      <MenuSeparator />
      <MenuItem onSelect={() => pickBaseline('files')}>
        <FileUp />
        Compare with other files…
      </MenuItem>
      <MenuItem onSelect={() => pickBaseline('folder')}>
        <FolderUp />
        Compare with a folder…
      </MenuItem>
      <RevisionItems />
    </Menu>
  );
}

/** Branches come and go, so they are asked for each time that the menu opens. */
function RevisionItems(): ReactNode {
  const [names, setNames] = useState<readonly string[]>([]);
  useEffect(() => {
    void askRevisions().then(setNames);
  }, []);
  return (
    names.length > 0 && (
      <>
        <MenuSeparator />
        <MenuHeading>Compare with git</MenuHeading>
        {names.map((name) => (
          <MenuItem key={name} onSelect={() => void compareWithRevision(name)}>
            {name === 'HEAD' ? <GitCommitHorizontal /> : <GitBranch />}
            <span className="truncated">{name}</span>
          </MenuItem>
        ))}
      </>
    )
  );
}
