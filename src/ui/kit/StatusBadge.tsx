import './badge.css';
import './status-badge.css';
import { Check, CircleDashed, LoaderCircle, type LucideIcon, Minus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Phase, type StatusSummary, useStatusMarks } from '../../store';

const ICONS: Readonly<Record<Phase, LucideIcon>> = {
  failed: X,
  busy: LoaderCircle,
  waiting: CircleDashed,
  deleted: Minus,
  done: Check,
};

/** The most urgent first. */
const PHASES = Object.keys(ICONS);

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

/** The badge of a node or member, or the most urgent of several that a collapsed box stands for. */
export function StatusMark({ of: ids }: { readonly of: readonly string[] }): ReactNode {
  const mark = useStatusMarks((marks) =>
    marks.size === 0
      ? undefined
      : ids
          .flatMap((id) => marks.get(id) ?? [])
          .sort((a, b) => PHASES.indexOf(a.phase) - PHASES.indexOf(b.phase))[0],
  );
  if (!mark) return null;
  const { phase, words, count, reason } = mark;
  return (
    <span className="status-mark" data-phase={phase} title={reason || words}>
      <StatusBadge phase={phase} words={count ? `${words} ${count}` : words} />
    </span>
  );
}
