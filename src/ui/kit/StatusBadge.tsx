import './badge.css';
import './status-badge.css';
import { Check, CircleDashed, LoaderCircle, type LucideIcon, Minus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { mostUrgent, type Phase, type StatusSummary, useStatusMarks } from '../../store';

const ICONS: Readonly<Record<Phase, LucideIcon>> = {
  failed: X,
  busy: LoaderCircle,
  waiting: CircleDashed,
  deleted: Minus,
  done: Check,
};

/** How a stack or one of its resources stands on the cloud, as a sign and words. */
export function StatusBadge({ phase, words }: StatusSummary): ReactNode {
  const Icon = ICONS[phase];
  return (
    <span className="status-badge" data-phase={phase}>
      <Icon />
      <span>{words}</span>
    </span>
  );
}

interface StatusMarkProps {
  readonly of: readonly string[];
  /** Show the real address beside the badge, on a card that has no row for it. */
  readonly withAddress?: boolean;
}

/** The badge of a node or member, or the most urgent of several that a collapsed box stands for. */
export function StatusMark({ of: ids, withAddress = false }: StatusMarkProps): ReactNode {
  const mark = useStatusMarks((marks) =>
    marks.size === 0 ? undefined : mostUrgent(ids.flatMap((id) => marks.get(id) ?? [])),
  );
  if (!mark) return null;
  const { phase, words, count, reason, addresses } = mark;
  return (
    <span className="status-mark" data-phase={phase} title={reason || words}>
      {withAddress && addresses.length > 0 && (
        <span className="status-address" title={addresses.join('\n')}>
          {addressesText(addresses)}
        </span>
      )}
      <StatusBadge phase={phase} words={count ? `${words} ${count}` : words} />
    </span>
  );
}

/** Such as "10.0.0.5 +2". */
export function addressesText([first = '', ...others]: readonly string[]): string {
  return others.length > 0 ? `${first} +${others.length}` : first;
}
