import { useEffect, useMemo, useState } from 'react';
import type { WireRoutes } from '../../../layout';
import { routeOnDemand } from '../../../store';
import type { Drawing } from '../../../worker';
import { nextPaint } from '../../kit/next-paint';
import type { Elements } from '../elements';

/** The wires of a selection come with no route. They appear once the worker has found them a way round the cards. */
export function useRoutedWires(elements: Elements, drawing: Drawing | undefined): Elements {
  const [found, setFound] = useState<{ scene: Drawing['scene']; routes: WireRoutes }>();
  const { edges } = elements;

  useEffect(() => {
    const wanted = edges.flatMap(({ data }) => (data?.points.length === 0 ? data.edge : []));
    // A wire that is picked from among others keeps its way.
    const isFound = found?.scene === drawing?.scene && wanted.every(({ id }) => found?.routes[id]);
    if (!drawing || wanted.length === 0 || isFound) return;
    let isWanted = true;
    // On two cores, even the worker's search would slow the frame that shows a key. Wires keep their ways meanwhile.
    void nextPaint().then(async () => {
      const routes = isWanted && (await routeOnDemand(drawing, wanted));
      if (routes && isWanted) setFound({ scene: drawing.scene, routes });
    });
    return () => {
      isWanted = false;
    };
  }, [edges, drawing, found]);

  const routed = useMemo(
    () =>
      edges.flatMap((wire) => {
        if (wire.data?.points.length !== 0) return wire;
        const points = found?.routes[wire.id];
        return points ? { ...wire, data: { ...wire.data, points } } : [];
      }),
    [edges, found],
  );
  return useMemo(() => ({ ...elements, edges: routed }), [elements, routed]);
}
