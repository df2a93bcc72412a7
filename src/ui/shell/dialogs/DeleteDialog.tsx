import { Unlink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { consequencesOfRemoving, ownParts } from '../../../hot/edits';
import { displayPath } from '../../../hot/model';
import { sharingNote } from '../../../hot/topology';
import { joined } from '../../../hot/words';
import { deleteNow, entriesIn, type Selection, shownScope } from '../../../store';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { SeverityIcon } from '../../kit/icons';
import { useReading } from '../../kit/reading';

interface DeleteDialogProps {
  readonly selection: Selection;
  readonly onClose: () => void;
}

/** Shows what refers to the things about to be deleted, and what will become of each reference. */
export function DeleteDialog({ selection, onClose }: DeleteDialogProps): ReactNode {
  const { section, names } = entriesIn(selection);
  const template = useReading()?.template;
  const [takesParts, setTakesParts] = useState(false);
  const parts = template && section === 'resources' ? ownParts(template, names) : [];
  const along = takesParts ? parts : [];
  const going = [...names, ...along];
  const consequences = template ? consequencesOfRemoving(template, section, going) : [];
  const sharing = sharingNote(shownScope());
  const subject = names.length > 3 ? `${names.length} ${section}` : joined(names);
  const confirm = (): void => {
    onClose();
    deleteNow(selection, along);
  };

  return (
    <Dialog title={`Delete ${subject}?`} onClose={onClose}>
      {sharing && <p>{sharing}</p>}
      {parts.length > 0 && (
        <p>
          <label>
            <input
              type="checkbox"
              checked={takesParts}
              onChange={({ target }) => setTakesParts(target.checked)}
            />{' '}
            Also delete {joined(parts)}, which no other resource uses
          </label>
        </p>
      )}
      {consequences.length > 0 && <p>These refer to {going.length > 1 ? 'them' : 'it'}:</p>}
      <ul className="consequences">
        {consequences.map(({ reference, removal }) => (
          <li key={reference.path.join()}>
            {removal ? <Unlink /> : <SeverityIcon severity="warning" />}
            <code>{displayPath(removal?.path ?? reference.path)}</code>
            <span className="keys">{removal ? 'will be removed' : 'stays, for you to fix'}</span>
          </li>
        ))}
      </ul>
      <div className="dialog-actions">
        <Button onClick={onClose}>Cancel</Button>
        <Button look="primary" data-focus-first onClick={confirm}>
          Delete
        </Button>
      </div>
    </Dialog>
  );
}
