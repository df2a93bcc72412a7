import { type ReactNode, useState } from 'react';
import { counted } from '../../../hot/words';
import type { WorkspaceFile } from '../../../storage';
import { useStore } from '../../../store';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { TextDiff } from '../../kit/TextDiff';

interface ReplaceFilesDialogProps {
  /** The incoming files whose paths the workspace has with another text. */
  readonly files: readonly WorkspaceFile[];
  readonly onAnswer: (choice: 'replace' | 'keep') => void;
  readonly onClose: () => void;
}

/** Shows what added files would overwrite. Closing it adds nothing. */
export function ReplaceFilesDialog({ files, onAnswer, onClose }: ReplaceFilesDialogProps): ReactNode {
  const [path, setPath] = useState(files[0]?.path);
  const incoming = files.find((file) => file.path === path);
  const mine = useStore(({ workspace }) => workspace.files.find((file) => file.path === path));
  const subject = files.length > 1 ? counted(files.length, 'file') : path;
  return (
    <Dialog wide title={`Replace ${subject}?`} onClose={onClose}>
      <p>
        This work already has {subject} with other contents. Replacing makes the changes below, and keeps what
        you have now under Snapshots.
      </p>
      {files.length > 1 && (
        <select
          className="input"
          aria-label="File"
          value={path}
          onChange={({ target }) => setPath(target.value)}
        >
          {files.map((file) => (
            <option key={file.path}>{file.path}</option>
          ))}
        </select>
      )}
      {[mine, incoming].some((file) => file?.form.encoding === 'binary') ? (
        <p className="soft">This file is not text.</p>
      ) : (
        <TextDiff before={mine?.text ?? ''} after={incoming?.text ?? ''} label={`Changed lines of ${path}`} />
      )}
      <div className="dialog-actions">
        <Button onClick={onClose}>Cancel</Button>
        <Button data-focus-first title="Add only the files that are new" onClick={() => onAnswer('keep')}>
          Keep mine
        </Button>
        <Button look="primary" onClick={() => onAnswer('replace')}>
          Replace
        </Button>
      </div>
    </Dialog>
  );
}
