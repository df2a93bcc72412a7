import { ArrowDown, ArrowUp, Plus } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { baseName, type EnvironmentEntry, environmentEntries, folderOf } from '../../../hot/project';
import { counted } from '../../../hot/words';
import {
  getState,
  listEnvironments,
  shiftEnvironment,
  showOverlay,
  toggleEnvironment,
  useStore,
} from '../../../store';
import { Button, IconButton } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { SearchBox } from '../../kit/SearchBox';
import { useProjectIndex } from './useProjectIndex';

const FEW = 10;
const LIMIT = 60;

/** Which environments apply, and in what order. Each change takes effect at once. */
export function EnvironmentsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const applied = useStore(({ workspace }) => workspace.environments);
  const known = useStore(listEnvironments);
  const [query, setQuery] = useState('');
  const others = known.filter((path) => !applied.includes(path));
  const found = others.filter((path) => path.toLowerCase().includes(query.trim().toLowerCase()));
  return (
    <Dialog title="Environments" wide onClose={onClose}>
      <p className="soft">
        {applied.length + others.length > 0
          ? 'Those that are ticked apply from the top down, as with -e. A later one overrides an earlier one.'
          : 'There is no environment among the files. One gives parameters their values, and maps types to templates.'}
      </p>
      {(others.length > FEW || query !== '') && (
        <SearchBox label="Find an environment" value={query} onChange={setQuery} />
      )}
      <ul className="environments">
        {[...applied, ...found.slice(0, LIMIT)].map((path) => (
          <Environment key={path} path={path} place={applied.indexOf(path)} count={applied.length} />
        ))}
        {found.length > LIMIT && <li className="soft">Search to see the other {found.length - LIMIT}.</li>}
      </ul>
      <div className="dialog-actions">
        <Button
          look="quiet"
          icon={Plus}
          onClick={() => showOverlay({ kind: 'new-file', folder: '', role: 'environment' })}
        >
          New environment…
        </Button>
        <Button look="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}

interface EnvironmentProps {
  readonly path: string;
  /** The position among the environments that apply, or -1. */
  readonly place: number;
  readonly count: number;
}

function Environment({ path, place, count }: EnvironmentProps): ReactNode {
  const name = baseName(path);
  const unmapped = useProjectIndex()?.unmapped;
  const entries = useMemo(
    () => environmentEntries(getState().workspace.files.find((file) => file.path === path)?.text ?? ''),
    [path],
  );
  const needed =
    entries?.filter((entry) => entry.section === 'resource_registry' && unmapped?.has(entry.name)) ?? [];
  return (
    <li data-applies={place >= 0}>
      <label>
        <input
          type="checkbox"
          aria-label={`Apply ${path}`}
          checked={place >= 0}
          onChange={() => toggleEnvironment(path)}
        />
        <span className="option-words">
          <span>{name}</span>
          <small>{[folderOf(path), summaryOf(entries)].filter(Boolean).join(' · ')}</small>
        </span>
        {needed.length > 0 && place < 0 && (
          <span className="chip" data-tone="parameter" title={needed.map((entry) => entry.name).join('\n')}>
            defines {counted(needed.length, 'unknown type')}
          </span>
        )}
      </label>
      {place >= 0 && count > 1 && (
        <>
          {/* It is not `disabled`, which would drop the focus of a button that has moved its row to the end. */}
          <IconButton
            icon={ArrowUp}
            label={`Move ${name} up`}
            aria-disabled={place === 0}
            onClick={() => shiftEnvironment(path, -1)}
          />
          <IconButton
            icon={ArrowDown}
            label={`Move ${name} down`}
            aria-disabled={place === count - 1}
            onClick={() => shiftEnvironment(path, 1)}
          />
        </>
      )}
    </li>
  );
}

function summaryOf(entries: readonly EnvironmentEntry[] | undefined): string {
  if (!entries) return 'broken YAML';
  const types = entries.filter(({ section }) => section === 'resource_registry').length;
  const values = entries.length - types;
  const parts = [
    values > 0 && `sets ${counted(values, 'value')}`,
    types > 0 && `maps ${counted(types, 'type')}`,
  ];
  return parts.filter(Boolean).join(', ') || 'empty';
}
