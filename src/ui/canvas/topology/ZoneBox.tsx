import type { NodeProps } from '@xyflow/react';
import { ChevronDown, ChevronRight, Globe, Network } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { hueOf } from '../../../diagram/hues';
import { headingSize } from '../../../layout';
import { toggleCollapsed } from '../../../store';
import { IconButton } from '../../kit/Button';
import { StatusMark } from '../../kit/StatusBadge';
import { ChangeMark } from '../ChangeMarks';
import type { ZoneNode } from '../elements';
import { breakable, sizeToFill } from '../far-names';
import { useGlow } from '../glow';
import { ProblemMark, SubnetChip, selectHandlers, tooltipOf, WaveMark } from '../marks';
import { Grip, Handles } from './Grip';

/** What the icon and the button that collapses leave of a heading's width. */
const TITLE_INSET = 70;
/** From far away, the frame is thick. */
const FRAME_HEIGHT = 16;

/** The box of a network, or of things that are on none. Its cards are nodes of their own, drawn over it. */
export const ZoneBox = memo(function ZoneBox({ data, width = 0 }: NodeProps<ZoneNode>): ReactNode {
  const { zone, canCollapse, marks, subnets, blocks } = data;
  const { network, title, summary, collapsed } = zone;
  const { height } = headingSize(zone);
  const Icon = zone.sort === 'external' ? Globe : Network;
  const sizes = {
    height,
    ...sizeToFill(title, { width: width - TITLE_INSET, height: height - FRAME_HEIGHT }),
  };
  const words = (
    <span className="node-words">
      <span className="node-name truncated">{breakable(title)}</span>
      <span className="node-subtitle truncated">{summary}</span>
    </span>
  );
  return (
    <div
      className="zone"
      data-node={network?.id}
      data-sort={zone.sort}
      data-nature={network?.nature}
      data-hue={network && hueOf(network)}
      data-enabled={network?.enabled}
      data-collapsed={collapsed !== undefined}
      data-selected={marks.selected}
      data-severity={marks.problems[0]?.severity}
      data-glow={useGlow(zone.id)}
    >
      <div className="zone-heading" style={sizes}>
        {network ? (
          <button
            type="button"
            className="zone-title"
            data-node={network.id}
            data-resource={network.nature === 'resource' ? network.name : undefined}
            aria-pressed={marks.selected}
            title={`${tooltipOf(network, true)}\n${summary}`}
            {...selectHandlers('nodes', network.id)}
          >
            <Icon className="role-icon" />
            <WaveMark wave={marks.wave} />
            {words}
            <Grip node={network} />
          </button>
        ) : (
          <div className="zone-title">{words}</div>
        )}
        {canCollapse && (
          <IconButton
            icon={collapsed ? ChevronRight : ChevronDown}
            label={`${collapsed ? 'Expand' : 'Collapse'} ${title}`}
            className="button nodrag nopan"
            onClick={(event) => {
              event.stopPropagation();
              toggleCollapsed(zone.id);
            }}
          />
        )}
        <div className="node-subnets">
          {network?.subnets.map((subnet, index) => (
            <SubnetChip
              key={subnet.id}
              subnet={subnet}
              selected={subnets[index]?.selected ?? false}
              wave={subnets[index]?.wave}
            />
          ))}
        </div>
      </div>
      {blocks && (
        <svg className="zone-blocks" aria-hidden>
          <path d={blocks} />
        </svg>
      )}
      <ProblemMark problems={marks.problems} />
      <ChangeMark of={[zone.id, ...(collapsed ?? [])]} />
      <StatusMark of={[zone.id, ...(collapsed ?? [])]} />
      <Handles />
    </div>
  );
});
