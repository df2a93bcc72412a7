import type { NodeProps } from '@xyflow/react';
import { memo, type ReactNode, use } from 'react';
import { cardSubtitle } from '../../../diagram/card-subtitle';
import type { TopologyCard } from '../../../hot/graph';
import { rowsPerColumn } from '../../../layout';
import { familyOf } from '../../kit/icons';
import { StatusMark } from '../../kit/StatusBadge';
import { CardHeading } from '../Card';
import { ChangeMark } from '../ChangeMarks';
import { RowsAreMarks } from '../detail';
import type { FoldedNode } from '../elements';
import { breakable, sizeToFill } from '../far-names';
import { useGlow } from '../glow';
import { ProblemMark, tooltipOf, WaveMark } from '../marks';
import { Grip, Handles } from './Grip';
import { RowView } from './RowView';

/** Room for the marks that rows turn into, and for the frame. */
const MARKS_HEIGHT = 44;
const FRAME_WIDTH = 28;

/** A card of the Topology view: a server, say, with a row for each thing that only it uses. */
export const FoldedCard = memo(function FoldedCard({
  data,
  width = 0,
  height = 0,
}: NodeProps<FoldedNode>): ReactNode {
  const { card, marks, rows } = data;
  const { node } = card;
  const isFar = use(RowsAreMarks);
  const room = { width: width - FRAME_WIDTH, height: height - (rows.length > 0 ? MARKS_HEIGHT : 4) };
  return (
    <div
      className="node folded"
      data-nature={node.nature}
      data-family={familyOf(node.role)}
      data-enabled={node.enabled}
      data-stacked={node.count !== undefined}
      data-severity={marks.problems[0]?.severity}
    >
      <div
        className="folded-heading"
        data-node={node.id}
        data-resource={node.nature === 'resource' ? node.name : undefined}
        data-glow={useGlow(node.id)}
        title={tooltipOf(node, true)}
      >
        {isFar ? (
          <div className="node-name" style={sizeToFill(farName(card), room)}>
            {breakable(farName(card))}
          </div>
        ) : (
          <CardHeading node={node} subtitle={cardSubtitle(card)} width={width} />
        )}
        <Grip node={node} />
      </div>
      {rows.length > 0 && (
        <div className="card-rows" style={{ gridTemplateRows: `repeat(${rowsPerColumn(card)}, 20px)` }}>
          {card.rows.map((row, index) => {
            const rowMarks = rows[index];
            return rowMarks && <RowView key={row.edge ?? row.node.id} row={row} marks={rowMarks} />;
          })}
        </div>
      )}
      <ProblemMark problems={marks.problems} />
      <WaveMark wave={marks.wave} />
      <ChangeMark of={[node.id]} />
      <StatusMark of={[node.id]} />
      <Handles />
    </div>
  );
});

function farName({ node: { name, count } }: TopologyCard): string {
  return count ? `${name} ×${count.text}` : name;
}
