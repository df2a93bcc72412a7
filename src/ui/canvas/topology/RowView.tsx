import { type ReactNode, use, useState } from 'react';
import { hueOf } from '../../../diagram/hues';
import { type GraphNode, ownResourceName } from '../../../hot/graph';
import { type CardRow, iconParts, nodesOnRow } from '../../../hot/topology';
import { findDrawnNode } from '../../../store';
import { familyOf, RoleIcon } from '../../kit/icons';
import { addressesText, StatusMark } from '../../kit/StatusBadge';
import { ChangeMark } from '../ChangeMarks';
import { RowsAreMarks } from '../detail';
import type { NodeMarks } from '../elements';
import { useGlow } from '../glow';
import { ProblemMark, selectHandlers, tooltipOf, WaveMark } from '../marks';
import { Grip } from './Grip';
import { PartIcons } from './PartIcons';
import { useRealAddresses } from './real-addresses';

interface RowViewProps {
  readonly row: CardRow;
  /** The node of the card that the row is on. */
  readonly card: GraphNode;
  readonly marks: NodeMarks;
  readonly parts: Readonly<Record<string, NodeMarks>>;
}

export function RowView({ row, card, marks, parts }: RowViewProps): ReactNode {
  const { node, edge, icon, label, depth, detail, isReference } = row;
  const addresses = useRealAddresses(row);
  const note = addresses.length > 0 ? addressesText(addresses) : row.note;
  // Some rows only say something about their card, and stand for no node of their own.
  const isNode = edge === undefined && node.id !== card.id && icon !== 'members';
  const isMark = use(RowsAreMarks);
  const glow = useGlow(node.id);
  // A reference does not carry its node's facts, so they are looked up when the pointer comes.
  const [referent, setReferent] = useState<GraphNode>();
  const ids = nodesOnRow(row).map(({ id }) => id);
  return (
    <div className="card-line">
      <button
        type="button"
        className="card-row"
        data-node={isNode ? node.id : undefined}
        data-edge={edge}
        data-resource={isReference ? undefined : ownResourceName(node)}
        data-icon={icon}
        data-nature={isNode ? node.nature : undefined}
        data-family={familyOf(icon)}
        data-hue={hueOf(row)}
        data-depth={depth}
        data-enabled={node.enabled}
        data-severity={marks.problems[0]?.severity}
        data-related={marks.related}
        data-glow={isNode ? glow : undefined}
        aria-pressed={marks.selected}
        aria-label={[label, isNode && label !== node.name && node.name, isNode && node.subtitle, note]
          .filter(Boolean)
          .join(', ')}
        title={detail ?? (isNode ? tooltipOf((isReference && referent) || node, true) : label)}
        onPointerEnter={isReference && (() => setReferent(findDrawnNode(node.id)))}
        {...(edge === undefined ? selectHandlers('nodes', node.id) : selectHandlers('edges', edge))}
      >
        <ChangeMark of={ids} />
        <StatusMark of={ids} />
        {!isMark && (
          <>
            <RoleIcon of={icon} />
            <WaveMark wave={marks.wave} />
            <span className="node-name truncated">{label}</span>
            <ProblemMark problems={marks.problems} />
            {note && (
              <span className="card-row-note truncated" title={addresses.join('\n') || undefined}>
                {note}
              </span>
            )}
            {isNode && <Grip node={node} />}
          </>
        )}
      </button>
      <PartIcons parts={iconParts(row)} marks={parts} />
    </div>
  );
}
