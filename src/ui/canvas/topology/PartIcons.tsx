import type { ReactNode } from 'react';
import { type GraphNode, ownResourceName } from '../../../hot/graph';
import { RoleIcon } from '../../kit/icons';
import type { NodeMarks } from '../elements';
import { useGlow } from '../glow';
import { selectHandlers, tooltipOf } from '../marks';

interface PartIconsProps {
  readonly parts: readonly GraphNode[];
  /** By node id. */
  readonly marks: Readonly<Record<string, NodeMarks>>;
}

/** Small buttons for the resources that only serve a row or heading, such as a volume's attachment. */
export function PartIcons({ parts, marks }: PartIconsProps): ReactNode {
  return parts.map((part) => <PartIcon key={part.id} part={part} marks={marks[part.id]} />);
}

function PartIcon({
  part,
  marks,
}: {
  readonly part: GraphNode;
  readonly marks: NodeMarks | undefined;
}): ReactNode {
  const messages = marks?.problems.map(({ message }) => message) ?? [];
  return (
    <button
      type="button"
      className="part-icon"
      data-node={part.id}
      data-resource={ownResourceName(part)}
      data-enabled={part.enabled}
      data-severity={marks?.problems[0]?.severity}
      data-glow={useGlow(part.id)}
      aria-pressed={marks?.selected ?? false}
      aria-label={`${part.name}, ${part.subtitle}`}
      title={[tooltipOf(part, true), ...messages].join('\n')}
      {...selectHandlers('nodes', part.id)}
    >
      {marks?.wave ?? <RoleIcon of={part.role} />}
    </button>
  );
}
