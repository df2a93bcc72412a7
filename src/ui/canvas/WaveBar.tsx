import type { ReactNode } from 'react';
import { counted } from '../../hot/words';
import { pickWave } from '../../store';
import { Button } from '../kit/Button';
import type { ShownOrder } from './useCreationOrder';

/** Steps through the order of creation. A wave is the set of resources that Heat can create at the same time. */
export function WaveBar({ order: { waves, stuck, picked } }: { readonly order: ShownOrder }): ReactNode {
  return (
    <section className="wave-bar floating" aria-label="Order of creation" data-covers="bottom">
      <span>Heat creates these in {counted(waves.length, 'wave')}</span>
      {waves.map((wave, index) => (
        <Button
          key={wave[0]}
          look="icon"
          aria-label={`Wave ${index + 1}`}
          aria-pressed={picked === index + 1}
          title={wave.join('\n')}
          onClick={() => pickWave(picked === index + 1 ? undefined : index + 1)}
        >
          {index + 1}
        </Button>
      ))}
      {stuck.length > 0 && (
        <span className="error-text" title={stuck.join('\n')}>
          A cycle holds up {counted(stuck.length, 'resource')}.
        </span>
      )}
    </section>
  );
}
