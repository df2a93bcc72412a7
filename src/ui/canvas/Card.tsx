import { Handle, type NodeProps, Position } from '@xyflow/react';
import { Globe } from 'lucide-react';
import { memo, type PointerEvent, type ReactNode } from 'react';
import { hueOf } from '../../diagram/hues';
import { badgeRoleOf, ownResourceName } from '../../hot/graph';
import { chipsThatFit, hasSubnetsBeneath } from '../../layout';
import { familyOf, RoleBadge, RoleIcon, SeverityIcon } from '../kit/icons';
import { StatusMark } from '../kit/StatusBadge';
import { ChangeMark } from './ChangeMarks';
import type { CardNode } from './elements';
import { breakable, farSize } from './far-names';
import { GroupCount } from './GroupCount';
import { useGlow } from './glow';
import { ChipView, ProblemMark, SubnetChip, startWire, tooltipOf, WaveMark } from './marks';

type CardData = CardNode['data'];

/** Any node: a card, a pill or a network's bar. The style sheet tells them apart by the data attributes. */
export const Card = memo(function Card({ data, width = 0 }: NodeProps<CardNode>): ReactNode {
  const { node, problems } = data;
  const glow = useGlow(node.id);
  const grip = {
    className: 'grip nodrag nopan',
    isConnectable: false,
    isConnectableStart: false,
    onPointerDown: (event: PointerEvent) => startWire(node, event),
  };

  return (
    <div
      className="node"
      data-node={node.id}
      data-resource={ownResourceName(node)}
      data-shape={node.shape}
      data-nature={node.nature}
      data-family={familyOf(node.role)}
      data-hue={hueOf(node)}
      data-enabled={node.enabled}
      data-stacked={node.count !== undefined}
      data-severity={problems[0]?.severity}
      data-glow={glow}
      title={tooltipOf(node)}
    >
      {node.shape === 'card' ? <CardFace {...data} width={width} /> : <InlineFace {...data} />}
      <WaveMark wave={data.waves[0]} />
      <ChangeMark of={[node.id]} />
      <StatusMark of={[node.id]} withAddress />
      <Handle type="target" position={Position.Top} {...grip} />
      <Handle type="source" position={Position.Bottom} {...grip} />
    </div>
  );
});

function CardFace({ node, problems, width }: CardData & { readonly width: number }): ReactNode {
  const shown = chipsThatFit(node.chips, width);
  const others = node.chips.slice(shown.length);
  return (
    <>
      <div className="node-heading">
        <RoleBadge of={badgeRoleOf(node)} />
        <div className="node-words">
          <div className="node-name truncated" style={farSize(node, width)}>
            {breakable(node.name)}
          </div>
          <div className="node-subtitle truncated">{node.subtitle}</div>
        </div>
        {node.count && <GroupCount count={node.count.text} group={node} />}
      </div>
      {shown.length > 0 && (
        <div className="node-chips">
          {shown.map((chip, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two chips may say the same, and none has state.
            <ChipView key={index} {...chip} />
          ))}
          {others.length > 0 && (
            <ChipView
              text={`+${others.length}`}
              tone="plain"
              detail={others.map(({ text }) => text).join('\n')}
            />
          )}
        </div>
      )}
      <ProblemMark problems={problems} />
    </>
  );
}

function InlineFace({ node, problems, selectedSubnets, waves }: CardData): ReactNode {
  const isOutside = node.role === 'network' && node.hue === 'external';
  const note =
    node.nature === 'stub' ? 'missing' : node.nature === 'stand-in' && node.shape === 'bar' && node.subtitle;
  return (
    <>
      {node.nature === 'stub' ? (
        <SeverityIcon severity="error" />
      ) : isOutside ? (
        <Globe className="role-icon" />
      ) : (
        <RoleIcon of={node.role} />
      )}
      <span className="node-name truncated">{node.name}</span>
      {node.count && <span className="node-subtitle">×{node.count.text}</span>}
      {note && <span className="node-subtitle truncated">{note}</span>}
      {node.role === 'subnet' &&
        node.nature === 'resource' &&
        node.chips.map((chip) => <ChipView key={chip.text} {...chip} />)}
      {node.subnets.length > 0 && (
        <div className="node-subnets" data-beneath={hasSubnetsBeneath(node)}>
          {node.subnets.map((subnet, index) => (
            <SubnetChip
              key={subnet.id}
              subnet={subnet}
              selected={selectedSubnets.includes(subnet.id)}
              wave={waves[index + 1]}
            />
          ))}
        </div>
      )}
      <ProblemMark problems={problems} />
    </>
  );
}
