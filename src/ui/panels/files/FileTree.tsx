import { type KeyboardEvent, type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { Point } from '../../../layout';
import { goToFile, useStore } from '../../../store';
import { MenuAt, MenuHeading, MenuItem } from '../../kit/Menu';
import { actionsFor } from './actions';
import { FileRow, type RowGesture } from './FileRow';
import { dropTarget } from './moving';
import { type FileTreeLeaf, type FileTreeRow, rowsOf } from './rows';

/** Up to this many files, folders start open. */
const ALL_OPEN = 40;

interface FileTreeProps {
  readonly leaves: readonly FileTreeLeaf[];
  /** The leaves are search results, so none is hidden in a closed folder. */
  readonly isSearch: boolean;
}

export function FileTree({ leaves, isSearch }: FileTreeProps): ReactNode {
  const active = useStore(({ workspace }) => workspace.active);
  const root = useStore(({ workspace }) => workspace.root);
  const environments = useStore(({ workspace }) => workspace.environments);
  const [rows, toggle] = useRows(leaves, isSearch, active);
  const [menu, setMenu] = useState<{ row: FileTreeRow; at: Point }>();
  const [focused, setFocused] = useState<string>();
  const tree = useRef<HTMLDivElement>(null);
  const stop = [focused, active].find((path) => rows.some((row) => row.path === path)) ?? rows[0]?.path;

  // Placeholders arrive later and push the rows down, but the list must not jump under a user who is working in it.
  const place = rows.findIndex(({ path }) => path === active);
  useEffect(() => {
    if (!tree.current?.matches(':hover, :focus-within'))
      tree.current?.children[place]?.scrollIntoView({ block: 'nearest' });
  }, [place]);

  const onGesture = useCallback<RowGesture>(
    (gesture, row, at) => {
      if (gesture === 'focus') setFocused(row.path);
      else if (gesture === 'menu' || row.role === 'absent' || row.role === 'copy') setMenu({ row, at });
      else if (row.folder) toggle(row.path, !row.folder.isOpen);
      else goToFile(row.path);
    },
    [toggle],
  );

  const onKeyDown = (event: KeyboardEvent): void => {
    const index = rows.findIndex(({ path }) => path === stop);
    const row = rows[index];
    if (!row || event.ctrlKey || event.metaKey || event.altKey) return;
    const element = (at: number): HTMLElement | undefined =>
      tree.current?.querySelectorAll<HTMLElement>('[role=treeitem]')[at];
    const focus = (at: number): void => element(at)?.focus();
    const parent = rows.findLastIndex(({ level }, at) => at < index && level < row.level);
    const perform = (key: string): void =>
      actionsFor(row)
        .find((action) => action.key === key)
        ?.run();
    const remove = (): void => {
      focus(index > 0 ? index - 1 : rows.findIndex(({ level }, at) => at > 0 && level === 1));
      perform('Delete');
    };
    const keys: Record<string, () => void> = {
      ArrowDown: () => focus(index + 1),
      ArrowUp: () => focus(index - 1),
      Home: () => focus(0),
      End: () => focus(rows.length - 1),
      ArrowRight: () => (row.folder?.isOpen ? focus(index + 1) : row.folder && toggle(row.path, true)),
      ArrowLeft: () => (row.folder?.isOpen ? toggle(row.path, false) : focus(parent)),
      Enter: () => element(index)?.click(),
      ' ': () => element(index)?.click(),
      F2: () => perform('F2'),
      Delete: remove,
      Backspace: remove,
    };
    if (!Object.hasOwn(keys, event.key)) return;
    // This also keeps the key from the canvas's selection.
    event.preventDefault();
    keys[event.key]?.();
  };

  const actions = menu ? actionsFor(menu.row) : [];
  return (
    <>
      <div
        ref={tree}
        className="file-tree"
        role="tree"
        aria-label="Files"
        onKeyDown={onKeyDown}
        {...dropTarget}
      >
        {rows.map((row) => (
          <FileRow
            key={`${row.path}${row.folder ? '/' : ''}`}
            row={row}
            isActive={row.path === active}
            isStop={row.path === stop}
            mark={row.path === root ? 'root' : environments.indexOf(row.path) + 1 || undefined}
            onGesture={onGesture}
          />
        ))}
      </div>
      {menu && actions.length > 0 && (
        <MenuAt key={menu.row.path} at={menu.at} label={menu.row.name} onClose={() => setMenu(undefined)}>
          <MenuHeading>
            {menu.row.role === 'absent' ? `${menu.row.name} is not here` : menu.row.name}
          </MenuHeading>
          {actions.map(({ label, icon: Icon, key, run }) => (
            <MenuItem key={label} onSelect={run}>
              <Icon />
              {label}
              {key && <span className="keys">{key}</span>}
            </MenuItem>
          ))}
        </MenuAt>
      )}
    </>
  );
}

/** The folders around a file open as it comes on show, and stay so. */
function useRows(
  leaves: readonly FileTreeLeaf[],
  isSearch: boolean,
  active: string,
): [FileTreeRow[], (path: string, isOpen: boolean) => void] {
  const [chosen, setChosen] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [revealed, setRevealed] = useState<string>();
  if (revealed !== active) {
    const folders = Array.from(
      active.matchAll(/\//g),
      ({ index }) => [active.slice(0, index), true] as const,
    );
    setRevealed(active);
    setChosen(new Map([...chosen, ...folders]));
  }
  const rows = useMemo(() => {
    const isSmall = leaves.filter(({ role }) => role !== 'absent').length <= ALL_OPEN;
    const isTiny = leaves.length <= ALL_OPEN;
    return rowsOf(
      leaves,
      (path, present) => chosen.get(path) ?? (isSearch || isTiny || (isSmall && present > 0)),
    );
  }, [leaves, isSearch, chosen]);
  const toggle = useCallback(
    (path: string, isOpen: boolean) => setChosen((old) => new Map(old).set(path, isOpen)),
    [],
  );
  return [rows, toggle];
}
