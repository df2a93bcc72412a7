import './environment-grid.css';
import { Check, Columns3, Plus, Undo2 } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { type ReactNode, useMemo, useState } from 'react';
import { environmentGrid, type GridRow } from '../../../hot/preview';
import { baseName, folderOf } from '../../../hot/project';
import { reachedStacks, type Stack } from '../../../hot/stack';
import { counted } from '../../../hot/words';
import {
  getState,
  goToFile,
  listEnvironments,
  rootStackUnder,
  showOverlay,
  undo,
  useStore,
} from '../../../store';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { Menu } from '../../kit/Menu';
import { REPEATABLE } from '../../kit/repeated-input';
import { SearchBox } from '../../kit/SearchBox';
import { ValueCell } from './ValueCell';

const FIRST_COLUMNS = 6;
const ROWS_AT_A_TIME = 60;

const toggled = (paths: readonly string[], path: string): string[] =>
  paths.includes(path) ? paths.filter((other) => other !== path) : [...paths, path];

/** The parameters by environment. A value that is typed here is written to the column's file. */
export default function EnvironmentGrid({ onClose }: { readonly onClose: () => void }): ReactNode {
  const workspace = useStore((state) => state.workspace);
  const known = useStore(listEnvironments);
  const [chosen, setChosen] = useState(() =>
    [...new Set([...workspace.environments, ...known])].slice(
      0,
      Math.max(FIRST_COLUMNS, workspace.environments.length),
    ),
  );
  // Where several environments apply, the earlier ones are usually what all variants share.
  const [bases, setBases] = useState(() => workspace.environments.slice(0, -1));
  const columns = useMemo(() => {
    const paths = [...bases, ...known.filter((path) => chosen.includes(path) && !bases.includes(path))];
    return paths.flatMap((path, index) => {
      const stack = rootStackUnder(workspace, [...bases.slice(0, index), path]);
      return stack ? { path, stack, isBase: index < bases.length } : [];
    });
  }, [workspace, known, chosen, bases]);
  const rows = useMemo(() => environmentGrid(columns.map(({ stack }) => stack)), [columns]);
  const isRootBroken = columns.length === 0 && !rootStackUnder(workspace, []);

  return (
    <Dialog title="Parameters by environment" onClose={onClose}>
      <div className="environment-grid">
        {rows.length > 0 ? (
          <Table rows={rows} columns={columns} onToggleBase={(path) => setBases(toggled(bases, path))} />
        ) : (
          <p className="soft">
            {isRootBroken
              ? `${workspace.root} is not a valid template. Fix its YAML first.`
              : columns.length > 0
                ? `${workspace.root} has no parameters.`
                : 'There is no environment to show. One gives parameters their values, such as those for production.'}
          </p>
        )}
        <div className="dialog-actions">
          <Button
            look="quiet"
            icon={Plus}
            onClick={() =>
              showOverlay({
                kind: 'new-file',
                folder: folderOf(known[0] ?? ''),
                role: 'environment',
                afterwards: () => showOverlay({ kind: 'grid' }),
              })
            }
          >
            New environment…
          </Button>
          <Menu
            trigger={
              <Button look="quiet" icon={Columns3} disabled={known.length < 2}>
                Columns
              </Button>
            }
          >
            {known.map((path) => (
              <DropdownMenu.CheckboxItem
                key={path}
                className="option"
                checked={chosen.includes(path)}
                disabled={bases.includes(path)}
                onCheckedChange={() => setChosen(toggled(chosen, path))}
                onSelect={(event) => event.preventDefault()}
              >
                <Check visibility={chosen.includes(path) ? undefined : 'hidden'} />
                <span className="truncated">{path}</span>
              </DropdownMenu.CheckboxItem>
            ))}
          </Menu>
          <UndoButton />
          <Button look="primary" onClick={onClose}>
            Done
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

/** The page's own Undo lies behind the dialog. This one takes back only what was done here. */
function UndoButton(): ReactNode {
  const [before] = useState(() => getState().session.history.past.at(-1));
  const last = useStore(({ session }) => session.history.past.at(-1));
  return (
    <Button
      icon={Undo2}
      disabled={!last || last === before}
      title={last?.label}
      onClick={undo}
      {...REPEATABLE}
    >
      Undo
    </Button>
  );
}

interface Column {
  readonly path: string;
  readonly stack: Stack;
  /** The columns after it are shown with this environment applied before their own. */
  readonly isBase: boolean;
}

interface TableProps {
  readonly rows: readonly GridRow[];
  readonly columns: readonly Column[];
  readonly onToggleBase: (path: string) => void;
}

function Table({ rows, columns, onToggleBase }: TableProps): ReactNode {
  const [query, setQuery] = useState('');
  // The names are fixed when the box is ticked, so that a row does not vanish as it is filled in.
  const [lacking, setLacking] = useState<ReadonlySet<string>>();
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  const wanted = query.trim().toLowerCase();
  const found = rows.filter(
    ({ field: { name, label } }) =>
      `${name} ${label}`.toLowerCase().includes(wanted) && (lacking?.has(name) ?? true),
  );
  const lackingNow = (): Set<string> =>
    new Set(
      rows
        .filter(({ cells }) =>
          cells.some(({ source }, index) => source === 'missing' && !columns[index]?.isBase),
        )
        .map(({ field }) => field.name),
    );
  return (
    <>
      <div className="environment-grid-tools">
        <SearchBox label="Find a parameter" value={query} onChange={setQuery} />
        <label>
          <input
            type="checkbox"
            checked={lacking !== undefined}
            onChange={() => setLacking(lacking ? undefined : lackingNow())}
          />
          Only missing values
        </label>
        <p className="soft truncated">
          What you type is written to the file. An emptied cell removes its entry.
        </p>
      </div>
      <div className="environment-grid-table">
        <table style={{ minWidth: 200 + 210 * columns.length }}>
          <thead>
            <tr>
              <th scope="col">Parameter</th>
              {columns.map((column, index) => (
                <ColumnHeading
                  key={column.path}
                  column={column}
                  missing={rows.filter(({ cells }) => cells[index]?.source === 'missing').length}
                  refused={rows.filter(({ cells }) => cells[index]?.error).length}
                  onToggleBase={columns.length > 1 ? () => onToggleBase(column.path) : undefined}
                />
              ))}
            </tr>
          </thead>
          <tbody>
            {found.slice(0, most).map(({ field, nestedFile, cells }) => (
              <tr key={field.name}>
                <th scope="row" title={field.description}>
                  <span>{field.name}</span>
                  <small className="soft truncated">
                    {[
                      field.type,
                      field.hidden && 'hidden',
                      nestedFile && `in ${baseName(nestedFile)}`,
                      ...field.rules,
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                  </small>
                </th>
                {columns.map((column, index) => {
                  const cell = cells[index];
                  return cell && <ValueCell key={column.path} field={field} cell={cell} {...column} />;
                })}
              </tr>
            ))}
          </tbody>
        </table>
        {found.length === 0 && (
          <p className="soft">{wanted ? `No parameter matches “${query}”.` : 'No value is missing.'}</p>
        )}
        {found.length > most && (
          <Button look="link" onClick={() => setMost(most + ROWS_AT_A_TIME)}>
            Show more of the other {found.length - most}
          </Button>
        )}
      </div>
    </>
  );
}

interface ColumnHeadingProps {
  readonly column: Column;
  readonly missing: number;
  readonly refused: number;
  readonly onToggleBase: (() => void) | undefined;
}

function ColumnHeading({
  column: { path, stack, isBase },
  missing,
  refused,
  onToggleBase,
}: ColumnHeadingProps): ReactNode {
  const [status, severity] = stack.tree.environmentFiles.at(-1)?.fault
    ? ['Broken YAML', 'error']
    : refused > 0
      ? [counted(refused, 'wrong value'), 'error']
      : isBase
        ? ['Applies before the others']
        : missing > 0
          ? [`${missing} missing`, 'warning']
          : [reachedStacks(stack).isComplete ? 'Complete' : 'Some nested templates are not known'];
  const open = (): void => {
    showOverlay(undefined);
    goToFile(path);
  };
  return (
    <th scope="col">
      <button type="button" title={`Open ${path}`} onClick={open}>
        {path}
      </button>
      <div>
        <small data-severity={severity ?? 'hint'}>{status}</small>
        {onToggleBase && (
          <label title="Show the other columns with this environment applied before theirs">
            <input
              type="checkbox"
              aria-label={`${path} is a base`}
              checked={isBase}
              onChange={onToggleBase}
            />
            Base
          </label>
        )}
      </div>
    </th>
  );
}
