import { type ReactNode, useState } from 'react';
import { referencesTo, SECTION_NOUNS } from '../../../hot/model';
import { counted } from '../../../hot/words';
import { entriesIn, renameEntry, type Selection } from '../../../store';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { useReading } from '../../kit/reading';

interface RenameDialogProps {
  readonly selection: Selection;
  readonly onClose: () => void;
}

export function RenameDialog({ selection, onClose }: RenameDialogProps): ReactNode {
  const [
    {
      section,
      names: [from = ''],
    },
  ] = useState(() => entriesIn(selection));
  const [name, setName] = useState(from);
  const [refusal, setRefusal] = useState<string>();
  const template = useReading()?.template;
  const references = template ? referencesTo(template, section, from).length : 0;

  return (
    <Dialog title={`Rename ${SECTION_NOUNS[section]} ${from}`} onClose={onClose}>
      <form
        className="rename-form"
        onSubmit={(event) => {
          event.preventDefault();
          const refused = renameEntry(section, from, name);
          if (refused) setRefusal(refused.reason);
          else onClose();
        }}
      >
        <input
          className="input"
          aria-label="New name"
          aria-invalid={refusal !== undefined}
          spellCheck={false}
          data-focus-first
          value={name}
          onChange={({ target }) => {
            setName(target.value);
            setRefusal(undefined);
          }}
        />
        {refusal && (
          <p className="error-text" role="alert">
            {refusal}
          </p>
        )}
        <p className="soft">
          {references > 0
            ? `${counted(references, 'reference')} will follow.`
            : 'Nothing in this file refers to it.'}
          {section === 'resources' &&
            ' In a running stack, Heat deletes a renamed resource and creates it anew.'}
          {section === 'parameters' && ' The templates and environments here that set it will follow.'}
          {section === 'outputs' && ' The templates here that read it will follow.'}
        </p>
        <div className="dialog-actions">
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" type="submit">
            Rename
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
