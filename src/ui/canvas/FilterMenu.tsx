import { Check, ChevronsDownUp, ChevronsUpDown, ListFilter } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { allNodes } from '../../hot/graph';
import { CATEGORIES, type Category } from '../../hot/kinds';
import { groupBy } from '../../hot/model';
import { categoryOf } from '../../hot/topology';
import { collapseAll, expandAll, toggleCategory, useStore } from '../../store';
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
  const { hidden } = useStore(({ shown }) => shown.filter);
  const hasCollapsed = useStore(({ shown }) =>
    shown.drawing?.scene?.zones.some(({ collapsed }) => collapsed),
  );
  // A network is a box, which is collapsed rather than filtered out.
  const nodes = (graph ? allNodes(graph) : []).filter(({ role }) => role !== 'network' && role !== 'subnet');
  const byCategory = groupBy(nodes, ({ role }) => categoryOf(role));
  const categories = (Object.keys(CATEGORIES) as Category[]).filter(
    (category) => byCategory.has(category) || hidden.includes(category),
  );
  return (
    <>
      <MenuHeading>Show</MenuHeading>
      {categories.map((category) => (
        <DropdownMenu.CheckboxItem
          key={category}
          className="option"
          checked={!hidden.includes(category)}
          onCheckedChange={() => toggleCategory(category)}
          onSelect={(event) => event.preventDefault()}
        >
          <Check visibility={hidden.includes(category) ? 'hidden' : undefined} />
          {CATEGORIES[category]}
          <span className="keys">{byCategory.get(category)?.length ?? 0}</span>
        </DropdownMenu.CheckboxItem>
      ))}
      <MenuSeparator />
      <MenuItem onSelect={collapseAll}>
        <ChevronsDownUp />
        Collapse all boxes
      </MenuItem>
      <MenuItem onSelect={expandAll} disabled={!hasCollapsed}>
        <ChevronsUpDown />
        Expand all boxes
      </MenuItem>
    </>
  );
}
