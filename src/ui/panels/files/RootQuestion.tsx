import { type ReactNode, useId } from 'react';
import { baseName, folderOf } from '../../../hot/project';
import { counted } from '../../../hot/words';
import { dismissRootQuestion, setRoot, showOverlay, useStore } from '../../../store';
import { Button } from '../../kit/Button';

const RIVALS_SHOWN = 4;

/**
 * Asks which template is the root. It does not block the canvas, which shows the best guess and follows each answer.
 */
export function RootQuestion(): ReactNode {
  const rivals = useStore((state) => state.session.rootCandidates);
  const root = useStore(({ workspace }) => workspace.root);
  const name = useId();
  if (!rivals) return null;
  const shown = rivals.slice(0, RIVALS_SHOWN);
  return (
    <fieldset className="root-question">
      <legend>Which template is the root?</legend>
      {shown.map(({ path, nests }) => (
        <label key={path} title={path}>
          <input type="radio" name={name} checked={path === root} onChange={() => setRoot(path)} />
          <span className="option-words">
            <span>{baseName(path)}</span>
            <small>{ownPart(path, shown)}</small>
            {nests > 0 && <small>Nests {counted(nests, 'template')}</small>}
          </span>
        </label>
      ))}
      <div>
        <Button look="link" onClick={() => showOverlay({ kind: 'root' })}>
          {rivals.length > shown.length ? `${rivals.length - shown.length} more…` : 'Another…'}
        </Button>
        <Button onClick={dismissRootQuestion}>Keep this one</Button>
      </div>
    </fieldset>
  );
}

/** A path's folders, without those that all of the paths share. */
function ownPart(path: string, all: readonly { readonly path: string }[]): string {
  const isShared = (folder: string): boolean => all.every((other) => other.path.split('/').includes(folder));
  return folderOf(path)
    .split('/')
    .filter((folder) => !isShared(folder))
    .join('/');
}
