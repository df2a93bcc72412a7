import { Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { AllowedTraffic } from '../../../hot/topology';
import { pickTraffic, revokeTraffic, useStore } from '../../../store';
import { Button } from '../../kit/Button';
import { Paged } from '../../kit/Paged';
import { PlacedLine } from './PlacedLine';

const PAGE = 30;

interface TrafficListProps {
  readonly title: string;
  readonly entries: readonly AllowedTraffic[];
  /** What to say if there are none. */
  readonly none?: string | undefined;
}

export function TrafficList({ title, entries, none }: TrafficListProps): ReactNode {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {entries.length === 0 && none && <p className="soft">{none}</p>}
      <ul>
        <Paged items={entries} size={PAGE}>
          {(entry) => <Entry key={entry.id} entry={entry} />}
        </Paged>
      </ul>
    </section>
  );
}

function endsOf({ kind, from, to }: AllowedTraffic): string {
  if (kind === 'exposed') return to;
  return kind === 'within' ? `within ${to}` : `${from} → ${to}`;
}

function Entry({ entry }: { readonly entry: AllowedTraffic }): ReactNode {
  const isPicked = useStore(({ traffic }) => traffic?.picked === entry.id);
  return (
    <li className="traffic-entry">
      <button
        type="button"
        aria-expanded={isPicked}
        onClick={() => pickTraffic(isPicked ? undefined : entry.id)}
      >
        <span>{endsOf(entry)}</span> <code>{entry.doubt ? `${entry.ports}?` : entry.ports}</code>
      </button>
      {isPicked && <Causes entry={entry} />}
    </li>
  );
}

function Causes({ entry }: { readonly entry: AllowedTraffic }): ReactNode {
  const causes = useStore(({ shown }) => shown.drawing?.trafficDetails?.causes) ?? [];
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => void element.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <div ref={element} className="traffic-causes">
      {entry.doubt && <p className="soft">It is not sure: {entry.doubt}.</p>}
      <ul aria-label="Allowed by">
        {causes.map((cause) => (
          <li key={cause.text}>
            <PlacedLine line={cause} />
          </li>
        ))}
      </ul>
      {entry.causes.some(({ isRemovable }) => isRemovable) && (
        <Button icon={Trash2} onClick={() => revokeTraffic(entry)}>
          Take it away
        </Button>
      )}
    </div>
  );
}
