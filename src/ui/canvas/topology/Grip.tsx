import { Handle, Position } from '@xyflow/react';
import type { ReactNode } from 'react';
import type { GraphNode } from '../../../hot/graph';
import { startWire } from '../marks';

/** Where a new wire is pulled from. */
export function Grip({ node }: { readonly node: GraphNode }): ReactNode {
  return <span className="grip nodrag nopan" onPointerDown={(event) => startWire(node, event)} />;
}

/** React Flow drops the wires of a node that has no handles. */
export function Handles(): ReactNode {
  return (
    <>
      <Handle type="target" position={Position.Top} isConnectable={false} />
      <Handle type="source" position={Position.Bottom} isConnectable={false} />
    </>
  );
}
