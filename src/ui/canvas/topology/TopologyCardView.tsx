import type { NodeProps } from '@xyflow/react';
import { memo, type ReactNode, use } from 'react';
import { ownResourceName } from '../../../hot/graph';
import { cardSubtitle, iconParts, withinText } from '../../../hot/topology';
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
/** The icons and the count lie over the ends of the heading's two lines. These are their widths, and the badge's. */
const ICON_WIDTH = 18;
const COUNT_WIDTH = 32;
const DIGIT_WIDTH = 8;
const BADGE_WIDTH = 62;
/** A long name is set smaller before it is cut short. */
const NAME_SIZES = { least: 12, most: 14, characterWidth: 0.56 };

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
  const icons = iconParts(card);
  const countWidth = count === undefined ? 0 : COUNT_WIDTH + count.length * DIGIT_WIDTH;
  const fitting = (width - BADGE_WIDTH - countWidth) / (title.length * NAME_SIZES.characterWidth);
  const nameStyle = {
    ...farSize({ ...node, name: title }, width - countWidth),
    '--near-size': `${Math.max(NAME_SIZES.least, Math.min(fitting, NAME_SIZES.most))}px`,
    marginRight: countWidth,
  };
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
                <div className="node-name truncated" style={nameStyle}>
                  {breakable(title)}
                </div>
                <div className="node-subtitle truncated" style={{ marginRight: icons.length * ICON_WIDTH }}>
                  {cardSubtitle(card)}
                </div>
              </div>
            </>
          )}
          <Grip node={node} />
        </div>
        {count !== undefined && !isFar && <GroupCount count={count} group={group} />}
        <div className="card-icons">
          <PartIcons parts={icons} marks={parts} />
        </div>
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
      {card.openWithin !== undefined && (
        <span className="open-within" title="Open between its members, or within one of its security groups">
          {withinText(card.openWithin)}
        </span>
      )}
      <ProblemMark problems={marks.problems} />
      <WaveMark wave={marks.wave} />
      <ChangeMark of={ids} />
      <StatusMark of={ids} withAddress={!card.rows.some(({ icon }) => icon === 'port')} />
      <Handles />
    </div>
  );
});
