import './impact-list.css';
import { DatabaseX } from 'lucide-react';
import type { ReactNode } from 'react';
import { changedIn, hasUnseen, type Impact, outcomeOf, type ResourceImpact } from '../../../hot/impact';
import { typeLabel } from '../../../hot/kinds';
import { ChangeBadge } from '../../kit/ChangeBadge';
import { Paged } from '../../kit/Paged';
import { ChangedValues } from './ChangedValues';
import { Hazards } from './Hazards';
import { TrafficChanges } from './TrafficChanges';

/** How many resources of one stack are listed at first, and added at a time. */
const PAGE = 40;

interface Options {
  /** Makes each name a button. */
  readonly onPick?: ((resource: ResourceImpact) => void) | undefined;
  /** What can be done about a resource, shown beneath its reasons. */
  readonly actionsFor?: ((resource: ResourceImpact) => ReactNode) | undefined;
}

/** Lists what an update does, the most severe first, with reasons. It does not read the store. */
export function ImpactList({ impact, ...options }: Options & { readonly impact: Impact }): ReactNode {
  const { resources, failures, assumptions } = impact;
  const changed = changedIn(resources);
  return (
    <div className="impact">
      <Hazards impact={impact} />
      {changed.length + failures.length === 0 && (
        <p className="soft">
          {hasUnseen(impact)
            ? 'Nothing differs in what could be compared.'
            : 'An update would leave every resource as it is.'}
        </p>
      )}
      <Level resources={changed} {...options} />
      {impact.traffic && <TrafficChanges traffic={impact.traffic} />}
      {assumptions.map((assumption) => (
        <p key={assumption} className="impact-assumption soft">
          {assumption}
        </p>
      ))}
    </div>
  );
}

function Level({
  resources,
  ...options
}: Options & { readonly resources: readonly ResourceImpact[] }): ReactNode {
  if (resources.length === 0) return null;
  return (
    <ul>
      <Paged items={resources} size={PAGE}>
        {(resource) => <Entry key={resource.name} resource={resource} {...options} />}
      </Paged>
    </ul>
  );
}

function Entry({ resource, ...options }: Options & { readonly resource: ResourceImpact }): ReactNode {
  const { resourcePath, type, count, reasons, losses, notes, values, inside } = resource;
  const { onPick, actionsFor } = options;
  const name = resourcePath.join('/');
  return (
    <li aria-label={name}>
      <div className="impact-name">
        <ChangeBadge outcome={outcomeOf(resource)} />
        {onPick ? (
          <button type="button" className="truncated" onClick={() => onPick(resource)}>
            {name}
          </button>
        ) : (
          <strong className="truncated">{name}</strong>
        )}
        <span className="soft truncated" title={type}>
          {typeLabel(type)}
          {count > 1 && `, ${count} members`}
        </span>
      </div>
      <div className="impact-story">
        {reasons.map((chain) => (
          <Reason key={chain.join()} chain={chain} />
        ))}
        {losses.map((loss) => (
          <p key={loss} className="impact-loss">
            <DatabaseX /> {loss}
          </p>
        ))}
        {notes.map((note) => (
          <p key={note} className="soft">
            {note}
          </p>
        ))}
        {values && <ChangedValues values={values} of={name} />}
        {actionsFor?.(resource)}
        <Level resources={changedIn(inside)} {...options} />
      </div>
    </li>
  );
}

function Reason({ chain }: { readonly chain: readonly string[] }): ReactNode {
  return (
    <p>
      {chain.map((clause, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: clauses have no identity and no state.
        <span key={index}>
          {index > 0 && <span className="soft">, so </span>}
          {clause}
        </span>
      ))}
    </p>
  );
}
