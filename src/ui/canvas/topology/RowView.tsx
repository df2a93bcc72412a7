import { type ReactNode, use } from 'react';
import { hueOf } from '../../../diagram/hues';
import type { Row } from '../../../hot/graph';
import { familyOf, RoleIcon } from '../../kit/icons';
import { StatusMark } from '../../kit/StatusBadge';
import { ChangeMark } from '../ChangeMarks';
import { RowsAreMarks } from '../detail';
import type { NodeMarks } from '../elements';
import { useGlow } from '../glow';
import { ProblemMark, selectHandlers, tooltipOf, WaveMark } from '../marks';
import { Grip } from './Grip';

export function RowView({ row, marks }: { readonly row: Row; readonly marks: NodeMarks }): ReactNode {
  const { node, edge, depth, note } = row;
  const isNode = edge === undefined;
  const isMark = use(RowsAreMarks);
  const glow = useGlow(node.id);
  return (
    <button
      type="button"
      className="card-row"
      data-node={isNode ? node.id : undefined}
      data-edge={edge}
      data-resource={isNode && node.nature === 'resource' ? node.name : undefined}
      data-nature={isNode ? node.nature : undefined}
      data-family={familyOf(node.role)}
      data-hue={hueOf(row)}
      data-depth={depth}
      data-enabled={node.enabled}
      data-severity={marks.problems[0]?.severity}
      data-related={marks.related}
      data-glow={isNode ? glow : undefined}
      aria-pressed={marks.selected}
      aria-label={[node.name, node.subtitle, note].filter(Boolean).join(', ')}
      title={tooltipOf(node, true)}
      {...(isNode ? selectHandlers('nodes', node.id) : selectHandlers('edges', edge))}
    >
      {isNode && <ChangeMark of={[node.id]} />}
      {isNode && <StatusMark of={[node.id]} />}
      {!isMark && (
        <>
          <RoleIcon of={node.role} />
          <WaveMark wave={marks.wave} />
          <span className="node-name truncated">{node.name}</span>
          <ProblemMark problems={marks.problems} />
          {note && <span className="card-row-note truncated">{note}</span>}
          {isNode && <Grip node={node} />}
        </>
      )}
    </button>
  );
}
