import type { ComponentProps, MouseEvent, PointerEvent, ReactNode } from 'react';
import { type GraphNode, ownResourceName } from '../../hot/graph';
import type { Chip } from '../../hot/kinds';
import { subnetCaption } from '../../layout';
import { cueCanvas, drawnSelection, EMPTY_SELECTION, selectDrawn, startDrag } from '../../store';
import { SeverityIcon } from '../kit/icons';
import { StatusMark } from '../kit/StatusBadge';
import { ChangeMark } from './ChangeMarks';
import type { Problems } from './elements';
import { useGlow } from './glow';

/** The small parts that cards, rows and boxes share. */

/** When chips are squeezed, one of up to this many characters stays whole. */
const SHORT_CHIP = 10;

export function startWire(from: GraphNode, event: PointerEvent): void {
  if (event.button === 0) startDrag({ kind: 'wire', from }, { x: event.clientX, y: event.clientY });
}

/** Selects something that React Flow does not know as a node or an edge. */
export function selectPart(part: 'nodes' | 'edges', id: string, event: MouseEvent): void {
  event.stopPropagation();
  const adds = event.shiftKey || event.ctrlKey || event.metaKey;
  const { nodes, edges } = adds ? drawnSelection() : EMPTY_SELECTION;
  const ids = { nodes, edges }[part];
  selectDrawn(
    { nodes, edges, [part]: ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id] },
    part,
  );
  // The inspector may open over the very thing that was clicked.
  if (part === 'nodes') cueCanvas({ kind: 'show', drawnIds: [id] });
}

/** Returns the event handlers that make a button select a node or an edge. */
export function selectHandlers(
  part: 'nodes' | 'edges',
  id: string,
): Pick<ComponentProps<'button'>, 'onClick' | 'onKeyDown'> {
  return {
    onClick: (event) => selectPart(part, id, event),
    onKeyDown: (event) => ['Enter', ' '].includes(event.key) && event.stopPropagation(),
  };
}

interface SubnetChipProps {
  readonly subnet: GraphNode;
  readonly selected: boolean;
  readonly wave: string | undefined;
  readonly caption?: string | undefined;
}

export function SubnetChip({
  subnet,
  selected,
  wave,
  caption = subnetCaption(subnet),
}: SubnetChipProps): ReactNode {
  return (
    <button
      type="button"
      className="chip subnet truncated"
      data-node={subnet.id}
      data-resource={ownResourceName(subnet)}
      data-enabled={subnet.enabled}
      data-glow={useGlow(subnet.id)}
      aria-pressed={selected}
      title={tooltipOf(subnet)}
      {...selectHandlers('nodes', subnet.id)}
    >
      <WaveMark wave={wave} />
      {caption}
      <ChangeMark of={[subnet.id]} />
      <StatusMark of={[subnet.id]} />
    </button>
  );
}

export function ChipView({ text, tone, detail }: Chip): ReactNode {
  return (
    <span
      className="chip truncated"
      data-tone={tone}
      data-short={text.length <= SHORT_CHIP}
      title={detail ?? text}
    >
      {text}
    </span>
  );
}

export function ProblemMark({ problems }: { readonly problems: Problems }): ReactNode {
  const [worst] = problems;
  if (!worst) return null;
  const words = problems.map(({ message }) => message).join('\n');
  return (
    <span className="node-problem" role="img" aria-label={words} title={words}>
      <SeverityIcon severity={worst.severity} />
    </span>
  );
}

export function WaveMark({ wave }: { readonly wave: string | undefined }): ReactNode {
  return (
    wave && (
      <span className="node-wave" title={`Created in wave ${wave}`}>
        {wave}
      </span>
    )
  );
}

export function tooltipOf(
  { name, type, subtitle, shape, chips, enabled }: GraphNode,
  withFacts = shape !== 'card',
): string {
  const facts = withFacts ? chips.map(({ text, detail }) => detail ?? text) : [];
  return [name, type ?? subtitle, ...facts, ...(enabled ? [] : ['Not created: its condition is false'])].join(
    '\n',
  );
}
