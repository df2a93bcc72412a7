import type { ReactNode } from 'react';
import { goToPlace } from '../../../store';
import type { TrafficLine } from '../../../worker';
import { Button } from '../../kit/Button';

/** A sentence, and a link to the file and line that it is about. */
export function PlacedLine({ line: { text, where, place } }: { readonly line: TrafficLine }): ReactNode {
  return (
    <div className="traffic-line">
      {text}
      <Button look="link" disabled={!place} onClick={() => place && goToPlace(place)}>
        {where}
      </Button>
    </div>
  );
}
