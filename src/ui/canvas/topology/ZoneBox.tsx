import type { NodeProps } from '@xyflow/react';
import { ChevronDown, ChevronRight, Globe, Network } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { hueOf } from '../../../diagram/hues';
import { ownResourceName } from '../../../hot/graph';
import { iconParts } from '../../../hot/topology';
import { hasRangesBeneath, headingSize } from '../../../layout';
import { toggleCollapsed } from '../../../store';
import { IconButton } from '../../kit/Button';
import { StatusMark } from '../../kit/StatusBadge';
import { ChangeMark } from '../ChangeMarks';
import type { ZoneNode } from '../elements';
import { breakable, sizeToFill } from '../far-names';
import { useGlow } from '../glow';
import { ProblemMark, SubnetChip, selectHandlers, tooltipOf, WaveMark } from '../marks';
import { Grip, Handles } from './Grip';
import { PartIcons } from './PartIcons';

/** What the icon and the button that collapses leave of a heading's width. */
const TITLE_INSET = 70;
/** From far away, the frame is thick. */
const FRAME_HEIGHT = 16;

/** The box of a network, or of things that are on none. Its cards are nodes of their own, drawn over it. */
export const ZoneBox = memo(function ZoneBox({ data, width = 0 }: NodeProps<ZoneNode>): ReactNode {
  const { zone, canCollapse, marks, subnets, parts, blocks } = data;
  const { network, title, summary, ranges, collapsed } = zone;
  const { height } = headingSize(zone);
  const Icon = zone.kind === 'external' ? Globe : Network;
  const sizes = {
    height,
    ...sizeToFill(title, { width: width - TITLE_INSET, height: height - FRAME_HEIGHT }),
  };
  const words = <span className="node-name truncated">{breakable(title)}</span>;
  return (
    <div
      className="zone"
      data-node={network?.id}
      data-kind={zone.kind}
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
            data-resource={ownResourceName(network)}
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
        <div className="node-subnets" data-beneath={hasRangesBeneath(zone)}>
          {network?.subnets.map((subnet, index) => (
            <SubnetChip
              key={subnet.id}
              subnet={subnet}
              caption={ranges[index]}
              selected={subnets[index]?.selected ?? false}
              wave={subnets[index]?.wave}
            />
          ))}
        </div>
        <span className="node-subtitle truncated">{summary}</span>
        <PartIcons parts={iconParts(zone)} marks={parts} />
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
