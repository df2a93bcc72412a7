import type { NodeProps } from '@xyflow/react';
import { memo, type ReactNode, use } from 'react';
import { ownResourceName } from '../../../hot/graph';
import { cardSubtitle, iconParts } from '../../../hot/topology';
import { rowsPerColumn } from '../../../layout';
import { familyOf, RoleBadge } from '../../kit/icons';
import { StatusMark } from '../../kit/StatusBadge';
import { ChangeMark } from '../ChangeMarks';
import { RowsAreMarks } from '../detail';
import type { TopologyCardNode } from '../elements';
import { breakable, farSize, sizeToFill } from '../far-names';
import { GroupCount } from '../GroupCount';
import { useGlow } from '../glow';
import { ProblemMark, tooltipOf, WaveMark } from '../marks';
import { Grip, Handles } from './Grip';
import { PartIcons } from './PartIcons';
import { RowView } from './RowView';

/** Room for the marks that rows turn into, and for the frame. */
const MARKS_HEIGHT = 44;
const FRAME_WIDTH = 28;

/** A card of the Topology view: a server, say, with a row for each thing that it has. */
export const TopologyCardView = memo(function TopologyCardView({
  data,
  width = 0,
  height = 0,
}: NodeProps<TopologyCardNode>): ReactNode {
  const { card, marks, rows, parts } = data;
  const { node, title, count, group, server } = card;
  const isFar = use(RowsAreMarks);
  const room = { width: width - FRAME_WIDTH, height: height - (rows.length > 0 ? MARKS_HEIGHT : 4) };
  const farName = count === undefined ? title : `${title} ×${count}`;
  // The card is that of a group's first member, so what happens to the others shows through the group.
  const ids = [node.id, ...(group ? [group.id] : [])];
  return (
    <div
      className="node topology-card"
      data-card={node.id}
      data-path={server?.path}
      data-network={server?.network}
      data-nature={node.nature}
      data-family={familyOf(card.icon)}
      data-enabled={node.enabled}
      data-stacked={count !== undefined}
      data-severity={marks.problems[0]?.severity}
    >
      <div className="card-heading">
        <div
          className="node-heading"
          data-node={node.id}
          data-resource={ownResourceName(node)}
          data-glow={useGlow(node.id)}
          title={tooltipOf({ ...node, name: server?.path ?? node.name }, true)}
        >
          {isFar ? (
            <div className="node-name" style={sizeToFill(farName, room)}>
              {breakable(farName)}
            </div>
          ) : (
            <>
              <RoleBadge of={card.icon} />
              <div className="node-words">
                <div className="node-name truncated" style={farSize({ ...node, name: title }, width)}>
                  {breakable(title)}
                </div>
                <div className="node-subtitle truncated">{cardSubtitle(card)}</div>
              </div>
              {count !== undefined && <GroupCount count={count} group={group} />}
            </>
          )}
          <Grip node={node} />
        </div>
        <PartIcons parts={iconParts(card)} marks={parts} />
      </div>
      {rows.length > 0 && (
        <div className="card-rows" style={{ gridTemplateRows: `repeat(${rowsPerColumn(card)}, 20px)` }}>
          {card.rows.map((row, index) => {
            const rowMarks = rows[index];
            // biome-ignore lint/suspicious/noArrayIndexKey: several rows may be of one node, and none has state.
            return rowMarks && <RowView key={index} row={row} card={node} marks={rowMarks} parts={parts} />;
          })}
        </div>
      )}
      <ProblemMark problems={marks.problems} />
      <WaveMark wave={marks.wave} />
      <ChangeMark of={ids} />
      <StatusMark of={ids} />
      <Handles />
    </div>
  );
});
