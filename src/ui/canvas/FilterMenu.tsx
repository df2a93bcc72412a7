import { Check, ChevronsDownUp, ChevronsUpDown, ListFilter } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { allNodes, SORTS, type Sort, sortOf } from '../../hot/graph';
import { groupBy } from '../../hot/model';
import { collapseAll, expandAll, toggleSort, useStore } from '../../store';
import { Button } from '../kit/Button';
import { Menu, MenuHeading, MenuItem, MenuSeparator } from '../kit/Menu';

export function FilterMenu(): ReactNode {
  return (
    <Menu
      trigger={
        <Button look="quiet" icon={ListFilter}>
          Filter
        </Button>
      }
    >
      <FilterItems />
    </Menu>
  );
}

function FilterItems(): ReactNode {
  const graph = useStore(({ shown }) => shown.drawing?.graph);
  const { hidden, collapsed } = useStore(({ shown }) => shown.lens);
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
      <MenuSeparator />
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
