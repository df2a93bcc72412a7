import { CopyPlus, SquareDashed, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { allNodes } from '../../../../hot/graph';
import { counted } from '../../../../hot/words';
import { askToDelete, duplicateSelection, resourcesIn, useStore } from '../../../../store';
import { Button } from '../../../kit/Button';
import { RoleIcon } from '../../../kit/icons';
import { open } from '../navigation';
import { FormLayout } from '../parts/FormLayout';
import { Badge, Link } from '../parts/Links';

export function MultiSelectionView(): ReactNode {
  const selection = useStore((state) => state.shown.selection);
  const graph = useStore(({ shown }) => shown.drawing?.fileGraph);
  const resources = resourcesIn(selection, graph);
  const nodes = (graph ? allNodes(graph) : []).filter(
    ({ id, name, nature }) =>
      selection.nodes.includes(id) || (nature === 'resource' && resources.includes(name)),
  );
  const counts = {
    resource: resources.length,
    'outside item': nodes.filter(({ nature }) => nature !== 'resource').length,
    wire: selection.edges.length,
  };
  const parts = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? [counted(count, noun)] : []));
  return (
    <FormLayout badge={<Badge icon={SquareDashed} />} title="Selection" subtitle={parts.join(', ')}>
      <div className="inspector-actions">
        <Button icon={CopyPlus} disabled={resources.length === 0} onClick={duplicateSelection}>
          Duplicate
        </Button>
        <Button icon={Trash2} onClick={() => askToDelete()}>
          Delete
        </Button>
      </div>
      {nodes.length > 0 && (
        <ul aria-label="Selected">
          {nodes.map(({ id, role, name, subtitle }) => (
            <Link
              key={id}
              icon={<RoleIcon of={role} />}
              name={name}
              detail={subtitle}
              onOpen={() => open({ nodes: [id], edges: [] })}
            />
          ))}
        </ul>
      )}
    </FormLayout>
  );
}
