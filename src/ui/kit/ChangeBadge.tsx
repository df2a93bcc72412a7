import './badge.css';
import './change-badge.css';
import {
  Ban,
  CircleQuestionMark,
  Equal,
  Eraser,
  type LucideIcon,
  Pencil,
  Plus,
  RefreshCw,
  Trash2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Outcome } from '../../hot/impact';

const ICONS: Readonly<Record<Outcome, LucideIcon>> = {
  fails: Ban,
  deleted: Trash2,
  replaced: RefreshCw,
  erased: Eraser,
  unknown: CircleQuestionMark,
  updated: Pencil,
  added: Plus,
  unchanged: Equal,
};

/** What an update does to a resource, as a sign and a word. */
export function ChangeBadge({ outcome }: { readonly outcome: Outcome }): ReactNode {
  const Icon = ICONS[outcome];
  return (
    <span className="change-badge" data-change={outcome}>
      <Icon />
      <span>{outcome}</span>
    </span>
  );
}
