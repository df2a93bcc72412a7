import type { ReactNode } from 'react';
import { type TrafficImpact, trafficSections } from '../../../hot/impact';
import { Paged } from '../../kit/Paged';

const PAGE = 10;

/** What an update opens and closes. It renders nothing if the traffic stays as it is. */
export function TrafficChanges({ traffic }: { readonly traffic: TrafficImpact }): ReactNode {
  return trafficSections(traffic).map(([heading, lines]) => (
    <section key={heading} className="traffic-changes" aria-label={heading}>
      <h3>{heading}</h3>
      <ul>
        <Paged items={lines} size={PAGE}>
          {(line) => <li key={line}>{line}</li>}
        </Paged>
      </ul>
    </section>
  ));
}
