import { Download, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { read } from '../../../hot/model';
import { abridged, counted } from '../../../hot/words';
import { loadRows, loadWorkspace, type Workspace, type WorkspaceSummary } from '../../../storage';
import {
  discardWorkspace,
  errorMessage,
  fileAt,
  listSavedWorkspaces,
  loadSavedWorkspace,
  renameWorkspace,
  reopen,
  useStore,
} from '../../../store';
import { Button, IconButton } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { OptionLabel } from '../../kit/Menu';
import { timeAgo } from '../../kit/time-ago';
import { exportSalvage, exportWork } from '../downloads';

/** All that this browser has saved, to reopen, rename, download or delete. */
export default function EarlierWork({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [saved, setSaved] = useState<readonly WorkspaceSummary[]>();
  const [failure, setFailure] = useState<string>();
  const refreshAfter = useCallback((change?: Promise<void>): void => {
    Promise.resolve(change)
      .then(listSavedWorkspaces)
      .then(setSaved, (error) => setFailure(errorMessage(error)));
  }, []);
  useEffect(() => refreshAfter(), [refreshAfter]);

  return (
    <Dialog title="Earlier work" onClose={onClose}>
      {failure && (
        <p className="error-text" role="alert">
          This browser’s storage cannot be used: {failure}.
        </p>
      )}
      {!saved && !failure && <p className="soft">Looking…</p>}
      <ul className="work-list">
        {saved?.map((summary) => (
          <WorkRow
            key={summary.id}
            summary={summary}
            hasNamesake={saved.some((other) => other !== summary && other.name === summary.name)}
            onChange={refreshAfter}
            onOpen={onClose}
          />
        ))}
      </ul>
      <p className="soft">
        Work is saved in this browser only. Download what you want to keep. Earlier states of the open work
        are under Snapshots.
      </p>
    </Dialog>
  );
}

const EXACT_TIME = { dateStyle: 'medium', timeStyle: 'medium' } as const;

/** Describes what a workspace holds. That takes loading it, so it is done only where the name does not tell. */
function useContents({ id }: WorkspaceSummary, isWanted: boolean): string | undefined {
  const [contents, setContents] = useState<string>();
  useEffect(() => {
    if (!isWanted) return;
    // A record that cannot be read is reported when the user opens it.
    loadWorkspace(id).then(
      (loaded) => loaded.ok && setContents(describeContents(loaded.workspace)),
      () => undefined,
    );
  }, [id, isWanted]);
  return isWanted ? contents : undefined;
}

function describeContents(workspace: Workspace): string {
  const { root, files } = workspace;
  const reading = read(fileAt(workspace, root)?.text ?? '');
  // New resources are added at the end, so the last names tell two versions apart best.
  const names = reading.status === 'template' ? [...reading.template.resources.keys()].reverse() : [];
  const place = files.length > 1 ? `${root} and ${counted(files.length - 1, 'more file')}` : root;
  return names.length > 0 ? `${place}: ${abridged(names, 3)}` : place;
}

interface WorkRowProps {
  readonly summary: WorkspaceSummary;
  readonly hasNamesake: boolean;
  readonly onChange: (change: Promise<void>) => void;
  readonly onOpen: () => void;
}

function WorkRow({ summary, hasNamesake, onChange, onOpen }: WorkRowProps): ReactNode {
  const { id, name, updated, fault, isUnsaved } = summary;
  const isOpen = useStore(({ workspace }) => workspace.id === id);
  const contents = useContents(summary, hasNamesake && !fault);
  const [mode, setMode] = useState<'rename' | 'delete'>();

  if (mode === 'rename') {
    const finish = ({ value }: HTMLInputElement): void => {
      setMode(undefined);
      if (value.trim() && value !== name) onChange(renameWorkspace(summary, value.trim()));
    };
    return (
      <li>
        <input
          ref={(input) => input?.select()}
          className="input"
          aria-label={`New name for ${name}`}
          defaultValue={name}
          onBlur={({ target }) => finish(target)}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        />
      </li>
    );
  }
  if (mode === 'delete') {
    return (
      <li>
        <span className="truncated">Delete “{name}” and its snapshots?</span>
        <Button autoFocus onClick={() => setMode(undefined)}>
          Keep
        </Button>
        <Button look="primary" onClick={() => onChange(discardWorkspace(summary))}>
          Delete
        </Button>
      </li>
    );
  }
  const open = (): void => {
    onOpen();
    if (!isOpen) void reopen(summary);
  };
  const download = (): void => {
    if (fault) exportSalvage(name, loadRows(id));
    else onChange(loadSavedWorkspace(summary).then((workspace) => workspace && exportWork(workspace)));
  };
  const time = hasNamesake ? new Date(updated).toLocaleString([], EXACT_TIME) : timeAgo(updated);
  const when = [isOpen ? 'Open now' : time, contents].filter(Boolean).join(' · ');
  return (
    <li>
      <button type="button" className="option" disabled={fault !== undefined} onClick={open}>
        <OptionLabel
          label={name}
          detail={
            fault ? `Cannot be opened: ${fault}` : isUnsaved ? 'Not saved: only this page has it' : when
          }
        />
      </button>
      {!fault && <IconButton icon={Pencil} label={`Rename ${name}`} onClick={() => setMode('rename')} />}
      <IconButton icon={Download} label={`Download ${name}`} onClick={download} />
      <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => setMode('delete')} />
    </li>
  );
}
