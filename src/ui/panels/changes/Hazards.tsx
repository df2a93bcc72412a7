import type { ReactNode } from 'react';
import { hazardSections, hazardsIn, type Impact } from '../../../hot/impact';
import { SeverityIcon } from '../../kit/icons';
import { Paged } from '../../kit/Paged';

const PAGE = 10;

/** What fails, loses data, reboots or becomes exposed, ahead of the list of all changes. */
export function Hazards({ impact }: { readonly impact: Impact }): ReactNode {
  return hazardSections(hazardsIn(impact)).map(({ kind, heading, lines }) => {
    const severity = kind === 'fails' ? 'error' : 'warning';
    return (
      <section key={kind} className="impact-hazards" aria-label={heading} data-severity={severity}>
        <h3>
          <SeverityIcon severity={severity} /> {heading}
        </h3>
        <ul>
          <Paged items={lines} size={PAGE}>
            {(line) => <li key={line}>{line}</li>}
          </Paged>
        </ul>
      </section>
    );
  });
}
