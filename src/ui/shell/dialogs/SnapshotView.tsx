import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { counted } from '../../../hot/words';
import { loadSnapshot, loadSnapshotRow, type Snapshot, type Workspace } from '../../../storage';
import {
  compareWithSnapshot,
  errorMessage,
  restoreSideEffects,
  restoreSnapshot,
  textsOf,
  useStore,
} from '../../../store';
import { Button, IconButton } from '../../kit/Button';
import { TextDiff } from '../../kit/TextDiff';
import { exportSalvage, exportWork } from '../downloads';

interface Props {
  readonly snapshot: Snapshot;
  readonly onDelete: () => void;
  readonly onDone: () => void;
}

/** What restoring a snapshot would change, and what else can be done with it. */
export function SnapshotView({ snapshot, onDelete, onDone }: Props): ReactNode {
  const [content, setContent] = useState<Workspace>();
  const [fault, setFault] = useState<string>();
  const [isDeleting, setDeleting] = useState(false);
  useEffect(() => {
    loadSnapshot(snapshot).then(setContent, (error) => setFault(errorMessage(error)));
  }, [snapshot]);

  const when = new Date(snapshot.time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  const restore = (path?: string): void => {
    onDone();
    if (content) restoreSnapshot(snapshot, content, path);
  };
  const compare = (): void => {
    onDone();
    if (content) compareWithSnapshot(snapshot.label, content);
  };
  const download = (): void => {
    if (content) exportWork({ ...content, name: `${content.name} ${snapshot.label}` });
    else exportSalvage(snapshot.label, loadSnapshotRow(snapshot));
  };
  return (
    <section className="snapshot" aria-label={`Snapshot ${snapshot.label}`}>
      <p className="soft">
        {when} · {counted(snapshot.files, 'file')}
      </p>
      {fault && <p className="error-text">It cannot be opened, because {fault}.</p>}
      {content && <Differences content={content} onRestore={restore} />}
      {content && <SideEffects content={content} />}
      {isDeleting ? (
        <div className="dialog-actions">
          <span className="gap">Delete it for good?</span>
          <Button autoFocus onClick={() => setDeleting(false)}>
            Keep
          </Button>
          <Button look="primary" onClick={onDelete}>
            Delete
          </Button>
        </div>
      ) : (
        <div className="dialog-actions">
          <IconButton icon={Trash2} label="Delete this snapshot" onClick={() => setDeleting(true)} />
          <IconButton icon={Download} label="Download this snapshot" onClick={download} />
          <span className="gap" />
          <Button
            disabled={!content}
            title="Show what an update from this snapshot would do"
            onClick={compare}
          >
            Use as baseline
          </Button>
          <Button look="primary" disabled={!content} onClick={() => restore()}>
            Restore
          </Button>
        </div>
      )}
    </section>
  );
}

function SideEffects({ content }: { readonly content: Workspace }): ReactNode {
  const workspace = useStore((state) => state.workspace);
  const sentences = restoreSideEffects(workspace, content);
  if (sentences.length === 0) return null;
  return (
    <ul className="snapshot-effects" aria-label="What else a restore changes">
      {sentences.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}

interface DifferencesProps {
  readonly content: Workspace;
  readonly onRestore: (path: string) => void;
}

function Differences({ content, onRestore }: DifferencesProps): ReactNode {
  const workspace = useStore((state) => state.workspace);
  const [picked, pick] = useState(workspace.active);
  const [now, then] = [textsOf(workspace.files), textsOf(content.files)];
  const paths = [...new Set([...now.keys(), ...then.keys()])].filter(
    (path) => now.get(path) !== then.get(path),
  );
  const path = paths.includes(picked) ? picked : paths[0];
  if (path === undefined) return <p>Its texts are the same as those you have now.</p>;

  const fateOf = (file: string): string =>
    now.has(file) ? (then.has(file) ? 'changes' : 'is removed') : 'comes back';
  const isBinary = [...workspace.files, ...content.files].some(
    (file) => file.path === path && file.form.encoding === 'binary',
  );
  return (
    <>
      <p>Restoring it would change {paths.length > 1 ? counted(paths.length, 'file') : path}:</p>
      {(paths.length > 1 || fateOf(path) !== 'changes') && (
        <div className="snapshot-form">
          <select
            className="input"
            aria-label="File"
            value={path}
            onChange={({ target }) => pick(target.value)}
          >
            {paths.map((file) => (
              <option key={file} value={file}>
                {file} {fateOf(file)}
              </option>
            ))}
          </select>
          <Button disabled={!then.has(path)} onClick={() => onRestore(path)}>
            Restore this file
          </Button>
        </div>
      )}
      {isBinary ? (
        <p className="soft">This file is not text.</p>
      ) : (
        <TextDiff
          before={now.get(path) ?? ''}
          after={then.get(path) ?? ''}
          label={`Changed lines of ${path}`}
        />
      )}
    </>
  );
}
