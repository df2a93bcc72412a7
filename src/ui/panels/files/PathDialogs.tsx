import { type ReactNode, useId, useState } from 'react';
import { type FileRole, joinPath } from '../../../hot/project';
import type { Refusal } from '../../../hot/syntax';
import { createFile, movePath } from '../../../store';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';

const ROLES = [
  ['template', 'Template', 'nested.yaml'],
  ['environment', 'Environment', 'env.yaml'],
  ['other', 'Script or other', 'setup.sh'],
] as const;

interface NewFileProps {
  readonly folder: string;
  readonly startRole: FileRole | undefined;
  /** Another dialog or form waits for the file, so its kind is fixed and it is not shown. */
  readonly afterwards: ((path: string | undefined) => void) | undefined;
  readonly onClose: () => void;
}

export function NewFileDialog({
  folder,
  startRole = 'template',
  afterwards,
  onClose,
}: NewFileProps): ReactNode {
  const [chosen, setRole] = useState(startRole);
  const [typed, setTyped] = useState<string>();
  const group = useId();
  const path = typed ?? joinPath(folder, ROLES.find(([role]) => role === chosen)?.[2] ?? '');
  // A script's file extension overrides the kind of file, unless the user has chosen one.
  const role = chosen === 'template' && /\.(?!ya?ml$|template$|hot$)\w{2,}$/i.test(path) ? 'other' : chosen;
  const close = (created?: string): void => {
    onClose();
    afterwards?.(created);
  };
  return (
    <Dialog title={afterwards ? `New ${role}` : 'New file'} onClose={() => close()}>
      <PathForm
        path={path}
        verb="Create"
        onChange={setTyped}
        onSubmit={() => createFile(path, role, { inBackground: afterwards !== undefined })}
        onClose={close}
      >
        {!afterwards && (
          <div className="file-roles" role="radiogroup" aria-label="Kind of file">
            {ROLES.map(([each, label]) => (
              <label key={each}>
                <input type="radio" name={group} checked={each === role} onChange={() => setRole(each)} />
                {label}
              </label>
            ))}
          </div>
        )}
      </PathForm>
    </Dialog>
  );
}

export function MoveDialog({
  path: from,
  onClose,
}: {
  readonly path: string;
  readonly onClose: () => void;
}): ReactNode {
  const [path, setPath] = useState(from);
  return (
    <Dialog title={`Rename or move ${from}`} onClose={onClose}>
      <PathForm
        path={path}
        verb="Rename"
        onChange={setPath}
        onSubmit={() => movePath(from, path)}
        onClose={onClose}
      >
        <p className="soft">Every reference to it, and from it, will follow. Type / to put it in a folder.</p>
      </PathForm>
    </Dialog>
  );
}

interface PathFormProps {
  readonly path: string;
  readonly verb: string;
  readonly onChange: (path: string) => void;
  readonly onSubmit: () => Refusal | undefined;
  /** Gets the path if the form was submitted. */
  readonly onClose: (path?: string) => void;
  readonly children: ReactNode;
}

/** The name is what is most often changed, so typing leaves its folder and its ending alone. */
function selectStem(input: HTMLInputElement | null): void {
  if (!input) return;
  const start = input.value.lastIndexOf('/') + 1;
  const dot = input.value.lastIndexOf('.');
  input.focus();
  input.setSelectionRange(start, dot > start ? dot : input.value.length);
}

function PathForm({ path, verb, onChange, onSubmit, onClose, children }: PathFormProps): ReactNode {
  const [refused, setRefused] = useState<{ path: string; reason: string }>();
  const pathError = refused?.path === path ? refused.reason : undefined;
  return (
    <form
      className="path-form"
      onSubmit={(event) => {
        event.preventDefault();
        const refusal = onSubmit();
        if (refusal) setRefused({ path, reason: refusal.reason });
        else onClose(path);
      }}
    >
      <input
        className="input"
        aria-label="Path"
        aria-invalid={pathError !== undefined}
        spellCheck={false}
        ref={selectStem}
        value={path}
        onChange={({ target }) => onChange(target.value)}
      />
      {pathError && (
        <p className="error-text" role="alert">
          {pathError}
        </p>
      )}
      {children}
      <div className="dialog-actions">
        <Button onClick={() => onClose()}>Cancel</Button>
        <Button look="primary" type="submit">
          {verb}
        </Button>
      </div>
    </form>
  );
}
