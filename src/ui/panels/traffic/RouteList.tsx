import { Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { TrafficRoute } from '../../../hot/topology';
import { pickRoute, revokeTraffic, useStore } from '../../../store';
import { Button } from '../../kit/Button';
import { Paged } from '../../kit/Paged';
import { PlacedLine } from './PlacedLine';

const PAGE = 30;

interface RouteListProps {
  readonly title: string;
  readonly routes: readonly TrafficRoute[];
  /** What to say if there are none. */
  readonly none?: string | undefined;
}

export function RouteList({ title, routes, none }: RouteListProps): ReactNode {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {routes.length === 0 && none && <p className="soft">{none}</p>}
      <ul>
        <Paged items={routes} size={PAGE}>
          {(route) => <Route key={route.id} route={route} />}
        </Paged>
      </ul>
    </section>
  );
}

function endsOf({ kind, from, to }: TrafficRoute): string {
  if (kind === 'exposed') return to;
  return kind === 'within' ? `within ${to}` : `${from} → ${to}`;
}

function Route({ route }: { readonly route: TrafficRoute }): ReactNode {
  const isPicked = useStore(({ traffic }) => traffic?.picked === route.id);
  return (
    <li className="traffic-route">
      <button
        type="button"
        aria-expanded={isPicked}
        onClick={() => pickRoute(isPicked ? undefined : route.id)}
      >
        <span>{endsOf(route)}</span> <code>{route.doubt ? `${route.ports}?` : route.ports}</code>
      </button>
      {isPicked && <Causes route={route} />}
    </li>
  );
}

function Causes({ route }: { readonly route: TrafficRoute }): ReactNode {
  const causes = useStore(({ shown }) => shown.drawing?.trafficDetails?.causes) ?? [];
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => void element.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <div ref={element} className="traffic-causes">
      {route.doubt && <p className="soft">It is not sure: {route.doubt}.</p>}
      <ul aria-label="Allowed by">
        {causes.map((cause) => (
          <li key={cause.text}>
            <PlacedLine line={cause} />
          </li>
        ))}
      </ul>
      {route.causes.some(({ isRemovable }) => isRemovable) && (
        <Button icon={Trash2} onClick={() => revokeTraffic(route)}>
          Take it away
        </Button>
      )}
    </div>
  );
}
