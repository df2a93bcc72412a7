import { deepEqual } from 'fast-equals';
import { ChevronDown, ChevronRight, Ellipsis } from 'lucide-react';
import { type MouseEvent, memo, type ReactNode } from 'react';
import { isUrl } from '../../../hot/model';
import { folderOf, isOutside } from '../../../hot/project';
import type { Point } from '../../../layout';
import { UnsavedMark, useIsUnsaved } from '../../kit/UnsavedMark';
import { FileIcon } from './FileIcon';
import { startMoving } from './moving';
import type { FileTreeRow } from './rows';

export type RowGesture = (gesture: 'open' | 'menu' | 'focus', row: FileTreeRow, at: Point) => void;

interface FileRowProps {
  readonly row: FileTreeRow;
  readonly isActive: boolean;
  /** It is the one row that Tab stops at. */
  readonly isStop: boolean;
  /** A number is its place among the environments that apply. */
  readonly mark: 'root' | number | undefined;
  readonly onGesture: RowGesture;
}

const INDENT = 12;

export const FileRow = memo(({ row, isActive, isStop, mark, onGesture }: FileRowProps): ReactNode => {
  const { path, name, role, level, folder } = row;
  const Chevron = folder?.isOpen ? ChevronDown : ChevronRight;
  const isAbsent = role === 'absent' || folder?.present === 0;
  const note = noteFor(row, mark);
  const isUnsaved = useIsUnsaved(path);
  const gesture = (kind: 'open' | 'menu') => (event: MouseEvent<HTMLElement>) => {
    event.preventDefault();
    event.stopPropagation();
    const { left, bottom } = event.currentTarget.getBoundingClientRect();
    onGesture(kind, row, { x: Math.max(event.clientX, left + level * INDENT), y: bottom });
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the tree takes the keys for all of its rows.
    <div
      className="file-row"
      role="treeitem"
      aria-label={[name, note?.spoken, isUnsaved && 'unsaved'].filter(Boolean).join(', ')}
      aria-level={level}
      aria-expanded={folder?.isOpen}
      aria-selected={isActive}
      tabIndex={isStop ? 0 : -1}
      title={isOutside(path) ? name : path}
      style={{ paddingLeft: level * INDENT - 2 }}
      data-absent={isAbsent}
      data-drop-folder={isOutside(path) ? undefined : folder ? path : folderOf(path)}
      draggable={!isAbsent && !isOutside(path)}
      onDragStart={(event) => startMoving(event, path)}
      onFocus={() => onGesture('focus', row, { x: 0, y: 0 })}
      onClick={gesture('open')}
      onContextMenu={gesture('menu')}
    >
      {role === 'folder' ? <Chevron className="soft" /> : <FileIcon path={path} of={role} />}
      <span className="truncated">{name.replace(/^https?:\/\//, '')}</span>
      <UnsavedMark path={path} />
      {note && (
        <span className="file-note" data-tone={note.tone} title={note.spoken}>
          {note.text}
        </span>
      )}
      <button type="button" tabIndex={-1} aria-label={`Actions for ${name}`} onClick={gesture('menu')}>
        <Ellipsis />
      </button>
    </div>
  );
}, deepEqual);

interface Note {
  readonly text: string;
  readonly spoken: string;
  readonly tone: 'accent' | 'warning' | 'plain';
}

function noteFor({ path, role, folder }: FileTreeRow, mark: FileRowProps['mark']): Note | undefined {
  const said = (text: string, tone: Note['tone']): Note => ({ text, spoken: text, tone });
  if (mark === 'root') return said('root', 'accent');
  if (mark !== undefined) return { text: `env ${mark}`, spoken: `environment ${mark}`, tone: 'accent' };
  if (role === 'copy') return said('copy', 'plain');
  if (role === 'absent') return isUrl(path) ? said('not fetched', 'plain') : said('missing', 'warning');
  return folder && !folder.isOpen && folder.absent > 0
    ? said(`${folder.absent} missing`, 'warning')
    : undefined;
}
