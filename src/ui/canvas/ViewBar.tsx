import { Check, ChevronsDownUp, ChevronsUpDown, ListFilter } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { memo, type ReactNode } from 'react';
import { allNodes, SORTS, type Sort, sortOf, type View } from '../../hot/graph';
import { groupBy } from '../../hot/model';
import {
  collapseAll,
  expandAll,
  findNode,
  showEverything,
  showView,
  toggleSort,
  useStore,
  viewOf,
} from '../../store';
import { Button } from '../kit/Button';
import { Menu, MenuHeading, MenuItem, MenuRule } from '../kit/Menu';
import { counted } from '../kit/words';

const VIEWS: readonly (readonly [View, string, string])[] = [
  ['resources', 'Resources', 'Every resource as a card of its own'],
  ['topology', 'Topology', 'Servers with what belongs to them, by network'],
];

/** Chooses the view and what it shows, and says what it leaves out. */
export const ViewBar = memo(function ViewBar({ undrawn }: { readonly undrawn: number }): ReactNode {
  const view = useStore(viewOf);
  const concealed = useStore(({ drawing }) => drawing?.topology?.concealed ?? 0);
  const focus = useStore((state) => {
    const [first, second] = state.lens.focus;
    return second ? counted(state.lens.focus.length, 'resource') : first && findNode(first, state)?.name;
  });
  return (
    <section className="view-bar floating" aria-label="View">
      {VIEWS.map(([id, label, title]) => (
        <Button key={id} look="quiet" title={title} aria-pressed={view === id} onClick={() => showView(id)}>
          {label}
        </Button>
      ))}
      {view === 'topology' && (
        <Menu
          trigger={
            <Button look="quiet" icon={ListFilter}>
              Filter
            </Button>
          }
        >
          <FilterItems />
        </Menu>
      )}
      <span className="truncated soft" role="status">
        {[
          view === 'topology' && focus && `Around ${focus}`,
          concealed > 0 && `${counted(concealed, 'resource')} hidden`,
          undrawn > 0 && `${counted(undrawn, 'wire')} not drawn: their ends are lit`,
        ]
          .filter(Boolean)
          .join(' · ')}
      </span>
      {view === 'topology' && (concealed > 0 || focus) && (
        <Button look="link" onClick={showEverything}>
          Show all
        </Button>
      )}
    </section>
  );
});

function FilterItems(): ReactNode {
  const graph = useStore(({ drawing }) => drawing?.graph);
  const { hidden, collapsed } = useStore(({ lens }) => lens);
  // A network is a box, which is collapsed rather than filtered out.
  const nodes = (graph ? allNodes(graph) : []).filter(({ role }) => role !== 'network' && role !== 'subnet');
  const bySort = groupBy(nodes, sortOf);
  const sorts = (Object.keys(SORTS) as Sort[]).filter((sort) => bySort.has(sort) || hidden.includes(sort));
  return (
    <>
      <MenuHeading>Show</MenuHeading>
      {sorts.map((sort) => (
        <DropdownMenu.CheckboxItem
          key={sort}
          className="option"
          checked={!hidden.includes(sort)}
          onCheckedChange={() => toggleSort(sort)}
          onSelect={(event) => event.preventDefault()}
        >
          <Check visibility={hidden.includes(sort) ? 'hidden' : undefined} />
          {SORTS[sort]}
          <span className="keys">{bySort.get(sort)?.length ?? 0}</span>
        </DropdownMenu.CheckboxItem>
      ))}
      <MenuRule />
      <MenuItem onSelect={collapseAll}>
        <ChevronsDownUp />
        Collapse all boxes
      </MenuItem>
      <MenuItem onSelect={expandAll} disabled={collapsed.length === 0}>
        <ChevronsUpDown />
        Expand all boxes
      </MenuItem>
    </>
  );
}
