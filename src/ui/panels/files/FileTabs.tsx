import './tabs.css';
import { PanelLeft, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { baseName, folderOf } from '../../../hot/project';
import { closeTab, goToFile, openTabs, showFileTree, useStore } from '../../../store';
import { IconButton } from '../../kit/Button';
import { UnsavedMark } from '../../kit/UnsavedMark';

const MIDDLE_BUTTON = 1;

export function FileTabs({ showsTree }: { readonly showsTree: boolean }): ReactNode {
  const tabs = useStore(useShallow(openTabs));
  const active = useStore(({ workspace }) => workspace.active);
  return (
    <div className="file-tabs">
      <IconButton
        icon={PanelLeft}
        label="File tree"
        aria-expanded={showsTree}
        onClick={() => showFileTree(!showsTree)}
      />
      <nav
        className="tabs"
        aria-label="Tabs"
        onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}
      >
        {tabs.map((path) => (
          <div
            key={path}
            className="file-tab"
            data-current={path === active}
            ref={path === active ? reveal : null}
          >
            <button
              type="button"
              title={path}
              aria-current={path === active}
              onClick={() => goToFile(path)}
              onAuxClick={({ button }) => button === MIDDLE_BUTTON && closeTab(path)}
            >
              {baseName(path)} <small>{tellingFolder(path, tabs)}</small>
              <UnsavedMark path={path} />
            </button>
            {tabs.length > 1 && (
              <IconButton icon={X} label={`Close ${baseName(path)}`} onClick={() => closeTab(path)} />
            )}
          </div>
        ))}
      </nav>
    </div>
  );
}

function reveal(tab: HTMLElement | null): void {
  tab?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** The folder that tells a file from others of the same name, if there are any. */
function tellingFolder(path: string, tabs: readonly string[]): string | undefined {
  const namesakes = tabs.filter((other) => other !== path && baseName(other) === baseName(path));
  const folders = folderOf(path).split('/');
  const isTelling = (folder: string): boolean =>
    namesakes.some((other) => !other.split('/').includes(folder));
  return namesakes.length > 0 ? (folders.findLast(isTelling) ?? folderOf(path)) : undefined;
}
