import type { ReactNode } from 'react';
import { CHANGES } from '../../../hot/impact';
import type { PlannedChange, PlannedResource } from '../../../protocol';
import { ChangeBadge } from '../../kit/ChangeBadge';
import { Paged } from '../../kit/Paged';

export type Planned = PlannedResource & { readonly change?: PlannedChange };

const rankOf = ({ change }: Planned): number => CHANGES.indexOf(change ?? 'unchanged');

/** The most severe come first, and then by name, since Heat's own order differs from one call to the next. */
function inOrder(a: Planned, b: Planned): number {
  return (
    rankOf(a) - rankOf(b) ||
    a.resourcePath.join('/').localeCompare(b.resourcePath.join('/'), 'en', { numeric: true })
  );
}

/** The resources of one of Heat's previews. */
export function PlannedList({ resources }: { readonly resources: readonly Planned[] }): ReactNode {
  return (
    <ul className="planned-list">
      <Paged items={resources.toSorted(inOrder)}>
        {({ resourcePath, type, change }) => (
          <li key={`${change} ${resourcePath.join('/')}`}>
            {change && <ChangeBadge outcome={change} />}
            <strong className="truncated">{resourcePath.join('/')}</strong>
            <span className="soft truncated" title={type}>
              {type.replace(/^file:\/\/\//, '')}
            </span>
          </li>
        )}
      </Paged>
    </ul>
  );
}
