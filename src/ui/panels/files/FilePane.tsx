import './files.css';
import { ArrowLeft, Table2 } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { pythonJson } from '../../../hot/evaluate';
import { resolveFile } from '../../../hot/model';
import { baseName, type EnvironmentEntry, environmentEntries, folderOf } from '../../../hot/project';
import {
  activeFile,
  activeRole,
  goToFile,
  goToLine,
  listFiles,
  showOverlay,
  toggleEnvironment,
  useStore,
} from '../../../store';
import { Button } from '../../kit/Button';
import { OptionLabel } from '../../kit/Menu';
import { FileIcon } from './FileIcon';
import { useProjectIndex } from './useProjectIndex';

const KINDS = {
  template: 'Template',
  environment: 'Environment',
  other: 'Heat passes this file on as it is',
  binary: 'Binary file, kept byte for byte',
};

/**
 * Replaces the canvas for a file that is not a template. It says how the stack uses the file, and links to those
 * places.
 */
export default function FilePane(): ReactNode {
  const path = useStore(({ workspace }) => workspace.active);
  const root = useStore(({ workspace }) => workspace.root);
  const role = useStore(activeRole);
  return (
    <section className="file-pane" aria-label="About this file">
      <div className="floating">
        <header>
          <span className="role-badge" data-family={role === 'environment' ? 'network' : 'neutral'}>
            <FileIcon path={path} of={role} />
          </span>
          <div>
            <h2>{baseName(path)}</h2>
            <p className="soft">{KINDS[role]}</p>
          </div>
        </header>
        {role === 'environment' ? <Environment path={path} root={root} /> : <Users path={path} />}
        <Button look="link" icon={ArrowLeft} onClick={() => goToFile(root)}>
          Show {baseName(root)}
        </Button>
      </div>
    </section>
  );
}

function Users({ path }: { readonly path: string }): ReactNode {
  const index = useProjectIndex();
  const users = index?.path === path ? index.users : undefined;
  return (
    <section>
      <h3>Used by</h3>
      {!users && <p className="soft">Looking…</p>}
      {users?.length === 0 && (
        <p className="soft">
          No template names it. One can read it with <code>get_file</code>.
        </p>
      )}
      <ul>
        {users?.map(({ from, line, start, via }) => (
          <li key={`${from} ${start}`}>
            <button type="button" onClick={() => goToFile(from, line)}>
              <OptionLabel label={`${baseName(from)}, line ${line}`} detail={folderOf(from)} />
            </button>
            <code className="soft">{via}</code>
          </li>
        ))}
      </ul>
    </section>
  );
}

const SECTIONS = [
  ['parameters', 'Values for the root'],
  ['parameter_defaults', 'Defaults for every template'],
  ['resource_registry', 'Types'],
] as const;
const MAX_ENTRIES = 100;

function Environment({ path, root }: { readonly path: string; readonly root: string }): ReactNode {
  const environments = useStore(({ workspace }) => workspace.environments);
  const text = useDeferredValue(useStore((state) => activeFile(state).text));
  const entries = useMemo(() => environmentEntries(text), [text]);
  const place = environments.indexOf(path) + 1;
  return (
    <>
      <div className="file-pane-applies">
        <label>
          <input type="checkbox" checked={place > 0} onChange={() => toggleEnvironment(path)} />
          Applies to {baseName(root)}
        </label>
        {place > 0 && environments.length > 1 && (
          <Button look="link" onClick={() => showOverlay({ kind: 'environments' })}>
            {place} of {environments.length} in order…
          </Button>
        )}
      </div>
      <Button look="link" icon={Table2} onClick={() => showOverlay({ kind: 'grid' })}>
        Parameters by environment…
      </Button>
      {!entries && <p className="soft">Its YAML is broken, so it sets nothing for now.</p>}
      {entries?.length === 0 && <p className="soft">It sets no value and maps no type yet.</p>}
      {SECTIONS.map(([section, title]) => {
        const own = entries?.filter((entry) => entry.section === section) ?? [];
        return (
          own.length > 0 && (
            <section key={section}>
              <h3>{title}</h3>
              <ul>
                {own.slice(0, MAX_ENTRIES).map((entry) => (
                  <Entry key={entry.name} entry={entry} from={path} />
                ))}
              </ul>
              {own.length > MAX_ENTRIES && <p className="soft">And {own.length - MAX_ENTRIES} more.</p>}
            </section>
          )
        );
      })}
    </>
  );
}

function Entry({ entry, from }: { readonly entry: EnvironmentEntry; readonly from: string }): ReactNode {
  const { section, name, value, line } = entry;
  const target =
    section === 'resource_registry' && typeof value === 'string' ? resolveFile(from, value) : undefined;
  const isOpen = useStore(
    (state) => target !== undefined && listFiles(state).some(({ path }) => path === target),
  );
  return (
    <li>
      <button type="button" title={`Go to line ${line}`} onClick={() => goToLine(line)}>
        {name}
      </button>
      {isOpen && target ? (
        <button type="button" className="file-link" title={target} onClick={() => goToFile(target)}>
          {baseName(target)}
        </button>
      ) : (
        <code className="soft truncated">
          {typeof value === 'string' ? value : pythonJson(value, 'as written')}
        </code>
      )}
    </li>
  );
}
