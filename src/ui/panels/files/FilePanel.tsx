import './files.css';
import { FilePlus, FileUp, House, Plus, SlidersHorizontal, TextSearch, X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { baseName } from '../../../hot/project';
import { counted } from '../../../hot/words';
import { listEnvironments, listFiles, showFileTree, showOverlay, useStore } from '../../../store';
import { Button, IconButton } from '../../kit/Button';
import { Menu, MenuItem } from '../../kit/Menu';
import { SearchBox } from '../../kit/SearchBox';
import { pickToAdd } from './actions';
import { FileTree } from './FileTree';
import { RootQuestion } from './RootQuestion';
import type { FileTreeLeaf } from './rows';
import { useProjectIndex } from './useProjectIndex';

/** With more files than this, the tree gets a search box. */
const FEW = 15;

/** What is launched, and the tree of files with a placeholder for each that is missing. */
export default function FilePanel(): ReactNode {
  const id = useStore(({ workspace }) => workspace.id);
  return (
    <aside className="file-panel" aria-label="Files" data-drop-folder="">
      <div className="file-panel-heading">
        <h2>Files</h2>
        <IconButton
          icon={TextSearch}
          label="Search all files"
          onClick={() => showOverlay({ kind: 'search' })}
        />
        <Menu align="end" trigger={<IconButton icon={Plus} label="Add a file" />}>
          <MenuItem onSelect={() => showOverlay({ kind: 'new-file', folder: '' })}>
            <FilePlus />
            New file…
          </MenuItem>
          <MenuItem onSelect={() => pickToAdd()}>
            <FileUp />
            Add files…
          </MenuItem>
        </Menu>
        <IconButton icon={X} label="Close the file tree" onClick={() => showFileTree(false)} />
      </div>
      <Launch />
      <RootQuestion />
      <Contents key={id} />
    </aside>
  );
}

function Launch(): ReactNode {
  const root = useStore(({ workspace }) => workspace.root);
  const environments = useStore(({ workspace }) => workspace.environments);
  const known = useStore((state) => listEnvironments(state).length);
  const [only, another] = environments;
  const applied = only && !another ? baseName(only) : `${environments.length || 'None'} of ${known}`;
  return (
    <div className="launch">
      <button type="button" title={root} onClick={() => showOverlay({ kind: 'root' })}>
        <House />
        <span className="soft">Root</span> <span className="truncated">{baseName(root)}</span>
      </button>
      <button
        type="button"
        title={environments.join('\n')}
        onClick={() => showOverlay({ kind: 'environments' })}
      >
        <SlidersHorizontal />
        <span className="soft">Environments</span>{' '}
        <span className="truncated">{known === 0 ? 'None' : applied}</span>
      </button>
    </div>
  );
}

function Contents(): ReactNode {
  const files = useStore(listFiles);
  const copies = useStore(({ workspace }) => workspace.copies);
  const withheld = useStore((state) => state.session.withheld.length);
  const absent = useProjectIndex()?.absent;
  const [query, setQuery] = useState('');
  const all = useMemo(() => {
    const others = (paths: Iterable<string>, role: FileTreeLeaf['role']): FileTreeLeaf[] =>
      Array.from(paths, (path) => ({ path, role }));
    // The index may lag, so a file that exists is never shown as missing.
    const leaves = [
      ...others(absent?.keys() ?? [], 'absent'),
      ...others(Object.keys(copies ?? {}), 'copy'),
      ...files,
    ];
    return [...new Map(leaves.map((leaf) => [leaf.path, leaf])).values()];
  }, [files, copies, absent]);
  const isSearchable = all.length > FEW;
  const wanted = isSearchable ? query.trim().toLowerCase() : '';
  const leaves = useMemo(() => all.filter(({ path }) => path.toLowerCase().includes(wanted)), [all, wanted]);
  const missing = all.filter(({ role }) => role === 'absent').length;
  return (
    <>
      {isSearchable && <SearchBox label="Find a file" value={query} onChange={setQuery} />}
      {leaves.length === 0 ? (
        <p className="file-tree soft">No file matches “{query}”.</p>
      ) : (
        <FileTree key={wanted} leaves={leaves} isSearch={wanted !== ''} />
      )}
      <p className="file-count soft">
        {counted(files.length, 'file')}
        {missing > 0 && ` · ${missing} named but not here`}
        {withheld > 0 && (
          <>
            {' · '}
            <Button look="link" onClick={() => showOverlay({ kind: 'withheld' })}>
              {withheld} left out
            </Button>
          </>
        )}
      </p>
    </>
  );
}
